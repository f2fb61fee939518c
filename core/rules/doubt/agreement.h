#pragma once

#include "core/rules/doubt/doubts.h"

namespace assayer::rules {

/// Leaves a serious finding on prose only where two layers agree. It drops the hits of matchers that nothing bears out,
/// raises the flows through prose that the model doubts, and adds `harmful-wording`, `purpose-mismatch` and
/// `unrelated-prerequisite`.
void requireAgreement(const Survey& survey, const Doubts& doubts, Evidence& evidence);

} // namespace assayer::rules
