#pragma once

#include "app/cli/command.h"
#include "core/model/scan_result.h"

namespace assayer::bundle {
class Bundle;
}

namespace assayer::cli {

/// The result for a person at a terminal: groups in rank order with their places, then what was not read.
std::string scanText(const bundle::Bundle& bundle, const ScanResult& result);

Option failOnOption();
bool reachesFailLevel(const Arguments& arguments, const ScanResult& result);

} // namespace assayer::cli
