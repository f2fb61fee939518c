#include "core/bundle/field_list.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

namespace assayer::bundle {
namespace {

constexpr std::size_t none = std::string_view::npos;

std::optional<char32_t> readHex(std::string_view text, std::size_t& offset, std::size_t digits) {
    char32_t value = 0;
    for (std::size_t index = 0; index < digits; ++index) {
        const int digit = ascii::hexValue(ascii::at(text, offset + index));
        if (digit < 0) {
            return std::nullopt;
        }
        value = (value << 4U) | static_cast<char32_t>(digit);
    }
    offset += digits;
    return value;
}

/// `offset` stands after the backslash.
void readEscape(std::string_view text, std::size_t& offset, std::string& value) {
    constexpr std::string_view letters = "ntrbfv0";
    constexpr std::string_view meanings("\n\t\r\b\f\v\0", letters.size());
    const char letter = text[offset++];
    if (letter == 'u' || letter == 'x') {
        std::optional<char32_t> codePoint = readHex(text, offset, letter == 'u' ? 4 : 2);
        if (codePoint >= 0xD800U && codePoint < 0xDC00U && text.substr(offset).starts_with("\\u")) {
            std::size_t next = offset + 2;
            if (const auto low = readHex(text, next, 4); low >= 0xDC00U && low < 0xE000U) {
                codePoint = 0x10000 + ((*codePoint - 0xD800) << 10U) + (*low - 0xDC00);
                offset = next;
            }
        }
        appendCodePoint(value, codePoint.value_or(static_cast<char32_t>(letter)));
    } else if (const auto index = letters.find(letter); index != none) {
        value += meanings[index];
    } else if (letter != '\n') {
        value += letter;
    }
}

/// No library gives the places of values, reads JSON5 and goes on after an error; agents do the last two.
class JsonReader {
public:
    JsonReader(std::string_view text, std::size_t offset, FieldList& fields)
        : text_(text), offset_(offset), fields_(fields) {}

    std::size_t offset() const { return offset_; }

    void value(std::size_t key) {
        skipBlanks();
        const char first = peek();
        if (first != '{' && first != '[') {
            scalar(key);
        } else if (fields_.refusesDepth()) {
            skipCollection();
        } else {
            ++offset_;
            members(first == '{');
        }
    }

private:
    struct Token {
        std::string value;
        Span inner;
        bool quoted = false;
    };

    char peek() const { return ascii::at(text_, offset_); }
    bool atQuote() const { return peek() == '"' || peek() == '\''; }

    void skipBlanks() {
        for (;;) {
            offset_ = ascii::skipWhile(text_, offset_, ascii::isSpace);
            const char next = ascii::at(text_, offset_ + 1);
            if (peek() == '#' || (peek() == '/' && next == '/')) {
                offset_ = ascii::lineEnd(text_, offset_);
            } else if (peek() == '/' && next == '*') {
                offset_ = std::min(text_.find("*/", offset_ + 2), text_.size() - 2) + 2;
            } else {
                return;
            }
        }
    }

    Token token(std::string_view stops) {
        const std::size_t begin = offset_;
        if (atQuote()) {
            std::string value = readQuoted(text_, offset_);
            const bool closed = offset_ > begin + 1 && text_[offset_ - 1] == text_[begin];
            return {std::move(value), {begin + 1, offset_ - (closed ? 1 : 0)}, true};
        }
        while (offset_ < text_.size() && !ascii::isAnyOf(peek(), stops) &&
               !ascii::startsWithAny(text_.substr(offset_), {" //", " /*"})) {
            ++offset_;
        }
        const std::string_view word = trimmed(text_.substr(begin, offset_ - begin));
        return {std::string(word), {begin, begin + word.size()}};
    }

    void scalar(std::size_t key) {
        const std::size_t begin = offset_;
        Token read = token(",]}{[\n");
        if (fields_.depth() > 0 && (read.quoted || (!read.value.empty() && read.value != "null"))) {
            fields_.add(std::move(read.value), {std::min(key, begin), read.quoted ? offset_ : read.inner.end},
                        read.inner);
        }
    }

    void members(bool object) {
        for (std::size_t index = 0; !fields_.full();) {
            skipBlanks();
            if (offset_ >= text_.size()) {
                return;
            }
            const std::size_t begin = offset_;
            if (peek() == '}' || peek() == ']') {
                ++offset_;
                return;
            }
            if (peek() != ',') {
                fields_.enter(object ? token(":,]}{[\n").value : std::to_string(index++));
                skipBlanks();
                offset_ += object && peek() == ':' ? 1 : 0;
                value(object ? begin : none);
                fields_.leave();
            }
            offset_ = std::max(offset_, begin + 1);
        }
    }

    void skipCollection() {
        std::size_t open = 0;
        do {
            if (atQuote()) {
                readQuoted(text_, offset_);
                continue;
            }
            open += peek() == '{' || peek() == '[' ? 1 : 0;
            open -= peek() == '}' || peek() == ']' ? 1 : 0;
            ++offset_;
        } while (open > 0 && offset_ < text_.size());
    }

    std::string_view text_;
    std::size_t offset_;
    FieldList& fields_;
};

} // namespace

std::string readQuoted(std::string_view text, std::size_t& offset) {
    const char quote = text[offset++];
    std::string value;
    for (;;) {
        const std::size_t stop =
            ascii::skipWhile(text, offset, [quote](char c) { return c != quote && c != '\\' && c != '\n'; });
        value.append(text.substr(offset, stop - offset));
        offset = stop;
        if (offset == text.size() || text[offset] == '\n') {
            return value;
        }
        ++offset;
        if (text[stop] == quote || offset == text.size()) {
            return value;
        }
        readEscape(text, offset, value);
    }
}

std::size_t readJsonValue(std::string_view text, std::size_t offset, std::size_t key, FieldList& fields) {
    JsonReader reader(text, offset, fields);
    reader.value(key);
    return reader.offset();
}

} // namespace assayer::bundle
