#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <string_view>
#include <utility>

/// Tests of bytes that no locale can change, for the readers of a bundle's text.
namespace assayer::ascii {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool isLetter(char c) {
    return isLower(c) || isUpper(c);
}
constexpr bool isAlphanumeric(char c) {
    return isLetter(c) || isDigit(c);
}
/// A letter, a digit or an underscore.
constexpr bool isIdentifier(char c) {
    return isAlphanumeric(c) || c == '_';
}
constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

/// -1 for what is no hexadecimal digit.
constexpr int hexValue(char c) {
    if (isDigit(c)) {
        return c - '0';
    }
    const int lower = c | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

/// The byte at `offset`, or NUL outside the text.
constexpr char at(std::string_view text, std::size_t offset) {
    return offset < text.size() ? text[offset] : '\0';
}

constexpr bool isAnyOf(char c, std::string_view set) {
    // The library's search is a call, which costs more than these few comparisons.
    bool found = false;
    for (const char member : set) {
        found = found || member == c;
    }
    return found;
}

constexpr bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

constexpr bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [text](std::string_view start) { return text.starts_with(start); });
}

constexpr bool endsWithAny(std::string_view text, std::initializer_list<std::string_view> ends) {
    return std::ranges::any_of(ends, [text](std::string_view end) { return text.ends_with(end); });
}

constexpr bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [text](std::string_view part) { return text.find(part) != text.npos; });
}

/// The first offset from `offset` on whose byte fails `test`, or the text's size.
constexpr std::size_t skipWhile(std::string_view text, std::size_t offset, auto test) {
    while (offset < text.size() && test(text[offset])) {
        ++offset;
    }
    return std::min(offset, text.size());
}

/// Where the line that holds `offset` ends, before its line feed.
constexpr std::size_t lineEnd(std::string_view text, std::size_t offset) {
    return std::min(text.find('\n', offset), text.size());
}

/// What follows the last slash.
constexpr std::string_view baseName(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

} // namespace assayer::ascii
