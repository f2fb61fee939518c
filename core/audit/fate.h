#pragma once

#include "core/model/scan_result.h"

namespace assayer::audit {

/// What becomes of a secret, in a sentence or two that may hold a bundle's text. Empty for any other capability.
std::string fateOf(const ScanResult& scan, const Capability& capability);

} // namespace assayer::audit
