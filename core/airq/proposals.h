#pragma once

#include "core/airq/profile.h"
#include "core/audit/state.h"

namespace assayer::airq {

/// What a skill's code suggests for one row of its profile. Only the auditor puts it there.
struct Proposal {
    double score = 0; ///< For a condition of the trifecta, 1 or 0.
    std::string reason;
    std::vector<Location> evidence;

    bool operator==(const Proposal&) const = default;
};

struct Proposals {
    std::array<Proposal, conditionCount> trifecta;
    /// A factor that the code cannot show has no proposal.
    std::array<std::optional<Proposal>, factorCount> blastRadius;

    bool operator==(const Proposals&) const = default;
};

/// From the capabilities and flows. A flow that was decided to be a false positive does not count.
Proposals propose(const audit::State& state);

/// An empty profile under the skill's name.
Profile startProfile(const audit::State& state);

/// Copies the proposal's score into the row. Its reason and places become the comment, unless the auditor wrote one.
void accept(const Proposal& proposal, Condition& condition);
void accept(const Proposal& proposal, Rating& factor);

} // namespace assayer::airq
