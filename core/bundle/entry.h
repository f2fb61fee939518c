#pragma once

#include "core/model/names.h"

#include <array>
#include <string>

namespace assayer::bundle {

enum class EntryKind {
    File,
    Link,
    Unreadable,
    /// The text that a worker took from the PDF or Office document of that path. It travels with the entries so that
    /// no other process has to parse the document, and is no part of the bundle's digest.
    DocumentText,
};
constexpr auto namesOf(EntryKind) {
    return std::to_array<std::string_view>({"file", "link", "unreadable", "document-text"});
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
