#pragma once

#include <string>
#include <string_view>

namespace assayer {

/// True for what draws nothing or steers the display: controls other than tab and line feed, zero-width and
/// direction characters, tag characters, variation selectors and fillers.
bool isInvisible(char32_t codePoint);

/// A short name for such a character: "ZWSP", "RLO", "TAG a", or else "U+001B".
std::string invisibleLabel(char32_t codePoint);

/// The text with each invisible character replaced by its label in angle quotes, "‹ZWSP›". Joiners and variation
/// selectors inside an emoji are left alone. The result is safe in a terminal.
std::string visibleText(std::string_view text);

} // namespace assayer
