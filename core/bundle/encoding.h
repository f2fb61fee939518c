#pragma once

#include <string>
#include <string_view>

namespace assayer::bundle {

struct Decoding {
    std::string text;     ///< Valid UTF-8 without a byte order mark, with LF line ends.
    std::string encoding; ///< "UTF-8", "UTF-16LE", "windows-1252".
};

/// False when the start of the bytes holds more control characters than text in any encoding does.
bool looksLikeText(std::string_view bytes);

/// Never fails: what cannot be decoded becomes U+FFFD. An encoding is only guessed among those that keep ASCII.
Decoding decodeText(std::string_view bytes);

bool isUtf8(std::string_view bytes);

/// A file's name as composed UTF-8 (NFC). `legacy` is the encoding to assume for one that is no UTF-8.
std::string decodeName(std::string_view bytes, const char* legacy = "windows-1252");

/// Equal for names that a file system without case takes for the same.
std::string foldedName(std::string_view name);

} // namespace assayer::bundle
