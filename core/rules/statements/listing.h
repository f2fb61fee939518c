#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// Adds the capabilities that only a skill's statements or the addresses in its scripts show, and drops those that
/// stand for nothing. This evidence is good enough for a list but not for a finding, so it comes after all rules.
void completeCapabilities(const Survey& survey, Evidence& evidence);

} // namespace assayer::rules
