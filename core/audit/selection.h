#pragma once

#include "core/audit/state.h"

namespace assayer::audit {

/// Findings that a person picked out together. They belong to one `State`.
using Selection = std::vector<const Item*>;

/// The finding with this id, or the members of the group with it. Throws `Error` when there is neither.
Selection selectionNamed(const State& state, const std::string& id);

/// The findings that one decision on a selection covers: the unreviewed ones, else those that wait for a second look,
/// else all. So deciding a group never undoes the decision on one of its members. A withdrawal covers all.
Selection coveredBy(const Selection& selection, DecisionState state = DecisionState::Confirmed);

bool allDisputed(const Selection& selection);

/// The findings in a selection that have a suggested decision and no person's.
Selection suggestedIn(const Selection& selection);

std::vector<std::string> idsOf(const Selection& selection);

} // namespace assayer::audit
