#include "core/scan/masking.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::scan {
namespace {

/// Fewer characters than this give nothing away, and could be part of any text.
constexpr std::size_t shortestPart = 6;

std::size_t shownOf(std::string_view secret) {
    return std::min<std::size_t>(4, secret.size() / 4);
}

/// Only ASCII is replaced, so that the text stays UTF-8 with the same columns.
void hide(std::string& text, std::size_t begin, std::size_t end) {
    for (std::size_t at = begin; at < end; ++at) {
        text[at] = static_cast<unsigned char>(text[at]) < 0x80 ? '*' : text[at];
    }
}

} // namespace

SecretMask::SecretMask(const bundle::Bundle& bundle, const std::vector<Location>& secrets) {
    for (const Location& location : secrets) {
        if (const bundle::File* file = bundle.find(location.file); file && file->text) {
            const Span span = file->text->spanOf(location);
            add(file->text->view().substr(span.begin, span.size()));
        }
    }
}

void SecretMask::add(std::string_view secret) {
    // An excerpt may hold only some lines of a key.
    for (const std::string_view line : split(secret, '\n')) {
        if (const std::string_view part = trimmed(line); part.size() >= shortestPart) {
            secrets_[std::string(part.substr(0, shortestPart))].emplace(part);
            endings_[std::string(part.substr(part.size() - shortestPart))].emplace(part);
        }
    }
}

std::string SecretMask::operator()(std::string_view text) const {
    std::string masked(text);
    for (std::size_t at = 0; !secrets_.empty() && at + shortestPart <= text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (const auto starting = secrets_.find(rest.substr(0, shortestPart)); starting != secrets_.end()) {
            // In a sorted set, the secret that shares most with the text is next to where the text would stand.
            const auto next = starting->second.lower_bound(rest);
            for (auto it = next == starting->second.begin() ? next : std::prev(next); it != starting->second.end();
                 ++it) {
                const auto common = static_cast<std::size_t>(std::ranges::mismatch(*it, rest).in1 - it->begin());
                const std::string_view after = rest.substr(common);
                if (common == it->size() || after.empty() || after.starts_with("…") || after.starts_with("...")) {
                    hide(masked, at + shownOf(*it), at + common);
                }
                if (it == next) {
                    break;
                }
            }
        }
        constexpr std::size_t longestCut = 512;
        const auto ending = at < longestCut ? endings_.find(rest.substr(0, shortestPart)) : endings_.end();
        if (ending != endings_.end()) {
            const std::size_t begin = text.starts_with("…") || text.starts_with("...") ? 3 : 0;
            const std::string_view head = text.substr(begin, at + shortestPart - begin);
            if (std::ranges::any_of(ending->second, [&](const std::string& s) {
                    return s.size() > head.size() && s.ends_with(head);
                })) {
                hide(masked, begin, at + shortestPart);
            }
        }
    }
    return masked;
}

} // namespace assayer::scan
