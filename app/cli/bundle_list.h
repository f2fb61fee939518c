#pragma once

#include "app/cli/command.h"
#include "core/bundle/discovery.h"

namespace assayer::cli {

/// The bundles below the operand ROOT, or those that the file of `--list` names. Exactly one must be given.
bundle::Discovery discoveryOf(const Arguments& arguments);

} // namespace assayer::cli
