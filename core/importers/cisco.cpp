#include "core/importers/formats.h"

namespace assayer::importers {
namespace {

bool isScanOfOneSkill(const LooseJson& json) {
    return json["findings"].isArray() && json["skill_name"].isString();
}

Report readScan(const LooseJson& scan) {
    Report report = reportOf(Engine::Cisco);
    report.time = timeOf(scan["timestamp"]);
    report.skillName = textOf(scan["skill_name"]);
    report.root = textOf(scan["skill_path"]);
    report.statedCount = countOf(scan["findings_count"]);
    if (scan["is_safe"].isBool()) {
        report.remarks.push_back((scan["is_safe"].toBool()
                                      ? Importers::tr("Its own verdict is that the skill is safe.")
                                      : Importers::tr("Its own verdict is that the skill is not safe."))
                                     .toStdString());
    }
    for (const LooseJson& item : itemsOf(scan["findings"])) {
        report.findings.push_back(
            {.finding = {.rule = textOf(item["rule_id"]),
                         .category = textOf(item["category"]),
                         .severity = severityOf(textOf(item["severity"])).value_or(Severity::Medium),
                         .confidence = confidenceOf(item["metadata"]["confidence"]),
                         .title = textOf(item["title"]),
                         .message = textOf(item["description"]),
                         .location = locationOf(item["file_path"], item["line_number"]),
                         .remediation = textOf(item["remediation"])},
             .quote = textOf(item["snippet"])});
    }
    return report;
}

} // namespace

Reports readCisco(const LooseJson& json) {
    Reports reports;
    for (const LooseJson& scan : isScanOfOneSkill(json) ? std::vector{json} : itemsOf(json["results"])) {
        if (isScanOfOneSkill(scan)) {
            reports.push_back(readScan(scan));
        }
    }
    return reports;
}

} // namespace assayer::importers
