// What a scanner says of its own run, as opposed to what it says of the skill.

#include "core/importers/formats.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::importers {
namespace {

/// The words of the notice, where the finding is one. A finding on a file that resists reading is about the skill.
std::optional<std::string> noticeIn(const Report& report, const Finding& finding) {
    if (report.engine == reportOf(Engine::Cisco).engine &&
        (finding.rule == "SKILL_LOAD_FAILED" || finding.rule == "SKILL_LOAD_FALLBACK_USED" ||
         ascii::endsWithAny(finding.rule, {"_ANALYSIS_FAILED", "_ANALYSIS_INCOMPLETE", "_BUDGET_EXCEEDED"}))) {
        return finding.message;
    }
    // It has the rule and the explanation of a known flaw, and only its title tells it from one.
    if (report.engine == reportOf(Engine::SkillSpector).engine && finding.severity <= Severity::Low &&
        contains(finding.title, "SC4: OSV.dev unreachable")) {
        return finding.title.substr(finding.title.find("OSV.dev"));
    }
    return std::nullopt;
}

} // namespace

void addNotice(Report& report, const std::string& text, const std::string& path) {
    constexpr std::size_t mostRemarks = 12;
    const QString said = QString::fromStdString(oneLine(text, 400));
    const QString remark =
        report.remarks.size() >= mostRemarks ? Importers::tr("The report holds more notices of the scanner.")
        : path.empty()
            ? Importers::tr("The scanner's notice: %1").arg(said)
            : Importers::tr("The scanner's notice on %1: %2").arg(QString::fromStdString(oneLine(path, 200)), said);
    if (!said.isEmpty() && std::ranges::count(report.remarks, remark.toStdString()) == 0) {
        report.remarks.push_back(remark.toStdString());
    }
}

void separateNotices(Report& report) {
    const std::size_t notices = std::erase_if(report.findings, [&](const ReportedFinding& reported) {
        const auto notice = noticeIn(report, reported.finding);
        if (notice) {
            addNotice(report, *notice, reported.finding.location.value_or(Location{}).file);
        }
        return notice.has_value();
    });
    report.statedCount -= std::min(report.statedCount, notices);
    report.unfinished = report.unfinished || notices > 0;
}

} // namespace assayer::importers
