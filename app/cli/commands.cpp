#include "app/cli/commands.h"

namespace assayer::cli {

std::vector<std::unique_ptr<Command>> allCommands() {
    std::vector<std::unique_ptr<Command>> commands;

    // Scanning.

    // Audits.

    // Other engines.

    return commands;
}

} // namespace assayer::cli
