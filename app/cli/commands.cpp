#include "app/cli/commands.h"

namespace assayer::cli {

std::vector<std::unique_ptr<Command>> allCommands() {
    std::vector<std::unique_ptr<Command>> commands;

    // Scanning.
    commands.push_back(scanCommand());
    commands.push_back(batchCommand());
    commands.push_back(installedCommand());

    // Audits.
    commands.push_back(newCommand());
    commands.push_back(decideCommand());
    commands.push_back(updateCommand());
    commands.push_back(mergeCommand());
    commands.push_back(signCommand());
    commands.push_back(exportCommand());
    commands.push_back(verifyCommand());
    commands.push_back(airqCommand());

    // The gate.
    commands.push_back(checkCommand());
    commands.push_back(acceptedCommand());

    // Registries.
    commands.push_back(indexCommand());
    commands.push_back(joinCommand());
    commands.push_back(findCommand());
    commands.push_back(familiesCommand());
    commands.push_back(relativesCommand());
    commands.push_back(markCommand());
    commands.push_back(summaryCommand());
    commands.push_back(siteCommand());

    // Other engines.
    commands.push_back(importCommand());
    commands.push_back(virusTotalCommand());
    commands.push_back(osvCommand());
    commands.push_back(opinionCommand());

    // Not for use by hand.
    commands.push_back(workerCommand());
    return commands;
}

} // namespace assayer::cli
