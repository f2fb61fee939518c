#pragma once

#include "core/model/location.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace assayer::rules {

enum class TokenKind : std::uint8_t {
    Word,
    Ideograph, ///< One character of a script that is written without spaces.
    Mark,      ///< Punctuation or a symbol.
    Name,      ///< A URL, an address, a path, a flag or a variable.
    Code,      ///< A code span, without its backticks.
};

struct Token {
    Span span;
    /// Of its letters, whatever their case, accents, width or look-alike script, and without invisible characters.
    std::uint64_t hash = 0;
    std::uint64_t stem = 0; ///< The same of a word's first five letters.
    TokenKind kind = TokenKind::Word;
    bool quoted = false;
    bool adverb = false; ///< It ends in "ly" or "mente".
    bool last = false;   ///< It ends a sentence.
};

/// Appends the tokens of `span`, which is prose with inline Markdown.
void tokenise(std::string_view text, Span span, std::vector<Token>& tokens);

/// The ASCII letter or digit that a character stands for, in lower case, or 0.
char plainLetter(char32_t codePoint);

} // namespace assayer::rules
