#pragma once

#include "core/registry/index.h"

namespace assayer::registry {

/// Whether `name` could be taken for `older`: by one slip of the fingers, or by letters of another script.
bool imitates(std::string_view name, std::string_view older);

/// Each bundle whose name imitates that of an older one by another publisher, with the oldest such. The rows come
/// oldest first. Without dates and publishers nothing can be said.
std::map<BundleId, BundleId> imitationsAmong(const std::vector<Indexed>& rows);

} // namespace assayer::registry
