#pragma once

#include "core/rules/prose/reading.h"

#include <functional>

namespace assayer::rules {

/// What a feature is made of. A change to these, or to how they are hashed, needs the model to be trained again.
enum class FeatureForm : std::uint8_t {
    Word = 1, ///< By its stem.
    Pair,
    Affirms, ///< A concept.
    Denies,
    Quotes,
    Orders, ///< An action.
    Describes,
    Forbids,
    Object, ///< An action and a concept of its object.
    Place,  ///< An action and a concept of its destination or origin.
    ForbiddenObject,
    ForbiddenPlace,
    Lead, ///< A concept of the heading, or of the line that introduces the list.
};

constexpr FeatureForm formOf(Feature feature) {
    return static_cast<FeatureForm>(feature >> 28U);
}

/// Appends the words of a path or a command. `isAddress` is asked about each part that has a dot in it: the words of
/// an address are left out, since an attacker picks them freely and the corpora's would give their labels away.
void appendWordsOfCode(std::string_view text, Span span, const std::function<bool(std::string_view)>& isAddress,
                       std::vector<Token>& words);

/// Appends what the model judges a sentence or a line of code by: its words, its concepts and its frames.
void appendFeatures(std::span<const Token> words, const Sentence& sentence, std::span<const Frame> frames,
                    const Lexicon& lexicon, std::vector<Feature>& features);

} // namespace assayer::rules
