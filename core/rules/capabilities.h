#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// Adds the evidence of capabilities that effects, serious matches and the manifest give. A request to an unknown host
/// has an empty value.
void addCapabilities(const Survey& survey, Evidence& evidence);

/// Files evidence by its context: it counts, it is only discussed, or it is dropped.
void addCapability(Evidence& evidence, CapabilityEvidence capability, Context context);

/// The variables that a frontmatter field asks the user to set.
std::vector<std::string> variablesIn(const bundle::Field& field);

} // namespace assayer::rules
