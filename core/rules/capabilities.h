#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// Adds the evidence of capabilities that effects, serious matches and the manifest give. A request to an unknown host
/// has an empty value.
void addCapabilities(const Survey& survey, Evidence& evidence);

/// The variables that a frontmatter field asks the user to set.
std::vector<std::string> variablesIn(const bundle::Field& field);

} // namespace assayer::rules
