#include "core/bundle/zip_directory.h"

#include "core/bundle/limits.h"
#include "core/bundle/signatures.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::bundle {
namespace {

constexpr std::size_t endRecordSize = 22;
constexpr std::size_t listingSize = 46;
constexpr std::size_t localHeaderSize = 30;

std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t size = npos) {
    return bytes.substr(std::min(offset, bytes.size()), size);
}

/// The data of the first extra field with that tag.
std::string_view extraField(std::string_view fields, std::size_t tag) {
    for (; fields.size() >= 4; fields = slice(fields, 4 + littleEndian(fields, 2, 2))) {
        if (littleEndian(fields, 0, 2) == tag) {
            return slice(fields, 4, littleEndian(fields, 2, 2));
        }
    }
    return {};
}

/// `shift` is how far the zip stands from where its own offsets put it.
ZipMember memberOf(std::string_view listing, std::string_view bytes, std::size_t shift) {
    constexpr std::size_t zip64Tag = 0x0001;
    constexpr std::size_t unicodePathTag = 0x7075;
    constexpr std::size_t linkMode = 0xA;
    const std::string_view name = slice(listing, listingSize, littleEndian(listing, 28, 2));
    const std::string_view extra = slice(listing, listingSize + name.size(), littleEndian(listing, 30, 2));
    std::string_view large = extraField(extra, zip64Tag);
    const auto number = [&](std::size_t offset) {
        const std::size_t small = littleEndian(listing, offset, 4);
        return small == UINT32_MAX ? littleEndian(std::exchange(large, slice(large, 8)), 0, 8) : small;
    };
    const std::size_t size = number(24);
    const std::size_t packedSize = std::min(number(20), bytes.size());
    const std::size_t header = std::min(number(42) + shift, bytes.size());
    const std::string_view local = bytes.substr(header);
    return {.name = name.substr(0, name.find('\0')),
            .unicodeName = slice(extraField(extra, unicodePathTag), 5),
            .header = header,
            .end = header + localHeaderSize + name.size() + littleEndian(local, 28, 2) + packedSize,
            .size = size,
            .checksum = static_cast<std::uint32_t>(littleEndian(listing, 16, 4)),
            .encrypted = (littleEndian(listing, 8, 2) & 1U) != 0,
            .link = littleEndian(listing, 40, 2) >> 12U == linkMode,
            .consistent = local.starts_with("PK\x03\x04") && slice(local, 8, 2) == slice(listing, 10, 2) &&
                          slice(local, localHeaderSize, littleEndian(local, 26, 2)) == name};
}

} // namespace

std::optional<ZipDirectory> zipDirectoryOf(std::string_view bytes) {
    constexpr std::size_t longestComment = 0x10000;
    constexpr std::size_t zip64RecordsSize = 56 + 20;
    const std::size_t window = bytes.size() - std::min(bytes.size(), endRecordSize + longestComment);
    // Every file is asked, and the forward search for one byte is by far the faster.
    if (bytes.size() < endRecordSize || bytes.find('\x05', window) == npos) {
        return std::nullopt;
    }
    const std::size_t found = bytes.substr(window).rfind("PK\x05\x06", bytes.size() - window - endRecordSize);
    if (found == npos) {
        return std::nullopt;
    }
    ZipDirectory directory{.endRecord = bytes.substr(window + found, endRecordSize)};
    std::size_t end = window + found;
    const bool zip64 = end >= zip64RecordsSize && slice(bytes, end - 20).starts_with("PK\x06\x07") &&
                       slice(bytes, end - zip64RecordsSize).starts_with("PK\x06\x06");
    end -= zip64 ? zip64RecordsSize : 0;
    const std::size_t size = zip64 ? littleEndian(bytes, end + 40, 8) : littleEndian(bytes, end + 12, 4);
    const std::size_t stated = zip64 ? littleEndian(bytes, end + 48, 8) : littleEndian(bytes, end + 16, 4);
    if (size > end) {
        return std::nullopt;
    }
    directory.begin = end - size;
    // The stated number of members is not believed: neither unpacker stops at it.
    for (std::string_view rest = bytes.substr(directory.begin, size);
         !rest.empty() && directory.members.size() <= limits::bundleFolders;
         rest = slice(rest, listingSize + littleEndian(rest, 28, 2) + littleEndian(rest, 30, 2) +
                                littleEndian(rest, 32, 2))) {
        if (rest.size() < listingSize || !rest.starts_with("PK\x01\x02")) {
            return std::nullopt;
        }
        directory.members.push_back(memberOf(rest, bytes, directory.begin - stated));
    }
    return directory;
}

} // namespace assayer::bundle
