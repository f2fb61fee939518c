#pragma once

#include "core/bundle/bundle.h"

namespace assayer::bundle {

/// What the first bytes of a file, and its structure where that was checked, say that it is.
struct Signature {
    Content content = Content::Binary;
    std::string_view name; ///< With its article: "A PNG image".
    /// An asset is only believed when nothing stands after its end. One that fails is `Binary`, and `flawed`.
    bool flawed = false;
};

std::optional<Signature> signatureOf(std::string_view bytes);

/// Bytes past the end count as zeros.
std::size_t littleEndian(std::string_view bytes, std::size_t offset, std::size_t width);

/// True for what a file manager leaves in an archive or a folder: AppleDouble files and `.DS_Store`.
bool isDesktopLitter(const Entry& entry);

} // namespace assayer::bundle
