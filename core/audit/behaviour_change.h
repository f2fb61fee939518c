#pragma once

#include "core/audit/state.h"

namespace assayer::audit {

/// Why a finding whose own text stayed the same was reopened: a line for each value, guard or reach that differs from
/// the version before. The lines hold a bundle's text. Empty for any other item.
std::vector<std::string> describeBehaviourChange(const State& state, const Item& item);

} // namespace assayer::audit
