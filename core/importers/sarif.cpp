#include "core/importers/formats.h"
#include "core/model/strings.h"

#include <QRegularExpression>
#include <QUrl>

namespace assayer::importers {
namespace {

constexpr std::size_t mostFlows = 10;

/// The item of an array that a reference's `index` names, if it names one.
LooseJson indexed(const LooseJson& array, const LooseJson& index) {
    return index.toDouble(-1) >= 0 ? array[countOf(index)] : LooseJson();
}

std::optional<Extent> extentOf(const LooseJson& region) {
    const auto read = [&](const char* offset, const char* length, bool inBytes) -> std::optional<Extent> {
        // SARIF writes -1 for an offset that is not known.
        if (region[offset].toDouble(-1) < 0) {
            return std::nullopt;
        }
        return Extent{static_cast<std::size_t>(countOf(region[offset])),
                      static_cast<std::size_t>(countOf(region[length])), inBytes};
    };
    const auto characters = read("charOffset", "charLength", false);
    return characters ? characters : read("byteOffset", "byteLength", true);
}

Report reportFor(const LooseJson& driver) {
    const QString name = driver["name"].toString();
    static const QRegularExpression separators("[^a-z0-9]+");
    const QString slug = name.toLower().split(separators, Qt::SkipEmptyParts).join('-');
    if (slug == "skillspector") {
        return reportOf(Engine::SkillSpector);
    }
    if (slug == "aig-skill-scan") {
        return reportOf(Engine::Aig);
    }
    if (slug == "skill-scanner") {
        return reportOf(Engine::Cisco);
    }
    // A report's own word must not make its findings pass for Assayer's, a reviewer's or a service's.
    const bool reserved = QStringList{"", "assayer", "manual", "model", "osv", "policy", "virustotal"}.contains(slug);
    return {.engine = (reserved ? QString("sarif-" + (slug.isEmpty() ? "tool" : slug)) : slug.left(60)).toStdString(),
            .title =
                (reserved ? Importers::tr("%1 (imported)").arg(name.isEmpty() ? "SARIF" : name) : name).toStdString()};
}

class RunReader {
public:
    explicit RunReader(const LooseJson& run) : run_(run), report_(reportFor(run["tool"]["driver"])) {
        std::vector<LooseJson> components = itemsOf(run["tool"]["extensions"]);
        components.insert(components.begin(), run["tool"]["driver"]);
        for (const LooseJson& component : components) {
            for (const LooseJson& rule : itemsOf(component["rules"])) {
                rules_.emplace(textOf(rule["id"]), rule);
            }
        }
    }

    Report read() && {
        const LooseJson driver = run_["tool"]["driver"];
        const LooseJson invocation = run_["invocations"][0];
        report_.engineVersion = firstText({driver["version"], driver["semanticVersion"]});
        report_.time =
            timeOf(invocation["endTimeUtc"].isString() ? invocation["endTimeUtc"] : run_["properties"]["endTime"]);
        report_.countsUtf16Columns = textOf(run_["columnKind"]) != "unicodeCodePoints";
        if (!invocation["executionSuccessful"].toBool(true) || !run_["results"].isArray() ||
            !invocation["properties"]["analysisCompleteness"]["isComplete"].toBool(true)) {
            report_.unfinished = true;
            remark(Importers::tr("The scanner says that it did not finish its analysis."));
        }
        report_.skillName = textOf(run_["properties"]["recursiveSkill"]["name"]);
        report_.root = textOf(run_["properties"]["recursiveSkill"]["path"]);
        report_.mayMixSkills = isCiscos();
        addNotices(invocation);
        int passed = 0;
        for (const LooseJson& result : itemsOf(run_["results"])) {
            const std::string kind = textOf(result["kind"]);
            if (kind == "pass" || kind == "notApplicable" || textOf(result["baselineState"]) == "absent") {
                ++passed;
            } else {
                addResult(result);
            }
        }
        if (passed > 0) {
            remark(Importers::tr("Results left out because they passed, do not apply or are gone: %1.").arg(passed));
        }
        if (withSeveralFlows_ > 0) {
            remark(Importers::tr("Results with several flows, which stand once for each of their first %1: %2.")
                       .arg(mostFlows)
                       .arg(withSeveralFlows_));
        }
        return std::move(report_);
    }

private:
    void remark(const QString& text) { report_.remarks.push_back(text.toStdString()); }

    bool isCiscos() const { return report_.engine == reportOf(Engine::Cisco).engine; }

    /// Those on no file are one remark, since a scanner can give one for each of its parts.
    void addNotices(const LooseJson& invocation) {
        std::vector<std::string> general;
        for (const char* key : {"toolConfigurationNotifications", "toolExecutionNotifications"}) {
            for (const LooseJson& notice : itemsOf(invocation[key])) {
                const std::string level = textOf(notice["level"]);
                if (level == "none" || level == "note") {
                    continue;
                }
                report_.unfinished = report_.unfinished || level == "error";
                if (const auto place = placeOf(notice["locations"][0])) {
                    addNotice(report_, messageOf(notice["message"]), place->location.file);
                } else {
                    general.push_back(messageOf(notice["message"]));
                }
            }
        }
        addNotice(report_, join(general, " "));
    }

    /// CWE-798 and its children are credentials that are written out.
    static bool isOnSecrets(const LooseJson& rule) {
        static const QRegularExpression weakness(R"(cwe-0*(798|259|321)\b)", QRegularExpression::CaseInsensitiveOption);
        return std::ranges::any_of(itemsOf(rule["properties"]["tags"]),
                                   [](const LooseJson& tag) { return tag.toString().contains(weakness); });
    }

    LooseJson ruleOf(const LooseJson& result) const {
        if (const auto rule = rules_.find(firstText({result["ruleId"], result["rule"]["id"]})); rule != rules_.end()) {
            return rule->second;
        }
        const LooseJson index = result["ruleIndex"].isNumber() ? result["ruleIndex"] : result["rule"]["index"];
        return indexed(run_["tool"]["driver"]["rules"], index);
    }

    static std::string messageOf(const LooseJson& message, const LooseJson& rule = {}) {
        const LooseJson stored = rule["messageStrings"][textOf(message["id"])];
        const QString text =
            QString::fromStdString(firstText({message["text"], message["markdown"], message, stored["text"]}));
        if (!message["arguments"].isArray()) {
            return text.toStdString();
        }
        static const QRegularExpression placeholder(R"(\{\{|\}\}|\{(\d+)\})");
        constexpr qsizetype longest = 100'000;
        QString filled;
        qsizetype copied = 0;
        for (auto matches = placeholder.globalMatch(text); matches.hasNext() && filled.size() < longest;) {
            const QRegularExpressionMatch match = matches.next();
            filled += text.mid(copied, match.capturedStart() - copied);
            filled += match.hasCaptured(1) ? message["arguments"][match.captured(1).toInt()].toString()
                                           : match.captured().left(1);
            copied = match.capturedEnd();
        }
        return (filled + text.mid(copied)).toStdString();
    }

    std::optional<ReportedPlace> placeOf(const LooseJson& location) const {
        const LooseJson artifact = location["physicalLocation"]["artifactLocation"];
        const LooseJson region = location["physicalLocation"]["region"];
        const LooseJson listed = indexed(run_["artifacts"], artifact["index"])["location"];
        const std::string uri = firstText({artifact["uri"], listed["uri"]});
        auto place = locationOf(QUrl::fromPercentEncoding(QByteArray::fromStdString(uri)), region["startLine"],
                                region["endLine"]);
        if (!place) {
            return std::nullopt;
        }
        if (place->line > 0 && region["endColumn"].isNumber()) {
            place->column = std::max(1, countOf(region["startColumn"]));
            place->endColumn = countOf(region["endColumn"]);
        }
        return ReportedPlace{*place, place->line > 0 ? std::nullopt : extentOf(region)};
    }

    static Severity severityFor(const LooseJson& result, const LooseJson& rule) {
        for (const LooseJson& properties : {result["properties"], rule["properties"]}) {
            if (const auto named = severityOf(textOf(properties["severity"]))) {
                return *named;
            }
            if (const auto score = numberOf(properties["security-severity"])) {
                return severityOfScore(*score);
            }
        }
        return severityOf(firstText({result["level"], rule["defaultConfiguration"]["level"]}))
            .value_or(Severity::Medium);
    }

    std::vector<ReportedStep> stepsOf(const LooseJson& flow) const {
        std::vector<ReportedStep> steps;
        for (const LooseJson& thread : itemsOf(flow["threadFlows"])) {
            for (const LooseJson& step : itemsOf(thread["locations"])) {
                const LooseJson location =
                    (step["location"].isObject() ? step
                                                 : indexed(run_["threadFlowLocations"], step["index"]))["location"];
                if (const auto place = placeOf(location)) {
                    steps.push_back({*place, messageOf(location["message"]),
                                     textOf(location["physicalLocation"]["region"]["snippet"]["text"])});
                }
            }
        }
        return steps;
    }

    /// A finding has one flow, so a result stands once for each of its flows.
    void addResult(const LooseJson& result) {
        const ReportedFinding reported = readResult(result);
        std::vector<LooseJson> flows;
        for (const LooseJson& flow : itemsOf(result["codeFlows"])) {
            if (flows.size() == mostFlows || std::ranges::count(flows, flow) > 0) {
                continue;
            }
            if (std::vector<ReportedStep> steps = stepsOf(flow); steps.size() > 1) {
                report_.findings.emplace_back(reported).steps = std::move(steps);
                flows.push_back(flow);
            }
        }
        if (flows.empty()) {
            report_.findings.push_back(reported);
        }
        withSeveralFlows_ += flows.size() > 1 ? 1 : 0;
    }

    ReportedFinding readResult(const LooseJson& result) const {
        const LooseJson rule = ruleOf(result);
        const LooseJson properties = result["properties"];
        const std::string id = firstText({result["ruleId"], result["rule"]["id"], rule["id"]});
        const std::string message = messageOf(result["message"], rule);
        const std::optional<ReportedPlace> first = placeOf(result["locations"][0]);
        const std::optional<Location> place = first ? std::optional(first->location) : std::nullopt;
        if (report_.engine == reportOf(Engine::Aig).engine) {
            return aigFinding(id, message, textOf(properties["description"]),
                              textOf(result["fixes"][0]["description"]["text"]), place,
                              firstText({properties["severity"], result["level"]}));
        }

        ReportedFinding reported;
        Finding& finding = reported.finding;
        if (report_.engine == reportOf(Engine::SkillSpector).engine && properties["explanation"].isString()) {
            reported = skillSpectorFinding(properties, id);
        } else {
            const LooseJson physical = result["locations"][0]["physicalLocation"];
            finding = {.rule = id,
                       .category = firstText({properties["category"], rule["properties"]["category"]}),
                       .confidence = confidenceOf(properties["confidence"]),
                       .title = firstText({rule["shortDescription"]["text"], rule["name"]}),
                       .message = message,
                       .excerpt = textOf(physical["contextRegion"]["snippet"]["text"]),
                       .remediation = firstText({properties["remediation"], result["fixes"][0]["description"]["text"],
                                                 rule["help"]["text"]})};
            reported.quote = textOf(physical["region"]["snippet"]["text"]);
        }
        finding.severity = severityFor(result, rule);
        reported.secret = isOnSecrets(rule);
        reported.amongSkills = isCiscos() && comparesSkills(id);
        if (reported.amongSkills) {
            return reported;
        }
        finding.location = place;
        reported.extent = first ? first->extent : std::nullopt;
        std::vector<LooseJson> others = itemsOf(result["locations"]);
        others.erase(others.begin(), others.begin() + (others.empty() ? 0 : 1));
        std::ranges::copy(itemsOf(result["relatedLocations"]), std::back_inserter(others));
        for (const LooseJson& other : others) {
            if (const auto related = placeOf(other); related && (related->extent || related->location != place)) {
                reported.related.push_back(*related);
            }
        }
        if (!itemsOf(result["suppressions"]).empty()) {
            finding.context =
                Importers::tr("The report marks it as suppressed, which decides nothing here.").toStdString();
        }
        return reported;
    }

    const LooseJson run_;
    Report report_;
    std::map<std::string, LooseJson> rules_;
    int withSeveralFlows_ = 0;
};

} // namespace

Severity severityOfScore(double score) {
    return score >= 9   ? Severity::Critical
           : score >= 7 ? Severity::High
           : score >= 4 ? Severity::Medium
           : score > 0  ? Severity::Low
                        : Severity::Info;
}

Reports readSarif(const LooseJson& json) {
    Reports reports;
    for (const LooseJson& run : itemsOf(json["runs"])) {
        // SkillSpector ends the runs of several skills with one that only sums them up.
        const bool sum = textOf(run["properties"]["kind"]) == "recursiveAggregate" && !reports.empty();
        if (!sum && (run["tool"].isObject() || run["results"].isArray())) {
            reports.push_back(RunReader(run).read());
        }
    }
    return reports;
}

} // namespace assayer::importers
