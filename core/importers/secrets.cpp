#include "core/importers/secrets.h"

#include "core/bundle/bundle.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <re2/re2.h>

namespace assayer::importers {
namespace {

bool findsOnlySecrets(const std::string& engine) {
    return ascii::containsAny(engine, {"gitleaks", "betterleaks", "trufflehog", "detect-secrets", "secretlint",
                                       "ggshield", "gitguardian", "kingfisher", "nosey"});
}

/// A secret that is written out, as opposed to one that is read or sent.
bool namesWrittenSecret(const Finding& finding) {
    static const RE2 words(R"((?i)hard.?coded.{0,20}(secret|credential|password|token|key)|secret.(literal|detect))"
                           R"(|exposed.secret|detected.{0,30}(secret|token|key)\b|\bsecrets\.)");
    return RE2::PartialMatch(finding.rule + ' ' + finding.title + ' ' + finding.category, words);
}

/// An engine may mark a whole statement. Its names stay readable, and so do its addresses, which are evidence.
std::vector<Span> valuesIn(std::string_view text) {
    static const RE2 value(R"re(\w+://[^\s/:@]+:([^\s/@]{6,})@|\w+://[^\s"'?#]*|[=:]\s*["'`]([^\s"'`:]{6,})["'`])re"
                           R"re(|[=:] ?([\w+.!@#%^*~-]{6,})(?:[\s&;]|$)|([\w+/.-]{16,}=*))re");
    std::vector<Span> spans;
    std::array<re2::StringPiece, 5> groups;
    const re2::StringPiece whole(text.data(), text.size());
    for (std::size_t from = 0; value.Match(whole, from, text.size(), RE2::UNANCHORED, groups.data(), groups.size());) {
        from = static_cast<std::size_t>(groups[0].data() - text.data()) + groups[0].size();
        for (std::size_t group = 1; group < groups.size(); ++group) {
            // A bare word without a digit is a name.
            if (!groups[group].empty() &&
                (group <= 2 || std::any_of(groups[group].begin(), groups[group].end(), ascii::isDigit))) {
                const auto begin = static_cast<std::size_t>(groups[group].data() - text.data());
                spans.push_back({begin, begin + groups[group].size()});
            }
        }
    }
    return spans;
}

} // namespace

ReportedSecrets secretsIn(const Report& report, const ReportedFinding& reported, const std::optional<Location>& place,
                          const bundle::Bundle& bundle) {
    const bool dedicated = findsOnlySecrets(report.engine);
    if (!dedicated && !reported.secret && !namesWrittenSecret(reported.finding)) {
        return {};
    }
    ReportedSecrets secrets;
    // Such a scanner quotes the secret and nothing else, unless it was told to hide it.
    const std::string_view quote = trimmed(reported.quote);
    const bool exact = dedicated && !quote.empty() && quote != "REDACTED";
    if (exact) {
        secrets.values.emplace_back(quote);
    }
    for (const Span span : valuesIn(quote)) {
        secrets.values.emplace_back(quote.substr(span.begin, span.size()));
    }
    const bundle::File* file = place ? bundle.find(place->file) : nullptr;
    if (!file || !file->text || place->line == 0) {
        return secrets;
    }
    const Span lines = file->text->spanOf({.line = place->line, .endLine = place->endLine});
    const std::string_view text = file->text->view().substr(lines.begin, lines.size());
    const std::size_t at = exact ? text.find(quote) : npos;
    const Span marked = file->text->spanOf(*place);
    constexpr std::size_t longestStatement = 400;
    for (const Span span : at == npos ? valuesIn(text) : std::vector{Span{at, at + quote.size()}}) {
        // Scanners count columns in their own ways, so those matter only on a line of minified code.
        const Span inFile{lines.begin + span.begin, lines.begin + span.end};
        if (at != npos || lines.size() <= longestStatement || inFile.overlaps(marked)) {
            secrets.places.push_back(file->locate(inFile));
        }
    }
    return secrets;
}

} // namespace assayer::importers
