#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// Lowers a match that would accuse the author, or alarm the reader, on evidence that honest skills also show. A person
/// is still asked to read it.
void makeAllowance(const Survey& survey, Match& match);

} // namespace assayer::rules
