#include "core/syntax/payloads.h"

#include "core/bundle/encoding.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"
#include "core/syntax/payload_list.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

namespace assayer::syntax {
namespace {

bool isControl(char c) {
    return (ascii::isAscii(c) && c < ' ' && !ascii::isAnyOf(c, "\n\t\r\x1B")) || c == '\x7F';
}

/// Empty for bytes that are not compressed.
std::string_view compressionOf(std::string_view bytes) {
    if (bytes.starts_with("\x1F\x8B\x08")) {
        return "gzip";
    }
    return ascii::startsWithAny(bytes, {"\x78\x01", "\x78\x5E", "\x78\x9C", "\x78\xDA"}) ? "zlib" : "";
}

/// Stops as soon as the result is longer than `limit`, so that the caller can tell that it was cut.
std::string inflated(std::string_view bytes, std::size_t limit) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, eitherHeader) != Z_OK) {
        return {};
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string result;
    std::array<char, 16384> buffer{};
    for (int status = Z_OK; status == Z_OK && result.size() <= limit;) {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = buffer.size();
        status = inflate(&stream, Z_NO_FLUSH);
        result.append(buffer.data(), buffer.size() - stream.avail_out);
    }
    return result;
}

/// PowerShell encodes its commands from UTF-16.
bool startsAsUtf16(std::string_view bytes) {
    return bytes.size() >= 6 && bytes[1] == 0 && bytes[3] == 0 && bytes[5] == 0 && !isControl(bytes[0]) &&
           !isControl(bytes[2]);
}

/// True for the letters of Latin, Cyrillic and the scripts of East Asia.
bool isCommonLetter(char32_t codePoint) {
    return codePoint < 0x80 ? ascii::isLetter(static_cast<char>(codePoint))
                            : (codePoint >= 0xC0 && codePoint <= 0xFF) || (codePoint >= 0x400 && codePoint < 0x460) ||
                                  (codePoint >= 0x3000 && codePoint < 0xD7B0);
}

/// Chance makes printable bytes out of a short name now and then, but seldom words.
bool readsAsText(std::string_view text) {
    constexpr std::size_t beyondChance = 48;
    const auto controls = static_cast<std::size_t>(std::ranges::count_if(text, isControl));
    if (controls * beyondChance > text.size() || !bundle::isUtf8(text)) {
        return false;
    }
    if (text.size() >= beyondChance) {
        return true;
    }
    std::size_t letters = 0;
    std::size_t fillers = 0;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t begin = offset;
        letters += isCommonLetter(nextCodePoint(text, offset)) ? offset - begin : 0;
        fillers += ascii::isDigit(text[begin]) || ascii::isAnyOf(text[begin], " \n./-:") ? 1 : 0;
    }
    return letters > 0 && (letters + fillers) * 3 >= text.size() * 2;
}

} // namespace

bool mayStartPayload(std::string_view bytes) {
    return std::ranges::none_of(bytes, isControl) || startsAsUtf16(bytes) || !compressionOf(bytes).empty();
}

bool PayloadList::offer(Span span, std::string_view encoding, std::string bytes) {
    std::string name(encoding);
    if (const std::string_view compression = compressionOf(bytes); !compression.empty()) {
        if (std::string plain = inflated(bytes, bytesLeft_); !plain.empty()) {
            name.append(" and ").append(compression);
            bytes = std::move(plain);
            // The work counts even where the result is no text.
            if (bytes.size() > bytesLeft_ || !readsAsText(bytes)) {
                payloads_.complete = payloads_.complete && bytes.size() <= bytesLeft_;
                bytesLeft_ -= std::min(bytesLeft_, bytes.size());
                return false;
            }
        }
    }
    if (startsAsUtf16(bytes)) {
        bytes = bundle::decodeText("\xFF\xFE" + bytes).text;
    }
    if (bytes.empty() || !readsAsText(bytes)) {
        return false;
    }
    add(span, std::move(name), bundle::decodeText(bytes).text);
    return true;
}

void PayloadList::add(Span span, std::string encoding, std::string text) {
    const std::size_t cost = text.size() + sizeof(Payload);
    if (cost > bytesLeft_) {
        payloads_.complete = false;
        return;
    }
    bytesLeft_ -= cost;
    payloads_.found.push_back({span, std::move(encoding), std::move(text)});
}

Payloads PayloadList::take() {
    std::ranges::stable_sort(payloads_.found, {}, &Payload::span);
    return std::move(payloads_);
}

Payloads payloadsIn(std::string_view text, std::size_t byteLimit) {
    PayloadList list(byteLimit);
    findInvisibleRuns(text, list);
    findEscapes(text, list);
    findDigitRuns(text, list);
    return list.take();
}

} // namespace assayer::syntax
