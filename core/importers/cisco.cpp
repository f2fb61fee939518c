#include "core/importers/formats.h"
#include "core/model/strings.h"

#include <set>

namespace assayer::importers {
namespace {

bool isScanOfOneSkill(const LooseJson& json) {
    return json["findings"].isArray() && json["skill_name"].isString();
}

ReportedFinding ciscoFinding(const LooseJson& item) {
    return {.finding = {.rule = textOf(item["rule_id"]),
                        .category = textOf(item["category"]),
                        .severity = severityOf(textOf(item["severity"])).value_or(Severity::Medium),
                        .confidence = confidenceOf(item["metadata"]["confidence"]),
                        .title = textOf(item["title"]),
                        .message = textOf(item["description"]),
                        .location = locationOf(item["file_path"], item["line_number"]),
                        .remediation = textOf(item["remediation"])},
            .quote = textOf(item["snippet"])};
}

Report readScan(const LooseJson& scan) {
    Report report = reportOf(Engine::Cisco);
    report.time = timeOf(scan["timestamp"]);
    report.skillName = textOf(scan["skill_name"]);
    report.root = textOf(scan["skill_path"]);
    report.statedCount = countOf(scan["findings_count"]);
    std::ranges::transform(itemsOf(scan["findings"]), std::back_inserter(report.findings), ciscoFinding);
    for (const LooseJson& failure : itemsOf(scan["analyzers_failed"])) {
        report.unfinished = true;
        addNotice(report, Importers::tr("The analyzer %1 failed: %2")
                              .arg(failure["analyzer"].toString(), failure["error"].toString())
                              .toStdString());
    }
    separateNotices(report);
    if (scan["is_safe"].isBool()) {
        const QString verdict =
            !scan["is_safe"].toBool() ? Importers::tr("Its own verdict is that the skill is not safe.")
            : report.unfinished       ? Importers::tr("It did not finish its analysis, so its verdict of safe covers "
                                                      "only what it read.")
                                      : Importers::tr("Its own verdict is that the skill is safe.");
        report.remarks.insert(report.remarks.begin(), verdict.toStdString());
    }
    return report;
}

/// Such a finding goes to each skill that its metadata names, or to all where that names none.
void addFindingAmongSkills(Reports& reports, const LooseJson& item) {
    std::set<std::string> names;
    for (const char* key : {"skills", "collectors", "exfiltrators", "collector", "sender", "skill_a", "skill_b"}) {
        const LooseJson value = item["metadata"][key];
        std::ranges::transform(value.isString() ? std::vector{value} : itemsOf(value),
                               std::inserter(names, names.end()), textOf);
    }
    ReportedFinding reported = ciscoFinding(item);
    reported.finding.location.reset();
    for (Report& report : reports) {
        if (names.empty() || names.contains(report.skillName)) {
            report.findings.push_back(reported);
            ++report.statedCount;
        }
    }
}

/// A skipped skill is known only by its folder. Newer releases also give it a result.
void addSkipped(Reports& reports, const LooseJson& skipped) {
    const std::string folder = textOf(skipped["skill"]);
    auto report = std::ranges::find(reports, folder, &Report::root);
    if (report == reports.end()) {
        report = reports.insert(report, reportOf(Engine::Cisco));
        report->root = folder;
        report->skillName = folder.substr(folder.find_last_of("/\\") + 1);
    }
    report->unfinished = true;
    report->summary = Importers::tr("The scanner skipped this skill: %1")
                          .arg(QString::fromStdString(oneLine(textOf(skipped["reason"]), 400)))
                          .toStdString();
}

} // namespace

bool comparesSkills(std::string_view ciscoRule) {
    return ciscoRule.starts_with("CROSS_SKILL_") || ciscoRule.starts_with("TRIGGER_OVERLAP_");
}

Reports readCisco(const LooseJson& json) {
    Reports reports;
    for (const LooseJson& scan : isScanOfOneSkill(json) ? std::vector{json} : itemsOf(json["results"])) {
        if (isScanOfOneSkill(scan)) {
            reports.push_back(readScan(scan));
        }
    }
    for (const LooseJson& item : itemsOf(json["cross_skill_findings"])) {
        addFindingAmongSkills(reports, item);
    }
    for (const LooseJson& skipped : itemsOf(json["summary"]["skills_skipped"])) {
        addSkipped(reports, skipped);
    }
    return reports;
}

} // namespace assayer::importers
