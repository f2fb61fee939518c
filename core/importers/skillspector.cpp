#include "core/importers/formats.h"
#include "core/model/strings.h"

namespace assayer::importers {
namespace {

/// The titles that SkillSpector and ClawHub's pages give to its rules.
constexpr auto titles = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"P1", "Instruction Override"},
    {"P2", "Hidden Instructions"},
    {"P3", "Exfiltration Commands"},
    {"E1", "External Transmission"},
    {"E2", "Env Variable Harvesting"},
    {"E3", "File System Enumeration"},
    {"PE1", "Excessive Permissions"},
    {"PE2", "Sudo/Root Execution"},
    {"PE3", "Credential Access"},
    {"SC1", "Unpinned Dependencies"},
    {"SC2", "External Script Fetching"},
    {"SC3", "Obfuscated Code"},
    {"EA1", "Unrestricted Tool Access"},
    {"EA2", "Autonomous Decision Making"},
    {"TM1", "Tool Parameter Abuse"},
    {"TM2", "Chaining Abuse"},
    {"TM3", "Unsafe Defaults"},
    {"RA1", "Self-Modification"},
    {"RA2", "Session Persistence"},
    {"AST4", "subprocess module call"},
    {"AE1", "Incomplete referenced artifact analysis"},
    {"AE2", "Content differs from the file's extension"},
    {"AE3", "NUL bytes in a text file"},
    {"AE4", "Mixed scripts or invisible characters"},
    {"AE5", "Instructions too long to analyse"},
    {"LP3", "Undeclared Tool Scope"},
    {"SDI-1", "Description-Behavior Mismatch"},
    {"SDI-2", "Context-Inappropriate Capability"},
    {"SDI-4", "Intent-Code Divergence"},
    {"SQP-1", "Vague Triggers"},
    {"SQP-2", "Missing User Warnings"},
    {"SQP-3", "Natural-Language Policy Violations"},
});

std::string titleOf(const std::string& rule) {
    const auto known = std::ranges::find(titles, rule, [](const auto& entry) { return entry.first; });
    return known == titles.end() ? rule : std::string(known->second);
}

bool isSpectorScan(const LooseJson& json) {
    return json["issues"].isArray() && (json["skill"].isObject() || json["risk_assessment"].isObject());
}

Report readSpectorScan(const LooseJson& json) {
    Report report = reportOf(Engine::SkillSpector);
    report.engineVersion = textOf(json["metadata"]["skillspector_version"]);
    report.time = timeOf(json["skill"]["scanned_at"]);
    report.skillName = textOf(json["skill"]["name"]);
    report.root = textOf(json["skill"]["source"]);
    const LooseJson completeness = json["analysis_completeness"];
    report.statedCount = countOf(completeness["findings_after_filtering"]);
    for (const LooseJson& component : itemsOf(json["components"])) {
        if (component["size_bytes"].isNumber()) {
            report.fileSizes[textOf(component["path"])] = countOf(component["size_bytes"]);
        }
    }
    addRecommendation(report, json["risk_assessment"]);
    if (!completeness["is_complete"].toBool(true) || !json["execution_successful"].toBool(true)) {
        report.unfinished = true;
        report.remarks.push_back(Importers::tr("The scanner says that it did not finish its analysis.").toStdString());
    }
    for (const LooseJson& exception : itemsOf(completeness["ledger_exceptions"])) {
        addNotice(report, textOf(exception["message"]), textOf(exception["path"]));
    }
    if (const int suppressed = countOf(json["suppressed_count"]); suppressed > 0) {
        report.remarks.push_back(
            Importers::tr("Findings that the scanner suppressed and left out: %1.").arg(suppressed).toStdString());
    }

    const auto placeOf = [](const LooseJson& place) {
        return locationOf(place["file"], place["start_line"], place["end_line"]);
    };
    for (const LooseJson& issue : itemsOf(json["issues"])) {
        ReportedFinding& reported = report.findings.emplace_back(skillSpectorFinding(issue, textOf(issue["id"])));
        reported.finding.location = placeOf(issue["location"]);
        for (const LooseJson& occurrence : itemsOf(issue["occurrences"])) {
            if (const auto place = placeOf(occurrence); place && place != reported.finding.location) {
                reported.related.push_back({*place});
            }
        }
    }
    return report;
}

} // namespace

std::string skillSpectorRuleOf(std::string_view title) {
    if (title.starts_with("Tainted flow") || title.starts_with("Direct flow")) {
        if (contains(title, "(network output)")) {
            return contains(title, "credential") ? "TT3" : contains(title, "file read") ? "TT4" : "TT2";
        }
        return contains(title, "execution)") ? "TT5" : "TT2";
    }
    const auto known = std::ranges::find(titles, title, [](const auto& entry) { return entry.second; });
    return known == titles.end() ? std::string() : std::string(known->first);
}

void addRecommendation(Report& report, const LooseJson& risk) {
    if (risk["recommendation"].isString()) {
        report.remarks.push_back(Importers::tr("Its own verdict is %2, with a risk score of %1.")
                                     .arg(countOf(risk["score"]))
                                     .arg(risk["recommendation"].toString().left(40))
                                     .toStdString());
    }
}

ReportedFinding skillSpectorFinding(const LooseJson& fields, const std::string& rule) {
    const std::string pattern = textOf(fields["pattern"]);
    return {.finding = {.rule = rule,
                        .category = textOf(fields["category"]),
                        .severity = severityOf(textOf(fields["severity"])).value_or(Severity::Medium),
                        .confidence = confidenceOf(fields["confidence"]),
                        .title = pattern.empty() ? titleOf(rule) : pattern,
                        .message = firstText({fields["explanation"], fields["finding"]}),
                        .excerpt = firstText({fields["code_snippet"], fields["codeSnippet"]}),
                        .remediation = textOf(fields["remediation"])},
            .quote = textOf(fields["finding"]),
            .excerptReach = 3};
}

Reports readSkillSpector(const LooseJson& json) {
    if (isSpectorScan(json)) {
        return {readSpectorScan(json)};
    }
    Reports reports;
    for (const LooseJson& entry : itemsOf(json["multi_skill"].toBool() ? json["skills"] : LooseJson())) {
        if (!entry["name"].isString()) {
            continue;
        }
        Report& report = reports.emplace_back(readSpectorScan(entry));
        report.skillName = textOf(entry["name"]);
        report.root = firstText({entry["skill"]["source"], entry["path"]});
        report.statedCount = std::max<std::size_t>(report.statedCount, countOf(entry["finding_count"]));
        if (entry["error"].isString()) {
            report.unfinished = true;
            report.summary = Importers::tr("The scan did not finish: %1").arg(entry["error"].toString()).toStdString();
        }
    }
    return reports;
}

} // namespace assayer::importers
