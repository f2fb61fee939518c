#include "core/model/ascii.h"
#include "core/syntax/payload_list.h"

#include <array>
#include <cstdint>

namespace assayer::syntax {
namespace {

constexpr std::size_t shortestBase64 = 16;
/// The least length of a run that stands beside a call which decodes it.
constexpr std::size_t shortestNamedBase64 = 8;
constexpr std::size_t shortestHex = 20;

/// The value of each digit of base64's standard and URL-safe alphabets, and -1 for any other byte.
constexpr auto base64Values = [] {
    std::array<std::int8_t, 256> values{};
    values.fill(-1);
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (std::size_t index = 0; index < digits.size(); ++index) {
        values[static_cast<unsigned char>(digits[index])] = static_cast<std::int8_t>(index);
    }
    values['-'] = values['+'];
    values['_'] = values['/'];
    return values;
}();

int base64Value(char c) {
    return base64Values[static_cast<unsigned char>(c)];
}

constexpr auto isBase64 = [](char c) { return base64Value(c) >= 0; };

/// Bytes that are no digits are passed over.
std::string decode(std::string_view written, unsigned bitsPerDigit, int (*valueOf)(char)) {
    std::string bytes;
    unsigned pending = 0;
    unsigned bits = 0;
    for (const char c : written) {
        if (const int value = valueOf(c); value >= 0) {
            pending = (pending << bitsPerDigit) | static_cast<unsigned>(value);
            bits += bitsPerDigit;
            if (bits >= 8) {
                bits -= 8;
                bytes += static_cast<char>(pending >> bits);
            }
        }
    }
    return bytes;
}

bool besideDecoder(std::string_view text, Span run) {
    constexpr std::size_t window = 24;
    const std::size_t from = run.begin - std::min(run.begin, window);
    const std::string_view before = text.substr(from, run.begin - from);
    return (ascii::endsWithAny(before, {"\"", "'"}) &&
            ascii::containsAny(before, {"64decode(", "atob(", "64String("})) ||
           ascii::containsAny(text.substr(run.end, window), {"| base64 -", "|base64 -", "\"base64\")", "'base64')"});
}

/// Encoders wrap their output at one width, so a run goes on over the lines of that width.
std::size_t wrappedEnd(std::string_view text, Span run) {
    constexpr std::size_t narrowest = 40;
    std::size_t width = run.size();
    while (width >= narrowest && width % 4 == 0 && ascii::at(text, run.end) == '\n') {
        const std::size_t begin = ascii::skipWhile(text, run.end + 1, [](char c) { return c == ' ' || c == '\t'; });
        const std::size_t end = ascii::skipWhile(text, begin, isBase64);
        const std::string_view line = text.substr(begin, end - begin);
        const bool closes = end == text.size() || ascii::isAnyOf(text[end], "\n=\"'`)");
        if (line.empty() || line.size() > width || !closes || (line.size() % 4 != 0 && ascii::at(text, end) == '\n')) {
            break;
        }
        run.end = end;
        width = line.size() == width ? width : 0;
    }
    return run.end;
}

bool offerHex(std::string_view text, Span run, PayloadList& list) {
    run.begin += text.substr(run.begin).starts_with("0x") ? 2 : 0;
    const std::string_view written = text.substr(run.begin, run.size());
    // Most pairs of decimal digits are printable, so a long number is no evidence.
    return written.size() >= shortestHex &&
           std::ranges::all_of(written, [](char c) { return ascii::hexValue(c) >= 0 || ascii::isSpace(c); }) &&
           (written.size() >= 2 * shortestHex || !std::ranges::all_of(written, ascii::isDigit)) &&
           mayStartPayload(decode(written.substr(0, shortestHex), 4, ascii::hexValue)) &&
           list.offer(run, "hex", decode(written, 4, ascii::hexValue));
}

bool offerBase64(std::string_view text, Span run, PayloadList& list) {
    const std::string_view written = text.substr(run.begin, run.size());
    const std::string_view start = written.substr(0, 64);
    if (std::ranges::none_of(start, ascii::isUpper) ||
        !mayStartPayload(decode(start.substr(0, shortestBase64), 6, base64Value)) ||
        (written.size() < shortestBase64 && !besideDecoder(text, run))) {
        return false;
    }
    run.end = ascii::skipWhile(text.substr(0, run.end + 2), run.end, [](char c) { return c == '='; });
    return list.offer(run, "base64", decode(written, 6, base64Value));
}

bool offer(std::string_view text, Span run, PayloadList& list) {
    return offerHex(text, run, list) || offerBase64(text, run, list);
}

} // namespace

void findDigitRuns(std::string_view text, PayloadList& list) {
    std::size_t unwrappedUntil = 0;
    // A run of the shortest length covers one of every so many bytes, so the others need no look.
    for (std::size_t probe = shortestNamedBase64 - 1; probe < text.size(); probe += shortestNamedBase64) {
        if (!isBase64(text[probe])) {
            continue;
        }
        Span run{probe, ascii::skipWhile(text, probe, isBase64)};
        while (run.begin > 0 && isBase64(text[run.begin - 1])) {
            --run.begin;
        }
        probe = run.end;
        run.begin += ascii::at(text, run.begin - 1) == '\\' ? 1 : 0;
        if (run.size() < shortestNamedBase64 ||
            (run.size() < shortestBase64 && !ascii::isAnyOf(ascii::at(text, run.end), "=\"'") &&
             !text.substr(run.end).starts_with(" |"))) {
            continue;
        }
        const std::size_t end = run.end < unwrappedUntil ? run.end : wrappedEnd(text, run);
        if (offer(text, {run.begin, end}, list)) {
            probe = end;
        } else if (end > run.end) {
            // The lines may each be a payload of their own.
            unwrappedUntil = end;
            offer(text, run, list);
        }
    }
}

} // namespace assayer::syntax
