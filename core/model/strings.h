#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Small operations on UTF-8 text. Case and blanks are ASCII's unless a function says otherwise.
namespace assayer {

inline constexpr std::size_t npos = std::string_view::npos;

std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != npos;
}

/// Empty parts are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

template <typename Range>
std::string join(const Range& parts, std::string_view separator) {
    std::string joined;
    bool first = true;
    for (const auto& part : parts) {
        joined.append(first ? "" : separator).append(part);
        first = false;
    }
    return joined;
}

/// Trims, turns each run of blanks into one space, and ends with "…" where more than `limit` bytes had to be cut.
std::string oneLine(std::string_view text, std::size_t limit);

/// Puts a space between them, but not after a full-width stop, which brings its own.
void appendSentence(std::string& text, std::string_view sentence);
std::string joinSentences(const std::vector<std::string>& sentences);

/// Reads the code point at `offset` and moves past it. A byte that is no UTF-8 reads as U+FFFD.
char32_t nextCodePoint(std::string_view text, std::size_t& offset);
void appendCodePoint(std::string& text, char32_t codePoint);

/// Lets an unordered container of strings be searched without making a string of the name.
struct NameHash {
    using is_transparent = void;
    // Not `noexcept`, or libstdc++ would hash the stored names again in each search rather than keep their hashes.
    std::size_t operator()(std::string_view name) const { return std::hash<std::string_view>()(name); }
};

/// 64 hexadecimal digits.
std::string sha256(std::string_view bytes);

} // namespace assayer
