#pragma once

#include "core/audit/state.h"

/// What the findings, the decisions and the reading so far say about the outcome.
namespace assayer::audit {

/// The files that the skill depends on and that were not analysed in full, until a person has read them.
std::vector<const FileReport*> filesForAPerson(const State& state);

/// Why this outcome should not be signed without a reason, as a sentence. Empty where nothing speaks against it.
std::string objectionTo(Outcome outcome, const State& state);

} // namespace assayer::audit
