#pragma once

#include "app/cli/command.h"

#include <memory>

namespace assayer::cli {

// Each is defined in the source file of its name.

// Scanning.
std::unique_ptr<Command> scanCommand();
std::unique_ptr<Command> batchCommand();
std::unique_ptr<Command> installedCommand();
std::unique_ptr<Command> workerCommand();

// Audits.
std::unique_ptr<Command> newCommand();
std::unique_ptr<Command> decideCommand();
std::unique_ptr<Command> updateCommand();
std::unique_ptr<Command> mergeCommand();
std::unique_ptr<Command> signCommand();
std::unique_ptr<Command> exportCommand();
std::unique_ptr<Command> verifyCommand();
std::unique_ptr<Command> airqCommand();

// The gate.
std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> acceptedCommand();

// Registries.
std::unique_ptr<Command> indexCommand();
std::unique_ptr<Command> joinCommand();
std::unique_ptr<Command> findCommand();
std::unique_ptr<Command> familiesCommand();
std::unique_ptr<Command> relativesCommand();
std::unique_ptr<Command> markCommand();
std::unique_ptr<Command> summaryCommand();
std::unique_ptr<Command> siteCommand();

// Other engines.
std::unique_ptr<Command> importCommand();
std::unique_ptr<Command> virusTotalCommand();
std::unique_ptr<Command> osvCommand();
std::unique_ptr<Command> opinionCommand();

/// In the order of the help.
std::vector<std::unique_ptr<Command>> allCommands();

} // namespace assayer::cli
