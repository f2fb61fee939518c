#pragma once

#include "core/rules/doubt/acts.h"

namespace assayer::rules {

/// Lists what the `statement` matchers find.
void matchStatements(const Survey& survey, Evidence& evidence);

/// Lists what the `act` matchers find, but for what the list already names.
void matchActs(const Survey& survey, const Acts& acts, Evidence& evidence);

} // namespace assayer::rules
