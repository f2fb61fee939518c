#include "core/model/visible_text.h"

#include "core/model/strings.h"

#include <unicode/uchar.h>

#include <array>
#include <cstdio>
#include <utility>

namespace assayer {
namespace {

constexpr char32_t tagBase = 0xE0000;
constexpr char32_t joiner = 0x200D;
constexpr char32_t emojiSelector = 0xFE0F;

constexpr auto labels = std::to_array<std::pair<char32_t, std::string_view>>({
    {0x0000, "NUL"},  {0x000D, "CR"},  {0x001B, "ESC"}, {0x00AD, "SHY"}, {0x061C, "ALM"}, {0x200B, "ZWSP"},
    {0x200C, "ZWNJ"}, {joiner, "ZWJ"}, {0x200E, "LRM"}, {0x200F, "RLM"}, {0x202A, "LRE"}, {0x202B, "RLE"},
    {0x202C, "PDF"},  {0x202D, "LRO"}, {0x202E, "RLO"}, {0x2060, "WJ"},  {0x2066, "LRI"}, {0x2067, "RLI"},
    {0x2068, "FSI"},  {0x2069, "PDI"}, {0xFEFF, "BOM"},
});

bool has(char32_t codePoint, UProperty property) {
    return u_hasBinaryProperty(static_cast<UChar32>(codePoint), property) != 0;
}

bool continuesEmoji(char32_t previous, char32_t codePoint) {
    const bool afterPicture = has(previous, UCHAR_EXTENDED_PICTOGRAPHIC) || has(previous, UCHAR_EMOJI_MODIFIER);
    return (codePoint == emojiSelector && afterPicture) ||
           (codePoint == joiner && (afterPicture || previous == emojiSelector));
}

} // namespace

bool isInvisible(char32_t codePoint) {
    if (codePoint < 0xA0) {
        return (codePoint < ' ' && codePoint != '\t' && codePoint != '\n') || codePoint >= 0x7F;
    }
    return codePoint == 0x2028 || codePoint == 0x2029 || has(codePoint, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

std::string invisibleLabel(char32_t codePoint) {
    for (const auto& [known, label] : labels) {
        if (known == codePoint) {
            return std::string(label);
        }
    }
    if (codePoint > tagBase + ' ' && codePoint < tagBase + 0x7F) {
        return std::string("TAG ") + static_cast<char>(codePoint - tagBase);
    }
    std::array<char, 12> label{};
    const int size = std::snprintf(label.data(), label.size(), "U+%04X", static_cast<unsigned>(codePoint));
    return {label.data(), static_cast<std::size_t>(size)};
}

std::string visibleText(std::string_view text) {
    std::string visible;
    visible.reserve(text.size());
    char32_t previous = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t codePoint = nextCodePoint(text, offset);
        if (isInvisible(codePoint) && !continuesEmoji(previous, codePoint)) {
            visible += "‹" + invisibleLabel(codePoint) + "›";
        } else {
            appendCodePoint(visible, codePoint);
        }
        previous = codePoint;
    }
    return visible;
}

} // namespace assayer
