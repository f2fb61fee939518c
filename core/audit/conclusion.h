#pragma once

#include "core/audit/event.h"

#include <unordered_set>

namespace assayer::audit {

/// Derives the overview, the outcome, the signatures and the risk profile from the events that are not undone.
/// `superseded` are the ids that later events have replaced. The state must have its versions and notes already.
void addConclusion(State& state, const Events& active, const std::unordered_set<std::string_view>& superseded);

} // namespace assayer::audit
