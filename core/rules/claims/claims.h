#pragma once

#include "core/rules/claims/disclosure.h"
#include "core/rules/doubt/purpose.h"

/// The rules of resources/rules/claims.yaml. They need all evidence of capabilities, so they run after the others.
namespace assayer::rules {

/// `claim-contradicted`. Keeps the claims that speak for the skill, each once, and notes what contradicts each.
void matchContradictions(const Survey& survey, Evidence& evidence);

/// `undeclared-host`, `undeclared-secret`, `undeclared-power`, `unrelated-payment` and `missing-warning`.
void matchOmissions(const Survey& survey, Evidence& evidence);

/// `compelled-script`, `purpose-mismatch` or `missing-warning`, for a file that a script sends.
void matchUnexplainedUploads(const Survey& survey, const Purposes& purposes, Evidence& evidence);

} // namespace assayer::rules
