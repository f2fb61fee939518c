#include "core/importers/formats.h"
#include "core/model/strings.h"

namespace assayer::importers {

VendorCounts vendorCountsOf(const LooseJson& stats) {
    return {countOf(stats["malicious"]), countOf(stats["suspicious"]),
            countOf(stats["harmless"]) + countOf(stats["undetected"])};
}

std::string skillVerdict(const VendorCounts& counts) {
    if (counts.total() == 0) {
        return Importers::tr("No vendor has judged this skill, which does not mean that it is clean.").toStdString();
    }
    QStringList sentences;
    for (const auto& [count, sentence] :
         {std::pair(counts.malicious, Importers::tr("%1/%2 vendors flagged this skill as malicious.")),
          std::pair(counts.suspicious, Importers::tr("%1/%2 vendors flagged this skill as suspicious.")),
          std::pair(counts.clean, Importers::tr("%1/%2 vendors flagged this skill as clean."))}) {
        if (count > 0) {
            sentences << sentence.arg(count).arg(counts.total());
        }
    }
    return sentences.join(' ').toStdString();
}

std::optional<Finding> detectionOf(const VendorCounts& counts) {
    if (counts.malicious + counts.suspicious == 0) {
        return std::nullopt;
    }
    // One or two vendors alone are often wrong.
    constexpr int convincing = 3;
    return Finding{.rule = "vendor-detection",
                   .category = "Malware",
                   .severity = counts.malicious >= convincing ? Severity::Critical
                               : counts.malicious > 0         ? Severity::High
                                                              : Severity::Medium,
                   .title = Importers::tr("Flagged by anti-virus vendors").toStdString(),
                   .message = Importers::tr("Of %1 vendors, %2 found it malicious and %3 suspicious.")
                                  .arg(counts.total())
                                  .arg(counts.malicious)
                                  .arg(counts.suspicious)
                                  .toStdString()};
}

CodeInsight codeInsightOf(const LooseJson& result) {
    constexpr std::size_t longestAnalysis = 4000;
    return {lowerCase(oneLine(textOf(result["verdict"]), 40)), oneLine(textOf(result["analysis"]), longestAnalysis)};
}

std::string CodeInsight::sentence() const {
    const QString said = verdict.empty()
                             ? Importers::tr("Code Insight gives no verdict.")
                             : Importers::tr("Code Insight's verdict is %1.").arg(QString::fromStdString(verdict));
    return std::string(trimmed(said.toStdString() + ' ' + analysis));
}

std::optional<Finding> CodeInsight::finding() const {
    if (verdict != "malicious" && verdict != "suspicious") {
        return std::nullopt;
    }
    // It is one model's opinion, so it is never critical.
    return Finding{.rule = "code-insight",
                   .category = "Malware",
                   .severity = verdict == "malicious" ? Severity::High : Severity::Medium,
                   .title = Importers::tr("Flagged by Code Insight").toStdString(),
                   .message = CodeInsight{verdict}.sentence(),
                   .analysis = analysis};
}

Report virusTotalReport(const VendorCounts& counts) {
    Report report = reportOf(Engine::VirusTotal);
    report.summary = skillVerdict(counts);
    if (auto detection = detectionOf(counts)) {
        report.findings.push_back({.finding = std::move(*detection)});
    }
    return report;
}

} // namespace assayer::importers
