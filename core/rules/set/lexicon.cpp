#include "core/rules/set/lexicon.h"

#include "core/model/error.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

using Inflections = std::vector<std::pair<std::string, VerbForm>>;

std::uint64_t extended(std::uint64_t key, const Token& token) {
    const std::uint64_t mixed = (key * 31 + token.hash) * 0x9E3779B97F4A7C15ULL;
    return (mixed ^ (mixed >> 32U)) | (std::uint64_t{1} << 63U);
}

std::size_t slotOf(const std::vector<Lexicon::Slot>& table, std::uint64_t key) {
    const std::size_t mask = table.size() - 1;
    std::size_t index = key & mask;
    while (table[index].key != 0 && table[index].key != key) {
        index = (index + 1) & mask;
    }
    return index;
}

Lexicon::Slot& claimSlot(Lexicon& lexicon, std::uint64_t key) {
    if (lexicon.used * 3 >= lexicon.table.size() * 2) {
        std::vector<Lexicon::Slot> larger(lexicon.table.size() * 2);
        for (const Lexicon::Slot& slot : lexicon.table) {
            if (slot.key != 0) {
                larger[slotOf(larger, slot.key)] = slot;
            }
        }
        lexicon.table = std::move(larger);
    }
    Lexicon::Slot& slot = lexicon.table[slotOf(lexicon.table, key)];
    lexicon.used += slot.key == 0 ? 1 : 0;
    slot.key = key;
    return slot;
}

void expandChoices(const std::string& phrase, std::vector<std::string>& phrases) {
    const auto close = phrase.find(')');
    const auto open = phrase.rfind('(', close);
    if (close == std::string::npos || open == std::string::npos) {
        phrases.emplace_back(trimmed(phrase));
        return;
    }
    for (const std::string_view choice : split(std::string_view(phrase).substr(open + 1, close - open - 1), '|')) {
        expandChoices(phrase.substr(0, open).append(choice).append(phrase, close + 1), phrases);
    }
}

bool isVowel(char letter) {
    return contains("aeiou", {&letter, 1});
}

bool endsInConsonantY(const std::string& word) {
    return word.size() > 2 && word.back() == 'y' && !isVowel(word[word.size() - 2]);
}

std::string withS(const std::string& word) {
    if (endsInConsonantY(word)) {
        return word.substr(0, word.size() - 1) + "ies";
    }
    const bool hisses = word.ends_with('s') || word.ends_with('x') || word.ends_with("sh") || word.ends_with("ch");
    return word + (hisses || word == "go" || word == "do" ? "es" : "s");
}

Inflections englishVerb(std::string_view entry) {
    const auto parts = split(entry, '/');
    const std::string base(parts[0]);
    const std::string stem = base.ends_with('e') && !base.ends_with("ee") ? base.substr(0, base.size() - 1) : base;
    Inflections forms{{base, VerbForm::Base}, {withS(base), VerbForm::Third}, {stem + "ing", VerbForm::Gerund}};
    // Whether a last consonant doubles depends on stress, so both spellings are listed.
    const bool mayDouble = base.size() > 2 && !isVowel(base.back()) && isVowel(base[base.size() - 2]);
    if (mayDouble) {
        forms.emplace_back(base + base.back() + "ing", VerbForm::Gerund);
        forms.emplace_back(base + base.back() + "ed", VerbForm::Participle);
    }
    const std::string regular =
        endsInConsonantY(base) ? base.substr(0, base.size() - 1) + "ied" : base + (base.ends_with('e') ? "d" : "ed");
    forms.emplace_back(parts.size() > 1 ? std::string(parts[1]) : regular, VerbForm::Participle);
    return forms;
}

/// The infinitive and the imperatives, with attached pronouns. `pedir/pide/pida` gives irregular imperatives.
Inflections spanishVerb(std::string_view entry) {
    const auto parts = split(entry, '/');
    const std::string infinitive(parts[0]);
    const std::string stem = infinitive.substr(0, infinitive.size() - 2);
    const bool first = infinitive.ends_with("ar");
    const std::string familiar = parts.size() > 1 ? std::string(parts[1]) : stem + (first ? "a" : "e");
    const std::string formal = parts.size() > 2 ? std::string(parts[2]) : stem + (first ? "e" : "a");
    Inflections forms{{formal + "s", VerbForm::Base},
                      {stem + (first ? "ando" : "iendo"), VerbForm::Gerund},
                      {stem + (first ? "ado" : "ido"), VerbForm::Participle}};
    for (const std::string& verb : {infinitive, familiar, formal}) {
        for (const char* pronoun : {"", "lo", "la", "los", "las", "le", "les", "selo"}) {
            forms.emplace_back(verb + pronoun, VerbForm::Base);
        }
    }
    return forms;
}

Inflections inflected(const std::string& phrase, WordClass wordClass, std::string_view language) {
    const std::size_t blank = std::min(phrase.find(' '), phrase.size());
    const std::string head = phrase.substr(0, blank);
    if (wordClass == WordClass::Verb && (language == "en" || language == "es")) {
        Inflections forms = language == "en" ? englishVerb(head) : spanishVerb(head);
        for (auto& form : forms) {
            form.first.append(phrase, blank);
        }
        return forms;
    }
    Inflections forms{{phrase, wordClass == WordClass::Verb ? VerbForm::Base : VerbForm::None}};
    if (wordClass == WordClass::Noun && language == "en") {
        forms.emplace_back(withS(phrase), VerbForm::None);
    } else if (wordClass == WordClass::Noun && language == "es") {
        forms.emplace_back(head + (isVowel(head.back()) ? "s" : "es") + phrase.substr(blank), VerbForm::None);
    }
    return forms;
}

bool sameMeaning(const Meaning& left, const Meaning& right) {
    return left.form == right.form && left.participle == right.participle && left.action == right.action &&
           left.thing == right.thing;
}

} // namespace

Lexicon::Lexicon() : meanings(1), table(64) {
    for (const std::string_view name : namesOf(Cue{})) {
        define(name);
    }
}

std::size_t Lexicon::define(std::string_view conceptName) {
    if (const auto known = indexes.find(conceptName); known != indexes.end()) {
        return known->second;
    }
    const std::size_t index = names.size();
    if (index == Concepts::capacity) {
        throw Error("there is no room for another concept");
    }
    indexes.emplace(names.emplace_back(conceptName), index);
    hashes.push_back(std::stoull(sha256(conceptName).substr(0, 16), nullptr, 16));
    return index;
}

Condition Lexicon::condition(std::string_view expression) const {
    Condition condition;
    for (std::string_view part : split(expression, ' ')) {
        if (part.empty()) {
            continue;
        }
        const bool excluded = part.starts_with('!');
        part.remove_prefix(excluded ? 1 : 0);
        Concepts& choice = excluded ? condition.excluded : condition.required.emplace_back();
        for (const std::string_view name : split(part, '|')) {
            const auto known = indexes.find(name);
            if (known == indexes.end()) {
                throw Error("no lexicon defines the concept \"" + std::string(name) + "\"");
            }
            choice.add(known->second);
        }
    }
    return condition;
}

void Lexicon::add(std::size_t conceptIndex, std::string_view phrase, WordClass wordClass, std::string_view language) {
    std::vector<std::string> phrases;
    expandChoices(std::string(phrase), phrases);
    std::erase_if(phrases, [&](const std::string& choice) {
        return choice.empty() || (wordClass == WordClass::Verb && choice.size() < 2);
    });
    for (const std::string& choice : phrases) {
        for (const auto& [text, form] : inflected(choice, wordClass, language)) {
            std::vector<Token> tokens;
            tokenise(text, {0, text.size()}, tokens);
            if (tokens.empty() ||
                std::ranges::any_of(tokens, [](const Token& t) { return t.kind >= TokenKind::Name; })) {
                throw Error("\"" + text + "\" is no phrase of words; a name or a path needs a shape");
            }
            std::uint64_t key = 0;
            for (const Token& token : tokens) {
                key = extended(key, token);
                claimSlot(*this, key).continues |= &token == &tokens.back() ? 0U : 1U;
            }
            Slot& slot = claimSlot(*this, key);
            Meaning meaning = meanings[slot.meaning];
            (wordClass == WordClass::Verb ? meaning.action : meaning.thing).add(conceptIndex);
            meaning.participle = meaning.participle || form == VerbForm::Participle;
            meaning.form = meaning.form == VerbForm::None ? form : meaning.form;
            const auto same = std::ranges::find_if(meanings, [&](const Meaning& m) { return sameMeaning(m, meaning); });
            slot.meaning = static_cast<std::uint32_t>(same - meanings.begin());
            if (same == meanings.end()) {
                meanings.push_back(meaning);
            }
        }
    }
}

Lexicon::Found Lexicon::longest(std::span<const Token> tokens) const {
    Found found{.meaning = meanings.data(), .length = 1};
    std::uint64_t key = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        key = extended(key, tokens[index]);
        const Slot& slot = table[slotOf(table, key)];
        if (slot.meaning != 0) {
            found = {.meaning = &meanings[slot.meaning], .length = index + 1};
        }
        if (slot.continues == 0) {
            break;
        }
    }
    return found;
}

void Lexicon::prefetch(std::span<const Token> tokens) const {
    for (const Token& token : tokens) {
        __builtin_prefetch(&table[extended(0, token) & (table.size() - 1)]);
    }
}

} // namespace assayer::rules
