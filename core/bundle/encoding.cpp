#include "core/bundle/encoding.h"

#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <QStringDecoder>

#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <cstdint>

namespace assayer::bundle {
namespace {

std::string utf8Of(const icu::UnicodeString& text) {
    std::string utf8;
    return text.toUTF8String(utf8);
}

icu::UnicodeString unicodeOf(std::string_view bytes, const char* encoding) {
    return {bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding};
}

bool fewControls(std::string_view sample) {
    const auto controls = std::ranges::count_if(
        sample, [](char c) { return ascii::isAscii(c) && c < ' ' && !ascii::isSpace(c) && c != '\x1B'; });
    return static_cast<std::size_t>(controls) * 50 <= sample.size();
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

} // namespace

Decoding decodeText(std::string_view bytes) {
    const QByteArrayView view(bytes);
    const auto marked = QStringConverter::encodingForData(view);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder.decode(view);
    Decoding decoding{text.toStdString(), marked == QStringConverter::Utf8 ? "UTF-8 with BOM" : decoder.name(),
                      !decoder.hasError() && (!hasWideMark(bytes) || (bytes.size() % 2 == 0 && text.isValidUtf16()))};
    normaliseLineEnds(decoding.text);
    return decoding;
}

bool hasWideMark(std::string_view bytes) {
    return QStringConverter::encodingForData(QByteArrayView(bytes)).value_or(QStringConverter::Utf8) !=
           QStringConverter::Utf8;
}

bool isUtf8(std::string_view bytes) {
    return QByteArrayView(bytes).isValidUtf8();
}

bool looksLikeText(std::string_view bytes) {
    constexpr std::size_t sampleSize = 8192;
    const std::string_view sample = bytes.substr(0, sampleSize);
    return hasWideMark(sample) ? fewControls(decodeText(sample).text) : fewControls(sample);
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
