#include "tests/support/scanning.h"

#include "core/bundle/documents.h"
#include "core/scan/pipeline.h"

namespace assayer::test {

ScanResult scanned(const bundle::Bundle& bundle) {
    static const scan::Pipeline pipeline;
    return pipeline.scan(bundle);
}

ScanResult scanned(const Files& files) {
    bundle::Bundle bundle = bundleOf(files);
    bundle::readDocuments(bundle);
    return scanned(bundle);
}

std::vector<Finding> findingsOf(const ScanResult& result, std::string_view rule) {
    std::vector<Finding> findings = result.findings;
    std::erase_if(findings, [&](const Finding& finding) { return finding.rule != rule; });
    return findings;
}

} // namespace assayer::test
