#pragma once

#include "core/rules/survey.h"
#include "core/scan/masking.h"

namespace assayer::scan {

/// Turns matches into the result's findings and flows: with ids, fingerprints and groups, masked, and in rank order.
void addFindings(std::vector<rules::Match> matches, const rules::Survey& survey, const SecretMask& mask,
                 ScanResult& result);

} // namespace assayer::scan
