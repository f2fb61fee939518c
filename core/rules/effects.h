#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// The rules of resources/rules/effects.yaml that weigh an effect against the skill's documents: `fixed-recipient`,
/// `character-rewritten` and `unsafe-default`.
void matchEffects(const Survey& survey, Evidence& evidence);

} // namespace assayer::rules
