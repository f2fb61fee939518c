#pragma once

#include "core/audit/state.h"

namespace assayer::audit {

struct BehaviourChange {
    std::string words;              ///< "It was:", or a whole sentence where there are no texts.
    std::vector<std::string> texts; ///< The bundle's.
};

/// Why a finding whose own text stayed the same was reopened: the values, guards and reach that differ from the version
/// before. Empty for any other item.
std::vector<BehaviourChange> behaviourChangesOf(const State& state, const Item& item);
/// The same with a line for each text.
std::vector<std::string> describeBehaviourChange(const State& state, const Item& item);

} // namespace assayer::audit
