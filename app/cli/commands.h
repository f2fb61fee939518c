#pragma once

#include "app/cli/command.h"

#include <memory>

namespace assayer::cli {

// Each is defined in the source file of its name.

// Scanning.
std::unique_ptr<Command> scanCommand();
std::unique_ptr<Command> batchCommand();

// Audits.

// Other engines.

/// In the order of the help.
std::vector<std::unique_ptr<Command>> allCommands();

} // namespace assayer::cli
