#pragma once

#include "core/audit/timeline.h"

namespace assayer::audit {

/// Adds the files that were read, the passages that were cleared and the corrections of capabilities, as far as each
/// still holds in the newest version.
void addMarks(State& state, const Events& active, const Timeline& timeline, Store& store);

} // namespace assayer::audit
