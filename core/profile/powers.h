#pragma once

#include "core/profile/profile.h"

namespace assayer::profile {

/// Adds the powers that effects, flows and the manifest show. A request to an unknown host has an empty value.
void addPowers(const rules::Survey& survey, const IsSecretName& isSecretName, rules::Evidence& evidence);

/// The variable that a frontmatter field asks the user to set, or nothing.
std::vector<std::string> variablesIn(const bundle::Field& field);

/// True where a person who reads the documents sees this place.
bool isInPlainSight(const rules::Place& place);

} // namespace assayer::profile
