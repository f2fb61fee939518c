#pragma once

#include "core/audit/state.h"
#include "core/rules/catalogue.h"

namespace assayer::airq {
struct Profile;
}

namespace assayer::report {

enum class Format { Json, Sarif, Markdown, Html };
constexpr auto namesOf(Format) {
    return std::to_array<std::string_view>({"json", "sarif", "markdown", "html"});
}

/// The audit's newest version with its secrets masked and without its private notes. The same state gives the same
/// bytes. The catalogue supplies what Assayer's rules say of their findings.
std::string render(const audit::State& state, Format format, const rules::Catalogue& catalogue = rules::Catalogue{});

/// The state of an audit in which nothing has happened. It borrows the bundle and the scan.
audit::State unreviewed(const bundle::Bundle& bundle, const ScanResult& scan);

/// As `render`, for a scan that nobody has reviewed.
std::string renderScan(const bundle::Bundle& bundle, const ScanResult& scan, Format format,
                       const rules::Catalogue& catalogue = rules::Catalogue{});

/// The page of a risk profile that stands alone.
std::string renderProfile(const airq::Profile& profile);

/// The top of the page, with an overview that may not be saved yet, in the HTML that `QTextDocument` understands.
/// It has no links and loads nothing.
std::string renderPreview(const audit::State& state, const audit::Overview& overview,
                          const rules::Catalogue& catalogue);

} // namespace assayer::report
