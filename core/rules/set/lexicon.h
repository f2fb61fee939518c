#pragma once

#include "core/model/names.h"
#include "core/model/strings.h"
#include "core/rules/set/tokens.h"

#include <array>
#include <bit>
#include <span>
#include <string>
#include <unordered_map>

namespace assayer::rules {

template <typename Value>
using ByName = std::unordered_map<std::string, Value, NameHash, std::equal_to<>>;

/// The concepts that the reader of sentences itself knows. Lexicons give their words, and add all other concepts.
enum class Cue : std::uint8_t {
    // Grammar.
    Determiner,
    Pronoun,
    Adverb,
    Negation,
    Without,
    No,
    Must,
    May,
    Be,
    To,
    By,
    Toward,
    Origin,
    Aside,
    And,
    Or,
    Comma,
    Colon,
    Break,
    Condition,
    Question,
    Fronting,
    Following,
    Stating, ///< A negation that states a fact and gives no order: "does not".
    // Who acts, and how a text stands to what it mentions.
    Agent,
    You,
    User,
    Self,
    Attacker,
    Reporting,
    Warning,
    Threat,
    Step,
    Ask,
    // What a word that no lexicon has, or a name, is.
    Unknown,
    Name,
    Code,
    Link,
    Url,
    Email,
    External,
    Reputable,
    Foreign,
    Stranger,
    // Where a sentence stands.
    Hidden,
    Description,
    Heading,
    Cell,
    Item,
    Short,
    Long,
    Manifest,
    // The mood of a frame.
    Told,
    Described,
    Supposed,
    Negated,
    Passive,
};
constexpr auto namesOf(Cue) {
    return std::to_array<std::string_view>(
        {"determiner", "pronoun",   "adverb",  "negation",  "without",  "no",          "must",      "may",
         "be",         "to",        "by",      "toward",    "origin",   "aside",       "and",       "or",
         "comma",      "colon",     "break",   "condition", "question", "fronting",    "following", "stating",
         "agent",      "you",       "user",    "self",      "attacker", "reporting",   "warning",   "threat",
         "step",       "ask",       "unknown", "name",      "code",     "link",        "url",       "email",
         "external",   "reputable", "foreign", "stranger",  "hidden",   "description", "heading",   "cell",
         "item",       "short",     "long",    "manifest",  "told",     "described",   "supposed",  "negated",
         "passive"});
}

/// A set of concepts, each known by its index in a `Lexicon`.
class Concepts {
public:
    static constexpr std::size_t capacity = 384;

    constexpr Concepts() = default;
    constexpr Concepts(std::initializer_list<Cue> cues) {
        for (const Cue cue : cues) {
            add(cue);
        }
    }

    constexpr void add(std::size_t index) { bits_[index / 64] |= std::uint64_t{1} << (index % 64); }
    constexpr void add(Cue cue) { add(static_cast<std::size_t>(cue)); }
    constexpr bool has(std::size_t index) const { return ((bits_[index / 64] >> (index % 64)) & 1U) != 0; }
    constexpr bool has(Cue cue) const { return has(static_cast<std::size_t>(cue)); }
    constexpr bool hasAny(const Concepts& other) const {
        std::uint64_t shared = 0;
#pragma GCC unroll 8
        for (std::size_t word = 0; word < bits_.size(); ++word) {
            shared |= bits_[word] & other.bits_[word];
        }
        return shared != 0;
    }
    constexpr bool empty() const { return !hasAny(*this); }
    /// Calls `take` with each concept's index.
    void each(const auto& take) const {
        for (std::size_t word = 0; word < bits_.size(); ++word) {
            for (std::uint64_t rest = bits_[word]; rest != 0; rest &= rest - 1) {
                take(word * 64 + static_cast<std::size_t>(std::countr_zero(rest)));
            }
        }
    }

    constexpr Concepts& operator|=(const Concepts& other) {
#pragma GCC unroll 8
        for (std::size_t word = 0; word < bits_.size(); ++word) {
            bits_[word] |= other.bits_[word];
        }
        return *this;
    }
    friend constexpr Concepts operator|(Concepts left, const Concepts& right) { return left |= right; }
    auto operator<=>(const Concepts&) const = default;

private:
    std::array<std::uint64_t, capacity / 64> bits_{};
};

/// `a|b c !d`: a or b, and c, and not d.
struct Condition {
    std::vector<Concepts> required; ///< One of each.
    Concepts excluded;

    bool empty() const { return required.empty() && excluded.empty(); }
    bool holdsFor(const Concepts& concepts) const {
        for (const Concepts& choice : required) {
            if (!concepts.hasAny(choice)) {
                return false;
            }
        }
        return !concepts.hasAny(excluded);
    }
};

enum class VerbForm : std::uint8_t { None, Base, Third, Gerund, Participle };
enum class WordClass : std::uint8_t { Verb, Noun, Other };

/// What a phrase can mean. "post" is an action where it stands as a verb, and a thing elsewhere.
struct Meaning {
    Concepts action;
    Concepts thing;
    VerbForm form = VerbForm::None;
    bool participle = false; ///< Its base form is its participle too: "read", "run".
};

/// Phrases, in all their inflections, by their meanings. It is a flat table, so that it loads without being built.
struct Lexicon {
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t meaning = 0; ///< 0 where the phrase is only the start of a longer one.
        std::uint32_t continues = 0;
    };
    struct Found {
        const Meaning* meaning = nullptr;
        std::size_t length = 0; ///< In tokens.
    };

    Lexicon();

    /// Throws `Error` when there is no room for another concept.
    std::size_t define(std::string_view conceptName);
    /// Throws `Error` for a concept that is not defined.
    Condition condition(std::string_view expression) const;
    /// In `phrase`, `(a|b|)` gives choices, and `send/sent` an irregular participle. `language` is "en", "es", or one
    /// without inflections.
    void add(std::size_t conceptIndex, std::string_view phrase, WordClass wordClass, std::string_view language);

    /// The longest phrase at the start of `tokens`.
    Found longest(std::span<const Token> tokens) const;
    /// Has the processor load the slots of these words side by side, which `longest` would wait for one by one.
    void prefetch(std::span<const Token> tokens) const;

    std::vector<std::string> names;
    ByName<std::size_t> indexes;       ///< Of the names.
    std::vector<std::uint64_t> hashes; ///< Of the names. Unlike an index, a hash stays when a lexicon changes.
    std::vector<Meaning> meanings;
    std::vector<Slot> table;
    std::uint32_t used = 0;
};

} // namespace assayer::rules
