#include "core/bundle/encoding.h"

#include "core/bundle/ascii.h"
#include "core/model/strings.h"

#include <unicode/normalizer2.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <cstdint>
#include <cstring>

namespace assayer::bundle {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t sampleSize = 8192;

struct Utf8Census {
    std::size_t valid = 0; ///< Sequences of more than one byte.
    std::size_t invalid = 0;
};

Utf8Census censusOf(std::string_view text) {
    constexpr std::uint64_t highBits = 0x8080'8080'8080'8080;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    Utf8Census census;
    for (std::size_t offset = 0; offset < text.size();) {
        std::uint64_t word = highBits;
        if (offset + sizeof word <= text.size()) {
            std::memcpy(&word, bytes + offset, sizeof word);
        }
        if ((word & highBits) == 0) {
            offset += sizeof word;
            continue;
        }
        UChar32 codePoint = 0;
        U8_NEXT(bytes, offset, text.size(), codePoint); // NOLINT(bugprone-inc-dec-in-conditions)
        census.invalid += codePoint < 0 ? 1 : 0;
        census.valid += codePoint >= 0x80 ? 1 : 0;
    }
    return census;
}

std::string utf8Of(const icu::UnicodeString& text) {
    std::string utf8;
    return text.toUTF8String(utf8);
}

icu::UnicodeString unicodeOf(std::string_view bytes, const char* encoding) {
    return {bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding};
}

struct WideEncoding {
    const char* name = nullptr;
    std::size_t markSize = 0;
};

WideEncoding wideEncodingOf(std::string_view bytes) {
    const std::string_view sample = bytes.substr(0, sampleSize);
    std::array<std::size_t, 2> zeros{};
    for (auto offset = sample.find('\0'); offset != std::string_view::npos; offset = sample.find('\0', offset + 1)) {
        ++zeros[offset % 2];
    }
    // A shell skips a false mark in front of plain ASCII, which would read here as harmless ideographs.
    const std::string_view afterMark = sample.substr(std::min<std::size_t>(2, sample.size()));
    if (!afterMark.empty() && (zeros[0] + zeros[1]) * 200 < sample.size() && isUtf8(afterMark)) {
        return {};
    }
    for (const auto& [mark, name] : {std::pair{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                     {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                     {"\xFF\xFE"sv, "UTF-16LE"},
                                     {"\xFE\xFF"sv, "UTF-16BE"}}) {
        if (bytes.starts_with(mark)) {
            return {name, mark.size()};
        }
    }
    if (std::max(zeros[0], zeros[1]) * 3 > sample.size() && std::min(zeros[0], zeros[1]) * 50 < sample.size()) {
        return {zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE", 0};
    }
    return {};
}

bool fewControls(std::string_view sample) {
    const auto controls = std::ranges::count_if(
        sample, [](char c) { return ascii::isAscii(c) && c < ' ' && !ascii::isSpace(c) && c != '\x1B'; });
    return static_cast<std::size_t>(controls) * 50 <= sample.size();
}

/// Only the lines with other bytes than ASCII are shown to the detector: English around them would mislead it.
std::string legacySample(std::string_view bytes) {
    std::string sample;
    for (std::size_t begin = 0; begin < bytes.size() && sample.size() < sampleSize;) {
        const std::string_view line = bytes.substr(begin, ascii::lineEnd(bytes, begin) - begin);
        if (!std::ranges::all_of(line, ascii::isAscii)) {
            sample.append(line.substr(0, sampleSize)).append("\n");
        }
        begin += line.size() + 1;
    }
    return sample;
}

std::string legacyEncodingOf(std::string_view bytes) {
    constexpr int leastConfidence = 20;
    const std::string sample = legacySample(bytes);
    // Western text has its accents one by one. Other scripts come in runs.
    std::size_t high = 0;
    std::size_t inRuns = 0;
    for (std::size_t offset = 0; offset < sample.size(); ++offset) {
        if (!ascii::isAscii(sample[offset])) {
            ++high;
            inRuns += !ascii::isAscii(ascii::at(sample, offset + 1)) || !ascii::isAscii(ascii::at(sample, offset + 2));
        }
    }
    if (inRuns * 2 > high) {
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
        ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()), &status);
        std::int32_t count = 0;
        const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
        for (std::int32_t index = 0; U_SUCCESS(status) && index < count; ++index) {
            const std::string_view name = ucsdet_getName(matches[index], &status);
            if (ucsdet_getConfidence(matches[index], &status) >= leastConfidence && name != "ISO-8859-1" &&
                !ascii::startsWithAny(name, {"UTF", "IBM", "ISO-2022"})) {
                return name == "ISO-8859-8-I" ? "ISO-8859-8" : std::string(name);
            }
        }
    }
    return "windows-1252";
}

/// A lone carriage return ends a line too, as it does for Python, JavaScript and Markdown.
void normaliseLineEnds(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) {
        return;
    }
    for (std::size_t offset = kept; offset < text.size(); ++offset) {
        if (text[offset] != '\r') {
            text[kept++] = text[offset];
        } else if (ascii::at(text, offset + 1) != '\n') {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
}

Decoding decodeNarrow(std::string_view bytes) {
    const bool marked = bytes.starts_with("\xEF\xBB\xBF");
    bytes.remove_prefix(marked ? 3 : 0);
    const Utf8Census census = censusOf(bytes);
    if (census.invalid == 0) {
        return {std::string(bytes), marked ? "UTF-8 with BOM" : "UTF-8"};
    }
    if (marked || census.valid >= census.invalid) {
        Decoding decoding{.encoding = "UTF-8 with invalid bytes"};
        for (std::size_t offset = 0; offset < bytes.size();) {
            appendCodePoint(decoding.text, nextCodePoint(bytes, offset));
        }
        return decoding;
    }
    std::string encoding = legacyEncodingOf(bytes);
    return {utf8Of(unicodeOf(bytes, encoding.c_str())), std::move(encoding)};
}

} // namespace

bool isUtf8(std::string_view bytes) {
    return censusOf(bytes).invalid == 0;
}

bool looksLikeText(std::string_view bytes) {
    const std::string_view sample = bytes.substr(0, sampleSize);
    const WideEncoding wide = wideEncodingOf(sample);
    return wide.name ? fewControls(utf8Of(unicodeOf(sample, wide.name))) : fewControls(sample);
}

Decoding decodeText(std::string_view bytes) {
    const WideEncoding wide = wideEncodingOf(bytes);
    Decoding decoding = wide.name ? Decoding{utf8Of(unicodeOf(bytes.substr(wide.markSize), wide.name)), wide.name}
                                  : decodeNarrow(bytes);
    normaliseLineEnds(decoding.text);
    return decoding;
}

std::string decodeName(std::string_view bytes, const char* legacy) {
    if (std::ranges::all_of(bytes, ascii::isAscii)) {
        return std::string(bytes);
    }
    const icu::UnicodeString name = unicodeOf(bytes, isUtf8(bytes) ? "UTF-8" : legacy);
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
    return utf8Of(U_SUCCESS(status) ? composer->normalize(name, status) : name);
}

std::string foldedName(std::string_view name) {
    return std::ranges::all_of(name, ascii::isAscii) ? lowerCase(name) : utf8Of(unicodeOf(name, "UTF-8").foldCase());
}

} // namespace assayer::bundle
