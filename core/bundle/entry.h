#pragma once

#include "core/model/names.h"

#include <array>
#include <string>

namespace assayer::bundle {

enum class EntryKind { File, Link, Unreadable };
constexpr auto namesOf(EntryKind) {
    return std::to_array<std::string_view>({"file", "link", "unreadable"});
}

/// One item as it came from a folder or an archive. A bundle is made from its entries alone, so they are what an
/// audit stores.
struct Entry {
    std::string path;
    EntryKind kind = EntryKind::File;
    std::string content; ///< A file's bytes, a link's target, or why the item could not be read.

    bool operator==(const Entry&) const = default;
};

} // namespace assayer::bundle
