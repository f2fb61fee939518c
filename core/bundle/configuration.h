#pragma once

#include "core/bundle/discovery.h"
#include "core/bundle/fields.h"

/// The agent configuration of a folder on disk, as a bundle.
namespace assayer::bundle {

/// The fields of a JSON file. None where it is missing, too large or cannot be read.
std::vector<Field> fieldsOnDisk(const std::filesystem::path& file);

/// The configuration files of a folder, with the scripts that they start and the Markdown that they include. No other
/// kind of file is taken, so a setting that names a key never draws it into an audit. Sorted.
std::vector<std::string> withNamedFiles(const std::filesystem::path& folder, std::vector<std::string> configuration);

/// The entries of configuration. Throws `Error` when they are past the limit for a bundle.
std::vector<Entry> entriesOf(const Found& configuration);

} // namespace assayer::bundle
