#include "core/importers/formats.h"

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

Report virusTotalReport(const VendorCounts& counts) {
    Report report = reportOf(Engine::VirusTotal);
    report.summary = skillVerdict(counts);
    if (auto detection = detectionOf(counts)) {
        report.findings.push_back({.finding = std::move(*detection)});
    }
    return report;
}

} // namespace assayer::importers
