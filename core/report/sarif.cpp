#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/model/visible_text.h"
#include "core/report/data_formats.h"

#include <QUrl>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace assayer::report {
namespace {

constexpr const char* schemaAddress =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
constexpr const char* bundleRoot = "BUNDLEROOT";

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

Json locationOf(const Location& location) {
    Json physical;
    physical["artifactLocation"]["uri"] =
        QUrl::toPercentEncoding(QString::fromStdString(location.file), "/").toStdString();
    physical["artifactLocation"]["uriBaseId"] = bundleRoot;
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

Json codeFlowsOf(const Flow& flow) {
    Json steps = Json::array();
    for (const FlowStep& step : flow.steps) {
        Json location = step.location.file.empty() ? Json::object() : locationOf(step.location);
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

/// `worst` is the rule's worst finding.
Json descriptorOf(const Finding& worst, const rules::Rule* rule) {
    constexpr std::array scores{"0.0", "2.0", "5.5", "8.0", "9.5"};
    const Severity severity = rule ? rule->severity : worst.severity;
    Json json = object("id", ruleIdOf(worst));
    json["shortDescription"] = messageOf(rule ? rule->title : worst.title);
    std::set<std::string> tags{"security", worst.category};
    if (rule) {
        json["fullDescription"] = messageOf(rule->explanation);
        json["help"] = messageOf(rule->check + "\n\n" + rule->fix);
        tags.insert({rule->mappings.aig, rule->mappings.owasp});
    }
    tags.erase("");
    json["defaultConfiguration"]["level"] = levelOf(severity);
    json["properties"]["tags"] = tags;
    json["properties"]["security-severity"] = scores.at(static_cast<std::size_t>(worst.severity));
    return json;
}

Json propertiesOf(const audit::Item& item) {
    const Finding& finding = item.finding;
    Json json = object("severity", nameOf(finding.severity));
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

Json resultOf(const audit::Item& item, const audit::State& state, std::size_t ruleIndex) {
    const Finding& finding = item.finding;
    Json json = object("ruleId", ruleIdOf(finding));
    json["ruleIndex"] = ruleIndex;
    json["level"] = levelOf(finding.severity);
    json["message"] = messageOf(finding.message.empty() ? finding.title : finding.message);
    if (finding.location) {
        json["locations"] = arrayWith(locationOf(*finding.location));
    }
    for (std::size_t index = 0; index < finding.related.size(); ++index) {
        json["relatedLocations"][index] = locationOf(finding.related[index]);
        json["relatedLocations"][index]["id"] = index + 1;
    }
    if (const Flow* flow = state.flowOf(finding); flow && !flow->steps.empty()) {
        json["codeFlows"] = codeFlowsOf(*flow);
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
Json invocationOf(const ScanResult& scan) {
    Json json = object("executionSuccessful", true);
    for (const FileReport& file : scan.files) {
        if (file.status == FileStatus::Partial || file.status == FileStatus::Unread) {
            Json notification = object("level", "warning");
            notification["message"] = messageOf(std::string(nameOf(file.status)) + ": " + file.reason);
            notification["locations"] = arrayWith(locationOf({.file = file.path}));
            json["toolExecutionNotifications"].push_back(std::move(notification));
        }
    }
    return json;
}

Json runOf(const Publication& publication, const std::string& engine, const std::string& engineVersion) {
    const audit::State& state = publication.state;
    std::vector<const Finding*> worstByRule;
    Json results = Json::array();
    for (const audit::Item& item : state.items) {
        if (item.finding.engine != engine) {
            continue;
        }
        auto worst =
            std::ranges::find(worstByRule, ruleIdOf(item.finding), [](const Finding* one) { return ruleIdOf(*one); });
        if (worst == worstByRule.end()) {
            worst = worstByRule.insert(worst, &item.finding);
        } else if (item.finding.severity > (*worst)->severity) {
            *worst = &item.finding;
        }
        results.push_back(resultOf(item, state, worst - worstByRule.begin()));
    }
    Json driver = object("name", engineTitle(state, engine));
    if (!engineVersion.empty()) {
        driver["version"] = engineVersion;
    }
    driver["rules"] = Json::array();
    for (const Finding* worst : worstByRule) {
        driver["rules"].push_back(descriptorOf(*worst, publication.ruleOf(*worst)));
    }
    Json run = object("tool", object("driver", std::move(driver)));
    run["columnKind"] = "unicodeCodePoints";
    run["originalUriBaseIds"][bundleRoot]["description"] = messageOf("The bundle's root folder");
    run["results"] = std::move(results);
    return run;
}

} // namespace

Json sarifLog(const Publication& publication) {
    const audit::State& state = publication.state;
    const ScanResult& scan = state.scan();
    Json own = runOf(publication, std::string(ownEngine), scan.engineVersion);
    own["invocations"] = arrayWith(invocationOf(scan));
    Json& properties = own["properties"];
    properties["bundle"] = {
        {"name", scan.bundle.name}, {"version", scan.bundle.version}, {"sha256", scan.bundle.sha256}};
    properties["suggestedOutcome"] = nameOf(scan.suggestedOutcome);
    properties["outcome"] = publication.outcome ? nameOf(*publication.outcome) : "pending";
    properties["changedSinceSigning"] = state.changedSinceSigning();

    std::map<std::string, std::string> versionsByEngine;
    for (const audit::Item& item : state.items) {
        versionsByEngine.try_emplace(item.finding.engine);
    }
    for (const auto& run : state.runs) {
        versionsByEngine[run->engine] = run->engineVersion;
    }
    versionsByEngine.erase(std::string(ownEngine));

    Json log = object("$schema", schemaAddress);
    log["version"] = "2.1.0";
    log["runs"] = arrayWith(std::move(own));
    for (const auto& [engine, engineVersion] : versionsByEngine) {
        log["runs"].push_back(runOf(publication, engine, engineVersion));
    }
    publication.mask.apply(log);
    return log;
}

} // namespace assayer::report
