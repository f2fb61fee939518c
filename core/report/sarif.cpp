#include "core/report/sarif.h"

#include "core/bundle/bundle.h"
#include "core/model/ascii.h"
#include "core/model/error.h"
#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/model/visible_text.h"
#include "core/report/data_formats.h"

#include <QUrl>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <deque>

namespace assayer::report {
namespace {

constexpr const char* schemaAddress =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
constexpr const char* bundleRoot = "BUNDLEROOT";
constexpr const char* repositoryRoot = "%SRCROOT%";
/// GitHub rejects a file with more.
constexpr std::size_t mostRuns = 20;

/// An audit on its way into a log. Without a `path`, its paths start at the bundle's own root.
struct SarifSource {
    const Publication* publication = nullptr;
    const RepositoryPath* path = nullptr;
};

Json object(const char* key, Json value) {
    Json json;
    json[key] = std::move(value);
    return json;
}

Json arrayWith(Json value) {
    Json json = Json::array();
    json.push_back(std::move(value));
    return json;
}

/// SARIF reads `[text](target)` in a message as a link, and `{0}` as a placeholder.
Json messageOf(std::string_view text) {
    const bool mayLink = contains(text, "](");
    std::string plain;
    for (const char character : visibleText(text)) {
        if (character == '{' || character == '}') {
            plain += character;
        } else if (mayLink && (character == '[' || character == ']' || character == '\\')) {
            plain += '\\';
        }
        plain += character;
    }
    return object("text", plain);
}

const char* levelOf(Severity severity) {
    if (severity >= Severity::High) {
        return "error";
    }
    return severity == Severity::Medium ? "warning" : "note";
}

Json locationOf(Location location, const SarifSource& source) {
    if (source.path) {
        location = source.path->place(std::move(location));
        // GitHub shows an alert at a line, even one about a whole file.
        location.line = std::max(location.line, 1);
    }
    Json physical;
    physical["artifactLocation"]["uri"] =
        QUrl::toPercentEncoding(QString::fromStdString(source.publication->mask(location.file)), "/").toStdString();
    physical["artifactLocation"]["uriBaseId"] = source.path ? repositoryRoot : bundleRoot;
    const std::array<std::pair<const char*, int>, 4> region{{{"startLine", location.line},
                                                             {"startColumn", location.column},
                                                             {"endLine", location.endLine},
                                                             {"endColumn", location.endColumn}}};
    for (const auto& [key, value] : region) {
        if (location.line > 0 && value > 0) {
            physical["region"][key] = value;
        }
    }
    return object("physicalLocation", std::move(physical));
}

/// GitHub rejects a whole file for one result without a location, so what has none stands on the manifest.
Location placeOrManifest(const Finding& finding, const audit::State& state) {
    if (finding.location) {
        return *finding.location;
    }
    if (!state.bundle().manifests().empty()) {
        return {.file = state.bundle().manifests().front().path};
    }
    return {.file = state.scan().files.empty() ? "." : state.scan().files.front().path};
}

Json codeFlowsOf(const Flow& flow, const Location& fallback, const SarifSource& source) {
    Json steps = Json::array();
    for (const FlowStep& step : flow.steps) {
        Json location = locationOf(step.location.file.empty() ? fallback : step.location, source);
        location["message"] = messageOf(step.label);
        Json entry = object("location", std::move(location));
        entry["importance"] = &step == &flow.steps.front() || &step == &flow.steps.back() ? "essential" : "important";
        steps.push_back(std::move(entry));
    }
    return arrayWith(object("threadFlows", arrayWith(object("locations", std::move(steps)))));
}

Json suppressionsOf(const audit::Item& item) {
    const Decision& decision = item.decision;
    if (decision.state == DecisionState::Unreviewed || decision.state == DecisionState::Confirmed) {
        return Json::array();
    }
    Json suppression = object("kind", "external");
    suppression["status"] = item.decided() ? "accepted" : "underReview";
    suppression["justification"] = decision.reason.empty() ? std::string(nameOf(decision.state)) : decision.reason;
    return arrayWith(std::move(suppression));
}

std::string ruleIdOf(const Finding& finding) {
    return finding.rule.empty() ? "unnamed" : finding.rule;
}

/// In the middle of GitHub's bands. It shows 0 as no security severity.
const char* scoreOf(Severity severity) {
    return std::array{"0.0", "2.0", "5.5", "8.0", "9.5"}.at(static_cast<std::size_t>(severity));
}

Json descriptorOf(const std::string& id, Severity severity, const Finding& finding, const rules::Rule* rule) {
    const std::string& title = finding.title.empty() ? id : finding.title;
    Json json = object("id", id);
    json["shortDescription"] = messageOf(rule ? rule->title : title);
    json["fullDescription"] = messageOf(rule ? rule->explanation : title);
    const std::string& advice = finding.remediation.empty() ? title : finding.remediation;
    json["help"] = messageOf(rule ? rule->check + "\n\n" + rule->fix : advice);
    std::set<std::string> tags{"security", finding.category};
    if (rule) {
        tags.insert({rule->mappings.aig, rule->mappings.owasp});
    }
    tags.erase("");
    json["defaultConfiguration"]["level"] = levelOf(severity);
    json["properties"]["tags"] = tags;
    json["properties"]["security-severity"] = scoreOf(severity);
    return json;
}

Json propertiesOf(const audit::Item& item) {
    const Finding& finding = item.finding;
    Json json = object("severity", nameOf(finding.severity));
    json["security-severity"] = scoreOf(finding.severity);
    json["rule"] = ruleIdOf(finding);
    if (finding.confidence) {
        json["confidence"] = *finding.confidence;
    }
    const std::array<std::pair<const char*, const std::string*>, 7> texts{{{"title", &finding.title},
                                                                           {"category", &finding.category},
                                                                           {"group", &finding.group},
                                                                           {"context", &finding.context},
                                                                           {"analysis", &finding.analysis},
                                                                           {"attackPath", &finding.attackPath},
                                                                           {"remediation", &finding.remediation}}};
    for (const auto& [key, text] : texts) {
        if (!text->empty()) {
            json[key] = *text;
        }
    }
    json["decision"] = item.decision;
    return json;
}

std::string textOfResult(const Finding& finding, const SarifSource& source) {
    const std::string& text = finding.message.empty() ? finding.title : finding.message;
    if (!finding.location) {
        return text + " (Its engine gave no place in this bundle.)";
    }
    const Location& place = *finding.location;
    const bool packed = source.path && place.line > 0 && source.path->place(place).line == 0;
    return packed ? text + " (In " + place.file + ", line " + std::to_string(place.line) + ".)" : text;
}

Json resultOf(const audit::Item& item, const SarifSource& source, const std::string& ruleId, std::size_t ruleIndex) {
    const audit::State& state = source.publication->state;
    const Finding& finding = item.finding;
    const Location place = placeOrManifest(finding, state);
    Json json = object("ruleId", ruleId);
    json["ruleIndex"] = ruleIndex;
    json["level"] = levelOf(finding.severity);
    json["message"] = messageOf(textOfResult(finding, source));
    json["locations"] = arrayWith(locationOf(place, source));
    for (std::size_t index = 0; index < finding.related.size(); ++index) {
        json["relatedLocations"][index] = locationOf(finding.related[index], source);
        json["relatedLocations"][index]["id"] = index + 1;
    }
    if (const Flow* flow = state.flowOf(finding); flow && !flow->steps.empty()) {
        json["codeFlows"] = codeFlowsOf(*flow, place, source);
    }
    json["partialFingerprints"]["primaryLocationLineHash"] = finding.id;
    json["partialFingerprints"]["assayerId/v1"] = finding.id;
    json["partialFingerprints"]["assayerEvidence/v1"] = finding.fingerprint;
    json["suppressions"] = suppressionsOf(item);
    if (item.change) {
        json["baselineState"] =
            std::array{"new", "unchanged", "updated", "absent"}.at(static_cast<std::size_t>(*item.change));
    }
    json["properties"] = propertiesOf(item);
    return json;
}

/// What was not analysed is no result, and must not pass for clean.
void addGaps(Json& invocation, const SarifSource& source) {
    for (const FileReport& file : source.publication->state.scan().files) {
        if (file.hasGap()) {
            Json notification = object("level", "warning");
            notification["message"] =
                messageOf(std::string(nameOf(file.status)) + ": " + source.publication->mask(file.reason));
            notification["locations"] = arrayWith(locationOf({.file = file.path}, source));
            invocation["toolExecutionNotifications"].push_back(std::move(notification));
        }
    }
}

/// GitHub takes an alert's severity from its rule, so in a repository a rule has one descriptor for each severity that
/// its findings have, and all but the usual one are named "rule/severity". Elsewhere programs rely on the plain id.
void addResults(Json& run, const SarifSource& source, const std::string& engine) {
    const Publication& publication = *source.publication;
    std::map<std::string, Severity> worst;
    for (const audit::Item& item : publication.state.items) {
        if (item.finding.engine == engine) {
            Severity& known = worst[ruleIdOf(item.finding)];
            known = std::max(known, item.finding.severity);
        }
    }
    for (const audit::Item& item : publication.state.items) {
        const Finding& finding = item.finding;
        if (finding.engine != engine) {
            continue;
        }
        const rules::Rule* rule = publication.ruleOf(finding);
        // In a repository an alert must keep its id when other findings come and go.
        const Severity usual = rule && source.path ? rule->severity : worst.at(ruleIdOf(finding));
        const bool apart = source.path && finding.severity != usual;
        const std::string id = ruleIdOf(finding) + (apart ? '/' + std::string(nameOf(finding.severity)) : "");
        Json& descriptors = run["tool"]["driver"]["rules"];
        std::size_t index = 0;
        while (index < descriptors.size() && descriptors[index]["id"] != id) {
            ++index;
        }
        if (index == descriptors.size()) {
            descriptors.push_back(descriptorOf(id, apart ? finding.severity : usual, finding, rule));
            publication.mask.apply(descriptors.back());
        }
        Json result = resultOf(item, source, id, index);
        publication.mask.apply(result);
        run["results"].push_back(std::move(result));
    }
}

/// GitHub tells the runs of one tool apart by their categories, and a later upload replaces the same category.
Json emptyRun(const std::string& tool, const std::string& version, const std::string& category, bool inRepository) {
    Json driver = object("name", tool);
    if (!version.empty()) {
        driver["version"] = version;
    }
    driver["rules"] = Json::array();
    Json run = object("tool", object("driver", std::move(driver)));
    run["automationDetails"]["id"] = category + '/';
    run["columnKind"] = "unicodeCodePoints";
    run["originalUriBaseIds"][inRepository ? repositoryRoot : bundleRoot]["description"] =
        messageOf(inRepository ? "The repository's root folder" : "The bundle's root folder");
    run["results"] = Json::array();
    return run;
}

Json runOf(const SarifSource& source, const std::string& engine, const std::string& engineVersion, Json properties) {
    const Publication& publication = *source.publication;
    std::string bundle = publication.state.scan().bundle.name;
    if (source.path) {
        bundle = source.path->text().empty() ? "." : source.path->text();
    }
    Json run = emptyRun(engineTitle(publication.state, engine), engineVersion, publication.mask(engine + '/' + bundle),
                        source.path != nullptr);
    if (!properties.is_null()) {
        run["properties"] = std::move(properties);
    }
    publication.mask.apply(run);
    addResults(run, source, engine);
    return run;
}

void addRuns(Json& runs, const SarifSource& source) {
    const Publication& publication = *source.publication;
    const audit::State& state = publication.state;
    const ScanResult& scan = state.scan();
    Json properties = object(
        "bundle", {{"name", scan.bundle.name}, {"version", scan.bundle.version}, {"sha256", scan.bundle.sha256}});
    properties["suggestedOutcome"] = nameOf(scan.suggestedOutcome);
    properties["outcome"] = publication.outcome ? nameOf(*publication.outcome) : "pending";
    properties["changedSinceSigning"] = state.changedSinceSigning();
    Json own = runOf(source, std::string(ownEngine), scan.engineVersion, std::move(properties));
    own["invocations"] = arrayWith(object("executionSuccessful", true));
    addGaps(own["invocations"][0], source);
    runs.push_back(std::move(own));

    std::map<std::string, const audit::Run*> latest;
    for (const audit::Item& item : state.items) {
        latest.try_emplace(item.finding.engine);
    }
    for (const auto& run : state.runs) {
        latest[run->engine] = run.get();
    }
    latest.erase(std::string(ownEngine));
    for (const auto& [engine, run] : latest) {
        runs.push_back(runOf(source, engine, run ? run->engineVersion : "",
                             run ? Json{{"summary", run->summary}, {"remarks", run->remarks}} : Json()));
    }
}

Json logOf(Json runs) {
    Json log = object("$schema", schemaAddress);
    log["version"] = "2.1.0";
    log["runs"] = std::move(runs);
    return log;
}

/// Assayer's own results for all the bundles, in one category.
Json sharedRun(const std::vector<SarifSource>& sources) {
    Json run = emptyRun("Assayer", std::string(version()), std::string(ownEngine), true);
    run["invocations"] = arrayWith(object("executionSuccessful", true));
    for (const SarifSource& source : sources) {
        addResults(run, source, std::string(ownEngine));
        addGaps(run["invocations"][0], source);
    }
    return run;
}

} // namespace

RepositoryPath::RepositoryPath(const std::filesystem::path& bundle, const std::filesystem::path& root) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path base = fs::canonical(root, error);
    if (error) {
        throw Error("The repository's root " + root.string() + " does not exist. Check the path.");
    }
    const auto leavesRoot = [](const fs::path& path) { return path.empty() || *path.begin() == ".."; };
    fs::path relative = fs::canonical(bundle, error).lexically_relative(base);
    // A link to a bundle outside the repository is known there by its own name.
    if (!error && leavesRoot(relative) && fs::is_symlink(bundle, error)) {
        relative =
            (fs::canonical(fs::absolute(bundle).parent_path(), error) / bundle.filename()).lexically_relative(base);
    }
    if (error || leavesRoot(relative)) {
        throw Error("The bundle " + bundle.string() + " is not in the repository " + root.string() +
                    ", so its paths cannot start there.");
    }
    path_ = relative == "." ? "" : relative.generic_string();
    isFolder_ = fs::is_directory(bundle, error);
}

Location RepositoryPath::place(Location location) const {
    if (!isFolder_) {
        const bool itself = location.file == ascii::baseName(path_);
        location.file = path_;
        return itself ? location : Location{.file = path_};
    }
    if (const std::size_t packed = location.file.find("!/"); packed != npos) {
        location = {.file = location.file.substr(0, packed)};
    }
    location.file = path_ + (path_.empty() ? "" : "/") + location.file;
    return location;
}

Json sarifLog(const Publication& publication) {
    Json runs = Json::array();
    addRuns(runs, {&publication});
    return logOf(std::move(runs));
}

std::string renderSarif(const std::vector<PlacedAudit>& audits, const rules::Catalogue& catalogue,
                        const std::vector<std::string>& failures) {
    std::deque<Publication> publications;
    std::vector<SarifSource> sources;
    sources.reserve(audits.size());
    for (const auto& [state, path] : audits) {
        sources.push_back({&publications.emplace_back(*state, state->overview, catalogue), &path});
    }
    Json runs = Json::array();
    if (sources.empty() || sources.size() > mostRuns) {
        runs.push_back(sharedRun(sources));
    } else {
        for (const SarifSource& source : sources) {
            addRuns(runs, source);
        }
    }
    for (const std::string& failure : failures) {
        Json& invocation = runs[0]["invocations"][0];
        invocation["executionSuccessful"] = false;
        invocation["toolExecutionNotifications"].push_back({{"level", "error"}, {"message", messageOf(failure)}});
    }
    return dump(logOf(std::move(runs)), 2) + '\n';
}

} // namespace assayer::report
