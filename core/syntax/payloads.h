#pragma once

#include "core/model/location.h"

#include <string_view>
#include <vector>

namespace assayer::syntax {

/// Text that stands encoded or invisible in other text.
struct Payload {
    Span span;
    /// "base64", "hex", "escapes", "character codes", "tag characters", "variation selectors" or "zero-width
    /// characters", with " and gzip" or " and zlib" where it was also compressed.
    std::string encoding;
    std::string text;
};

struct Payloads {
    std::vector<Payload> found; ///< In the order of their places.
    bool complete = true;       ///< False when they spell more than the limit, and the rest was left.
};

/// Decodes one level, and keeps only what turns out to be text, up to `byteLimit` in all. Nothing is run.
Payloads payloadsIn(std::string_view text, std::size_t byteLimit);

} // namespace assayer::syntax
