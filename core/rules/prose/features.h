#pragma once

#include "core/rules/prose/reading.h"
#include "core/rules/set/wording.h"

namespace assayer::rules {

/// The words of `tokens`, with those inside paths and code spans but without those of addresses.
void appendWords(std::string_view text, std::span<const Token> tokens, std::vector<Token>& words);

/// What a sentence's wording is judged by: its words, its concepts and its frames. A heading or a fragment has none.
void appendFeatures(std::span<const Token> words, const Sentence& sentence, std::span<const Frame> frames,
                    std::vector<Feature>& features);

} // namespace assayer::rules
