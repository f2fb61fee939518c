#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

/// The directory of a zip, found as `unzip` and Python's `zipfile` find it. libarchive looks for it only in the last
/// 16 KiB and lets mode bits turn a file into a folder, so it is left to unpack the members that are listed here.
namespace assayer::bundle {

struct ZipMember {
    std::string_view name;
    std::string_view unicodeName; ///< From an extra field, which `unzip` prefers and Python before 3.12 ignores.
    std::size_t header = 0;       ///< Where its local header starts in the file.
    std::size_t end = 0;          ///< Where its packed data ends.
    std::size_t size = 0;
    std::uint32_t checksum = 0;
    bool encrypted = false;
    bool link = false;
    bool consistent = false; ///< Its local header is there, and gives the same name and method.
};

struct ZipDirectory {
    std::vector<ZipMember> members;
    std::size_t begin = 0;
    std::string_view endRecord;
};

/// Nothing where the bytes do not end in a zip's directory. Any other data may stand before the zip.
std::optional<ZipDirectory> zipDirectoryOf(std::string_view bytes);

} // namespace assayer::bundle
