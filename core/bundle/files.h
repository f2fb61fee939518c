#pragma once

#include "core/bundle/bundle.h"

namespace assayer::bundle {

/// Types each entry by its content, opens the archives among them and gives every file a path of its own that stays
/// inside the bundle. Sorted by path.
std::vector<File> filesOf(std::vector<Entry> entries);

/// The path that a link leads to in the bundle, whether or not something is there. Nothing when it leads outside.
std::optional<std::string> linkTarget(const File& link);

} // namespace assayer::bundle
