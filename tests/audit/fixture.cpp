#include "tests/audit/fixture.h"

#include "core/model/strings.h"
#include "core/model/version.h"

namespace assayer::test {
namespace {

std::vector<Span> callsOf(std::string_view name, std::string_view text) {
    std::vector<Span> spans;
    for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        spans.push_back({at, text.find(')', at) + 1});
    }
    return spans;
}

} // namespace

ScanResult toyScan(const bundle::Bundle& bundle, Severity severity) {
    ScanResult result{.bundle = bundle.info(), .engineVersion = "toy"};
    for (const bundle::File& file : bundle.files()) {
        result.files.push_back(file.report);
        const std::string_view text = file.text ? file.text->view() : "";
        std::map<std::string, int> ordinals;
        for (const Span span : callsOf("risk(", text)) {
            const std::string evidence(text.substr(span.begin, span.size()));
            result.findings.push_back(
                {.id = sha256(file.path() + evidence + std::to_string(ordinals[evidence]++)).substr(0, 12),
                 .group = "risks",
                 .fingerprint = evidence + std::string(nameOf(severity)),
                 .engine = std::string(ownEngine),
                 .rule = "risk",
                 .severity = severity,
                 .title = evidence,
                 .location = file.locate(span)});
        }
        for (const Span span : callsOf("host(", text)) {
            result.capabilities.push_back(
                {.value = std::string(text.substr(span.begin + 5, span.size() - 6)), .evidence = {file.locate(span)}});
        }
    }
    return result;
}

Files skill(const std::string& body) {
    return {{"SKILL.md", body}};
}

audit::Audit AuditFixture::create(const Files& files, const std::string& name, const std::string& reviewer) const {
    const bundle::Bundle bundle = bundleOf(files);
    return audit::Audit::create(scratch.path(name), bundle, toyScan(bundle), reviewer);
}

audit::Audit AuditFixture::copyFor(const audit::Audit& audit, const std::string& reviewer) const {
    audit.saveCopy(scratch.path(reviewer + ".assay"));
    return audit::Audit::open(scratch.path(reviewer + ".assay"), reviewer);
}

bool update(audit::Audit& audit, const Files& files) {
    const bundle::Bundle bundle = bundleOf(files);
    return audit.update(bundle, toyScan(bundle));
}

audit::Item itemOf(const audit::Audit& audit, std::string_view evidence, std::size_t occurrence) {
    for (const audit::Item& item : audit.state()->items) {
        if (item.finding.title == evidence && occurrence-- == 0) {
            return item;
        }
    }
    throw std::runtime_error("No finding on " + std::string(evidence));
}

std::vector<std::string> allIds(const audit::Audit& audit) {
    std::vector<std::string> ids;
    for (const audit::Item& item : audit.state()->items) {
        ids.push_back(item.finding.id);
    }
    return ids;
}

} // namespace assayer::test
