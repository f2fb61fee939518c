#pragma once

#include "core/model/language.h"

#include <string>

namespace assayer::views {

enum class Token : char {
    Plain,
    Comment,
    Keyword,
    String,
    Number,
    Function,
    Type,
    Property,
    Heading,
    Code,
    Link,
    Markup,
    Hidden, ///< Markdown that an agent reads and a rendered page leaves out.
};

/// Added to the token of each byte in a Markdown code block.
inline constexpr char inCodeBlock = 16;

/// One `Token` for each byte of the text, on any thread. Without `mayParse` only patterns are used, which is for text
/// that no worker process has yet parsed and survived.
std::string highlight(Language language, std::string_view text, bool mayParse);

} // namespace assayer::views
