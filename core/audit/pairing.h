#pragma once

#include "core/audit/transition.h"

namespace assayer::audit {

/// The earlier finding that a finding continues.
struct Predecessor {
    std::size_t index = 0;
    bool same = false; ///< Beyond doubt the same finding on the same code, so that its decision carries over.
};

/// For each of `after`, its predecessor among `before`, if it has one. No two are the `same` as one predecessor.
std::vector<std::optional<Predecessor>> pairFindings(const std::vector<Finding>& before,
                                                     const std::vector<Finding>& after, const Transition& transition);

} // namespace assayer::audit
