#pragma once

#include "core/rules/doubt/acts.h"

namespace assayer::rules {

/// Lists what the `statement` matchers find.
void matchStatements(const Survey& survey, Evidence& evidence);

/// Lists what the `act` matchers find, but for what the list already names. `advises` makes every entry unsure.
void matchActs(const Survey& survey, const Acts& acts, bool advises, Evidence& evidence);

/// The same for the matchers of grades, which quote the steps that matter most and that the list does not tell.
void matchGrades(const Survey& survey, const Acts& acts, bool advises, Evidence& evidence);

} // namespace assayer::rules
