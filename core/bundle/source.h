#pragma once

#include "core/bundle/entry.h"

#include <filesystem>
#include <vector>

namespace assayer::bundle {

/// The entries of a folder, an archive or one Markdown file, without the folder that may wrap them. Throws `Error`
/// when the path is missing or cannot be read, or is past a limit.
std::vector<Entry> readEntries(const std::filesystem::path& path);

/// True for a name that is absolute or climbs above its root.
bool leadsOutside(std::string_view path);

} // namespace assayer::bundle
