#pragma once

#include "core/rules/prose/reading.h"

namespace assayer::rules {

/// A phrase of the lexicon, a name, or an unknown word.
struct Term {
    Span span;
    Concepts thing;
    const Meaning* meaning = nullptr;
    TokenKind kind = TokenKind::Word;
    bool quoted = false;
};

/// Appends the frames of a sentence's terms, and adds the terms' concepts to the sentence. `recent` is the index of
/// the first earlier frame that a pronoun can refer to.
void extractFrames(std::span<const Term> terms, Sentence& sentence, std::vector<Frame>& frames, std::size_t recent);

} // namespace assayer::rules
