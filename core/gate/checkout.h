#pragma once

#include "core/model/scan_result.h"

#include <filesystem>

namespace assayer::gate {

/// The file or folder at which a scan's paths start. That is not always the path that it names: the folders above a
/// lone skill are taken off, and an audit knows agent configuration by a path that is not on disk.
std::filesystem::path pathOnDisk(const ScanResult& scan);

/// The nearest folder at or above a path that has a `.git`.
std::optional<std::filesystem::path> repositoryOf(const std::filesystem::path& path);

} // namespace assayer::gate
