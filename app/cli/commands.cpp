#include "app/cli/commands.h"

namespace assayer::cli {

std::vector<std::unique_ptr<Command>> allCommands() {
    std::vector<std::unique_ptr<Command>> commands;

    // Scanning.

    // Audits.
    commands.push_back(newCommand());
    commands.push_back(decideCommand());
    commands.push_back(updateCommand());
    commands.push_back(mergeCommand());
    commands.push_back(exportCommand());
    commands.push_back(airqCommand());

    // Other engines.

    return commands;
}

} // namespace assayer::cli
