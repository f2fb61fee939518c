#pragma once

#include <string>
#include <string_view>

namespace assayer::bundle {

struct Decoding {
    std::string text;     ///< Valid UTF-8 without a byte order mark, with LF line ends.
    std::string encoding; ///< "UTF-8", "UTF-8 with BOM", "UTF-16LE".
    bool valid = true;    ///< False where some bytes are not of that encoding. They read as U+FFFD.
};

/// The one way from a user's bytes to text: in the encoding that a byte order mark names, else as UTF-8.
Decoding decodeText(std::string_view bytes);

/// True where a byte order mark names UTF-16 or UTF-32.
bool hasWideMark(std::string_view bytes);

/// False when the start of the bytes holds more control characters than text does.
bool looksLikeText(std::string_view bytes);

bool isUtf8(std::string_view bytes);

/// A file's name as composed UTF-8 (NFC). `legacy` is the encoding to assume for one that is no UTF-8.
std::string decodeName(std::string_view bytes, const char* legacy = "windows-1252");

/// Equal for names that a file system without case takes for the same.
std::string foldedName(std::string_view name);

} // namespace assayer::bundle
