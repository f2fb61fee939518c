#pragma once

#include "core/model/location.h"

#include <string_view>
#include <vector>

namespace assayer::audit {

struct WordDiff {
    std::vector<Span> removed; ///< In the earlier text.
    std::vector<Span> added;   ///< In the later text.
};

/// The runs of words in which two texts differ. Blanks and line ends do not count, so a paragraph that was only
/// rewrapped has none. In scripts without blanks, each character is a word.
WordDiff diffWords(std::string_view before, std::string_view after);

} // namespace assayer::audit
