#include "core/model/strings.h"

#include "core/model/ascii.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>

namespace assayer {
namespace {

const std::uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = ascii::isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && ascii::isSpace(text.back())) {
        text.remove_suffix(1);
    }
    while (!text.empty() && ascii::isSpace(text.front())) {
        text.remove_prefix(1);
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string oneLine(std::string_view text, std::size_t limit) {
    std::string line;
    line.reserve(std::min(text.size(), limit));
    for (const char c : trimmed(text)) {
        if (!ascii::isSpace(c)) {
            line += c;
        } else if (line.back() != ' ') {
            line += ' ';
        }
        if (line.size() > limit) {
            while (limit > 0 && U8_IS_TRAIL(line[limit])) {
                --limit;
            }
            line.resize(limit);
            return line + "…";
        }
    }
    return line;
}

void appendSentence(std::string& text, std::string_view sentence) {
    const bool spaced = text.empty() || sentence.empty() ||
                        ascii::endsWithAny(text, {" ", "\n", "。", "！", "？", "。”", "！”", "？”", "。）"});
    text.append(spaced ? "" : " ").append(sentence);
}

std::string joinSentences(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences) {
        appendSentence(text, sentence);
    }
    return text;
}

char32_t nextCodePoint(std::string_view text, std::size_t& offset) {
    UChar32 codePoint = 0;
    U8_NEXT_OR_FFFD(bytesOf(text), offset, text.size(), codePoint); // NOLINT(bugprone-inc-dec-in-conditions)
    return static_cast<char32_t>(codePoint);
}

void appendCodePoint(std::string& text, char32_t codePoint) {
    const char32_t valid = codePoint > 0x10FFFF || U_IS_SURROGATE(codePoint) ? U'\uFFFD' : codePoint;
    std::array<char, U8_MAX_LENGTH> encoded{};
    std::size_t size = 0;
    U8_APPEND_UNSAFE(encoded, size, valid);
    // Appending a range is a call to the C library, which costs more than these few bytes.
    std::copy_n(encoded.begin(), size, std::back_inserter(text));
}

std::string sha256(std::string_view bytes) {
    sha256_ctx context{};
    sha256_init(&context);
    sha256_update(&context, bytes.size(), bytesOf(bytes));
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
    sha256_digest(&context, digest.size(), digest.data());
    std::string hex(2 * digest.size(), '\0');
    base16_encode_update(hex.data(), digest.size(), digest.data());
    return hex;
}

} // namespace assayer
