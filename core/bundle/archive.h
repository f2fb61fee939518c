#pragma once

#include "core/bundle/entry.h"

#include <vector>

namespace assayer::bundle {

/// What may still be unpacked.
struct Allowance {
    std::size_t bytes = 0;
    std::size_t entries = 0;
};

enum class ArchiveFault { None, TooLarge, TooManyEntries, Encrypted, Damaged };

struct ArchiveContents {
    std::vector<Entry> entries; ///< All that was met before a fault ended the reading. Names may lead anywhere.
    ArchiveFault fault = ArchiveFault::None;
    std::string detail; ///< What the library says of the damage.
};

/// Unpacks into memory and takes what it unpacked off `allowance`. A compressed file that holds no archive gives one
/// entry, named after `name`. A zip gives what `unzip` and Python would write, and after that what only a streaming
/// unpacker would; where its directory and a member disagree, it is `Damaged`.
ArchiveContents readArchive(std::string_view bytes, std::string_view name, Allowance& allowance);

} // namespace assayer::bundle
