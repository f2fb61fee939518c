#include "core/scan/masking.h"

#include "core/model/strings.h"

#include <nlohmann/json.hpp>
#include <re2/re2.h>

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

const std::set<std::string_view> keywordKeys{
    "id",       "group",  "fingerprint", "sha256",          "flow",  "engine", "rule",  "severity", "kind",
    "position", "status", "language",    "reach",           "state", "change", "level", "outcome",  "suggested_outcome",
    "ruleId",   "digest", "original",    "suggestedOutcome"};

/// An AWS key's id is known by its prefix, but its secret half has none. It is known by its shape and by standing near
/// the id.
std::vector<std::string> secretHalvesNear(const bundle::Text& text, const Location& location) {
    static const RE2 keyId("(?:AKIA|ASIA)[0-9A-Z]{16}");
    static const RE2 word("([A-Za-z0-9/+]+)");
    constexpr int reach = 5;
    constexpr std::size_t length = 40;
    constexpr std::size_t mostBytes = 1000;
    const Span id = text.spanOf(location);
    std::vector<std::string> halves;
    if (RE2::FullMatch(re2::StringPiece(text.view().data() + id.begin, id.size()), keyId)) {
        // The bytes are limited too, or many ids on one long line would each cost the whole line.
        const Span lines =
            text.spanOf({.line = std::max(1, location.line - reach), .endLine = location.endLine + reach});
        const std::size_t begin = std::max(lines.begin, id.begin - std::min(id.begin, mostBytes));
        re2::StringPiece near(text.view().data() + begin, std::min(lines.end, id.end + mostBytes) - begin);
        for (std::string found; RE2::FindAndConsume(&near, word, &found);) {
            if (found.size() == length && found != lowerCase(found)) {
                halves.push_back(found);
            }
        }
    }
    return halves;
}

} // namespace

SecretMask::SecretMask(const bundle::Bundle& bundle, const std::vector<Location>& secrets) {
    for (const Location& location : secrets) {
        if (const bundle::File* file = bundle.find(location.file); file && file->text) {
            const Span span = file->text->spanOf(location);
            add(file->text->view().substr(span.begin, span.size()));
            for (const std::string& half : secretHalvesNear(*file->text, location)) {
                add(half);
            }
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
    // A host's name is given in lower case. A short secret in lower case could be an ordinary word.
    constexpr std::size_t shortestKey = 16;
    if (const std::string lower = lowerCase(secret); secret.size() >= shortestKey && lower != secret) {
        add(lower);
    }
}

void SecretMask::applyExcept(Json& json, const std::set<std::string_view>& keys) const {
    if (json.is_string()) {
        json = (*this)(json.get_ref<const std::string&>());
    } else if (json.is_structured()) {
        for (auto member = json.begin(); member != json.end(); ++member) {
            const bool kept =
                json.is_object() && keys.contains(member.key()) && (member->is_string() || member.key() == "runs");
            if (!kept) {
                applyExcept(*member, keys);
            }
        }
    }
}

void SecretMask::apply(Json& json) const {
    if (!secrets_.empty()) {
        applyExcept(json, keywordKeys);
    }
}

void SecretMask::apply(ScanResult& result) const {
    if (secrets_.empty()) {
        return;
    }
    // Going through the JSON reaches every field, also one that is added later.
    std::set<std::string_view> keys = keywordKeys;
    keys.insert({"file", "path", "runs"});
    Json json = result;
    applyExcept(json, keys);
    result = json.get<ScanResult>();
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

bool mayEndWith(std::string_view masked, std::string_view ending) {
    return masked.size() >= ending.size() &&
           std::ranges::equal(masked.substr(masked.size() - ending.size()), ending,
                              [](char shown, char wanted) { return shown == wanted || shown == '*'; });
}

} // namespace assayer::scan
