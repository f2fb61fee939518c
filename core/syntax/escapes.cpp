#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/syntax/payload_list.h"

#include <charconv>
#include <optional>

namespace assayer::syntax {
namespace {

struct Code {
    unsigned value = 0;
    std::size_t end = 0;
    bool byte = false; ///< It stands for a byte of UTF-8 rather than a character.
};

std::optional<Code> numberAt(std::string_view text, std::size_t offset, int base, std::size_t least, std::size_t most) {
    const std::string_view digits = text.substr(std::min(offset, text.size()), most);
    Code code;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), code.value, base);
    const auto count = static_cast<std::size_t>(end - digits.data());
    code.end = offset + count;
    code.byte = base == 8 || most == 2;
    return error == std::errc() && count >= least ? std::optional(code) : std::nullopt;
}

std::optional<Code> closedBy(std::string_view text, std::optional<Code> code, char closer) {
    if (code && ascii::at(text, code->end) == closer) {
        ++code->end;
    }
    return code;
}

std::optional<Code> escapeAt(std::string_view text, std::size_t offset) {
    const char second = ascii::at(text, offset + 1);
    const char third = ascii::at(text, offset + 2);
    switch (ascii::at(text, offset)) {
    case '%': return numberAt(text, offset + 1, 16, 2, 2);
    case '&':
        if (second != '#') {
            return std::nullopt;
        }
        return closedBy(text,
                        third == 'x' || third == 'X' ? numberAt(text, offset + 3, 16, 1, 6)
                                                     : numberAt(text, offset + 2, 10, 1, 7),
                        ';');
    case '\\':
        if (second == 'x') {
            return numberAt(text, offset + 2, 16, 2, 2);
        }
        if (second == 'u') {
            return third == '{' ? closedBy(text, numberAt(text, offset + 3, 16, 1, 6), '}')
                                : numberAt(text, offset + 2, 16, 4, 4);
        }
        return second == 'U' ? numberAt(text, offset + 2, 16, 8, 8) : numberAt(text, offset + 1, 8, 2, 3);
    default: return std::nullopt;
    }
}

bool isPlainLetter(const Code& code) {
    return code.value < 0x80 && ascii::isLetter(static_cast<char>(code.value));
}

std::string unescaped(std::string_view written) {
    std::string text;
    for (std::size_t offset = 0; offset < written.size();) {
        const auto code = escapeAt(written, offset);
        if (!code) {
            text += written[offset++];
            continue;
        }
        if (code->byte) {
            text += static_cast<char>(code->value);
        } else {
            appendCodePoint(text, code->value);
        }
        offset = code->end;
    }
    return text;
}

/// A letter needs no escape, so a string that escapes several is hiding its words. Each string is looked at once.
void findEscapedLetters(std::string_view text, char sign, PayloadList& list) {
    constexpr int enough = 3;
    const auto inString = [](char c) { return !ascii::isAnyOf(c, "\"'`\n<>"); };
    for (auto offset = text.find(sign); offset != npos; offset = text.find(sign, offset + 1)) {
        if (const auto first = escapeAt(text, offset); !first || !isPlainLetter(*first)) {
            continue;
        }
        Span span{offset, ascii::skipWhile(text, offset, inString)};
        while (span.begin > 0 && inString(text[span.begin - 1])) {
            --span.begin;
        }
        const std::string_view written = text.substr(span.begin, span.size());
        int letters = 0;
        for (auto at = written.find(sign); at != npos && letters < enough; at = written.find(sign, at + 1)) {
            const auto code = escapeAt(written, at);
            // The ends of a range in a regular expression hide nothing.
            const bool range = code && (ascii::at(written, at - 1) == '-' || ascii::at(written, code->end) == '-');
            letters += code && isPlainLetter(*code) && !range ? 1 : 0;
        }
        if (letters >= enough) {
            list.offer(span, "escapes", unescaped(written));
        }
        offset = span.end;
    }
}

std::optional<Code> characterCodeAt(std::string_view text, std::size_t offset) {
    const auto code =
        text.substr(offset).starts_with("0x") ? numberAt(text, offset + 2, 16, 1, 4) : numberAt(text, offset, 10, 1, 4);
    return code && code->value < 0x7F && (code->value >= ' ' || code->value == '\n') ? code : std::nullopt;
}

/// Where the next number stands after `, ` or `) + chr(` or `+[char]`.
std::size_t pastSeparator(std::string_view text, std::size_t offset) {
    const auto isGlue = [](char c) { return ascii::isSpace(c) || ascii::isAnyOf(c, ",+)&."); };
    offset = ascii::skipWhile(text.substr(0, offset + 16), offset, isGlue);
    for (const std::string_view call : {"chr(", "Chr(", "[char]"}) {
        if (text.substr(offset).starts_with(call)) {
            return offset + call.size();
        }
    }
    return offset;
}

/// Any table of small numbers would decode to something, so only those that are handed to a decoder count.
void findCharacterCodes(std::string_view text, PayloadList& list) {
    constexpr std::size_t shortest = 4;
    for (const std::string_view call :
         {"CharCode(", "CodePoint(", "chr(", "bytes([", "bytearray([", "Buffer.from([", "[char]", "[char[]]("}) {
        for (auto offset = text.find(call); offset != npos; offset = text.find(call, offset)) {
            Span span{offset, offset + call.size()};
            offset = ascii::skipWhile(text, span.end, ascii::isSpace);
            // The list of `chr(c) for c in [99, 117]` or `CharCode(...[99, 117])` stands a little further on.
            if (const auto bracket = text.substr(offset, 24).find('[');
                !ascii::isDigit(ascii::at(text, offset)) && bracket != npos) {
                offset += bracket + 1;
            }
            std::string spelled;
            while (const auto code = characterCodeAt(text, offset)) {
                spelled += static_cast<char>(code->value);
                span.end = code->end;
                offset = pastSeparator(text, code->end);
            }
            if (spelled.size() >= shortest) {
                list.offer(span, "character codes", std::move(spelled));
            }
        }
    }
}

} // namespace

void findEscapes(std::string_view text, PayloadList& list) {
    for (const char sign : {'\\', '%', '&'}) {
        findEscapedLetters(text, sign, list);
    }
    findCharacterCodes(text, list);
}

} // namespace assayer::syntax
