#pragma once

#include "core/rules/doubt/acts.h"

namespace assayer::rules {

/// Adds the capabilities that only a skill's acts, its statements or the addresses in its scripts show, and drops those
/// that stand for nothing. This evidence is good enough for a list but not for a finding, so it comes after all rules.
void completeCapabilities(const Survey& survey, const Acts& acts, Evidence& evidence);

} // namespace assayer::rules
