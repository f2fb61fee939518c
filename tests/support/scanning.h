#pragma once

#include "tests/support/bundles.h"

namespace assayer::test {

/// The whole analysis with the built-in rules, in this process.
ScanResult scanned(const bundle::Bundle& bundle);
ScanResult scanned(const Files& files);

/// The findings of one rule, in rank order.
std::vector<Finding> findingsOf(const ScanResult& result, std::string_view rule);

} // namespace assayer::test
