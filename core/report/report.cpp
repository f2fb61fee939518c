#include "core/report/report.h"

#include "core/model/json.h"
#include "core/model/translation.h"
#include "core/report/data_formats.h"
#include "core/report/page.h"

#include <nlohmann/json.hpp>

namespace assayer::report {

audit::State unreviewed(const bundle::Bundle& bundle, const ScanResult& scan) {
    const std::shared_ptr<void> unowned;
    audit::State state{.versions = {{scan.bundle, {unowned, &bundle}, {unowned, &scan}}}};
    for (const Finding& finding : scan.findings) {
        state.append({.finding = finding});
    }
    return state;
}

std::string render(const audit::State& state, Format format, const rules::Catalogue& catalogue) {
    const bool isData = format == Format::Json || format == Format::Sarif;
    // Data is the same in every language, its drafted overview included.
    const InLanguage language(isData ? english : currentLanguage());
    const Publication publication(state, state.overview, catalogue);
    if (isData) {
        return dump(format == Format::Json ? auditJson(publication) : sarifLog(publication), 2) + '\n';
    }
    const Markup markup = format == Format::Html ? Markup::Html : Markup::Markdown;
    return fillTemplate(markup == Markup::Html ? "audit.html" : "audit.md", auditPage(publication, markup), markup,
                        publication.mask);
}

std::string renderScan(const bundle::Bundle& bundle, const ScanResult& scan, Format format,
                       const rules::Catalogue& catalogue) {
    if (format != Format::Json) {
        return render(unreviewed(bundle, scan), format, catalogue);
    }
    Json json = scan;
    scan::SecretMask(bundle, scan.secrets).apply(json);
    return dump(json, 2) + '\n';
}

std::string renderProfile(const airq::Profile& profile) {
    return fillTemplate("profile.html", pageWithLabels().add("profile", profileSection(profile)), Markup::Html, {});
}

std::string renderPreview(const audit::State& state, const audit::Overview& overview,
                          const rules::Catalogue& catalogue) {
    const Publication publication(state, overview, catalogue);
    return fillTemplate("preview.html", previewPage(publication), Markup::Html, publication.mask);
}

} // namespace assayer::report
