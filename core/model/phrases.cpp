#include "core/model/phrases.h"

#include "core/model/resources.h"
#include "core/model/strings.h"
#include "core/model/translation.h"
#include "core/model/version.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <mutex>

namespace assayer {
namespace {

constexpr int deepestPhrase = 4;
constexpr std::size_t longestMessage = 2000;

/// The length of the gaps with which the text starts, or 0.
std::size_t gapLength(std::string_view text) {
    const std::size_t kind = text.size() < 3 ? npos : std::string_view("{<[(").find(text[0]);
    const bool isGap = kind != npos && text[1] >= '0' && text[1] <= '9' && text[2] == "}>])"[kind];
    return isGap ? 3 + gapLength(text.substr(3)) : 0;
}

bool endsInQuotation(std::string_view text) {
    const std::size_t opening = text.rfind("“");
    return opening != npos && text.find("”", opening) == npos;
}

/// What stands in the gaps between the literals, or nothing where the text has another form.
std::optional<std::vector<std::string_view>> valuesIn(std::string_view text, const std::vector<std::string>& literals) {
    if (text.size() < literals.front().size() + literals.back().size() || !text.starts_with(literals.front()) ||
        !text.ends_with(literals.back())) {
        return std::nullopt;
    }
    text.remove_prefix(literals.front().size());
    text.remove_suffix(literals.back().size());
    std::vector<std::string_view> values;
    for (std::size_t index = 1; index < literals.size(); ++index) {
        const bool last = index + 1 == literals.size();
        const std::size_t end = last ? text.size() : text.find(literals[index]);
        // Only a quotation may hold the end of a sentence. Any other gap would swallow the sentence after it.
        const bool quoted = literals[index - 1].ends_with("“") || (text.starts_with("“") && text.ends_with("”"));
        if (end == npos || end == 0 || (!quoted && contains(text.substr(0, end), ". "))) {
            return std::nullopt;
        }
        values.push_back(text.substr(0, end));
        text.remove_prefix(last ? end : end + literals[index].size());
    }
    return values;
}

/// Chinese sets a name in Latin letters apart with a space, which a translation cannot know to write.
void appendSpaced(std::string& text, std::string_view more) {
    const auto isHan = [](std::string_view rest) { return rest >= "\u4E00" && rest < "\uA000"; };
    const auto isLatin = [](char byte) { return byte > ' ' && byte <= '~'; };
    if (!text.empty() && !more.empty() &&
        ((isLatin(text.back()) && isHan(more)) ||
         (text.size() >= 3 && isHan(std::string_view(text).substr(text.size() - 3)) && isLatin(more.front())))) {
        text += ' ';
    }
    text += more;
}

} // namespace

Phrasebook::Phrasebook(Entries entries) : entries_(std::move(entries)) {
    std::multimap<std::size_t, Form, std::greater<>> bySize;
    for (const auto& [key, translation] : entries_) {
        if (Cut english = cut(key); !english.gaps.empty()) {
            const std::size_t size = join(english.literals, "").size();
            bySize.emplace(size, Form{std::move(english), cut(translation)});
        }
    }
    for (auto& [size, form] : bySize) {
        forms_.push_back(std::move(form));
    }
}

const Phrasebook& Phrasebook::of(const std::string& code) {
    static std::mutex mutex;
    static std::map<std::string, Phrasebook> books;
    const std::scoped_lock lock(mutex);
    auto book = books.find(code);
    if (book == books.end()) {
        const std::string path = "phrases/" + code + ".json";
        const bool exists = std::ranges::count(resourcesIn("phrases"), path) > 0;
        book = books.emplace(code, exists ? nlohmann::json::parse(resource(path)).get<Entries>() : Entries()).first;
    }
    return book->second;
}

Phrasebook::Cut Phrasebook::cut(std::string_view text) {
    Cut parts;
    while (!text.empty()) {
        const std::size_t length = gapLength(text);
        if (length > 0) {
            parts.gaps.emplace_back(text.substr(0, length));
            parts.literals.emplace_back();
        } else {
            parts.literals.back() += text.front();
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return parts;
}

std::vector<std::string> Phrasebook::gapsIn(std::string_view text) {
    return cut(text).gaps;
}

std::optional<std::string> Phrasebook::find(std::string_view text) const {
    const auto entry = entries_.find(text);
    return entry == entries_.end() ? std::nullopt : std::optional(entry->second);
}

std::optional<std::string> Phrasebook::findMessage(std::string_view text) const {
    if (auto whole = find(text); whole || forms_.empty() || text.size() > longestMessage) {
        return whole;
    }
    // A finding that has no message of its own has its title and a full stop.
    if (auto title = text.ends_with('.') ? find(text.substr(0, text.size() - 1)) : std::nullopt) {
        return title;
    }
    // The last sentences are taken off first, since the first one is the one that quotes the bundle.
    std::string tail;
    const auto before = [&tail](const std::string& head) { return joinSentences({head, tail}); };
    for (std::size_t end = text.rfind(". "); end != npos && end > 0; end = text.rfind(". ", end - 1)) {
        const std::string_view head = text.substr(0, end + 1);
        if (const auto last = endsInQuotation(head) ? std::nullopt : phrase(text.substr(end + 2), 0)) {
            tail = before(*last);
            text = head;
        }
    }
    const auto first = phrase(text, 0);
    return first ? std::optional(before(*first)) : std::nullopt;
}

std::optional<std::string> Phrasebook::phrase(std::string_view text, int depth) const {
    if (auto whole = find(text); whole || depth > deepestPhrase) {
        return whole;
    }
    for (const Form& form : forms_) {
        // A form that is a part of a sentence must not take a whole one.
        if (text.ends_with('.') && form.english.literals.back().empty()) {
            continue;
        }
        if (const auto values = valuesIn(text, form.english.literals)) {
            if (auto result = filled(form, *values, depth)) {
                return result;
            }
        }
    }
    return std::nullopt;
}

std::optional<std::string> Phrasebook::filled(const Form& form, const std::vector<std::string_view>& values,
                                              int depth) const {
    std::string text = form.translation.literals.front();
    for (std::size_t index = 0; index < form.translation.gaps.size(); ++index) {
        const std::string& gap = form.translation.gaps[index];
        const auto source = std::ranges::find(form.english.gaps, gap);
        if (source == form.english.gaps.end()) {
            return std::nullopt;
        }
        const auto words = inGap(gap.front(), values[source - form.english.gaps.begin()], depth + 1);
        if (!words) {
            return std::nullopt;
        }
        appendSpaced(text, *words);
        appendSpaced(text, form.translation.literals[index + 1]);
    }
    return text;
}

std::optional<std::string> Phrasebook::inGap(char kind, std::string_view value, int depth) const {
    const bool isWord = !contains(value, " ");
    if (kind == '{' || (isWord && kind != '<')) {
        return std::string(value);
    }
    if (kind == '(') {
        std::vector<std::string> items;
        for (std::size_t start = 0; start <= value.size();) {
            const std::size_t end = std::min(value.find(", ", start), value.size());
            items.push_back(*inGap('[', value.substr(start, end - start), depth));
            start = end + 2;
        }
        return join(items, ", ");
    }
    auto inner = phrase(value, depth);
    return inner || (kind == '<' && !isWord) ? inner : std::string(value);
}

std::string translated(std::string_view text) {
    return Phrasebook::of(currentLanguage()).find(text).value_or(std::string(text));
}

std::string translatedMessage(std::string_view text) {
    return Phrasebook::of(currentLanguage()).findMessage(text).value_or(std::string(text));
}

std::string translatedValue(std::string_view text) {
    return contains(text, " ") ? translatedMessage(text) : std::string(text);
}

Finding translated(Finding finding) {
    finding.title = translated(finding.title);
    finding.category = translated(finding.category);
    if (finding.engine == ownEngine) {
        finding.message = translatedMessage(finding.message);
        finding.context = translatedMessage(finding.context);
        finding.subject = translatedValue(finding.subject);
    } else {
        finding.message = translated(finding.message);
    }
    return finding;
}

} // namespace assayer
