#pragma once

#include "app/cli/command.h"

namespace assayer::cli {

inline Option repositoryOption() {
    return {.name = "repository-root",
            .value = "DIR",
            .help = "With --format sarif, start the paths at this folder, as a code-scanning service needs."};
}

/// The folder at which SARIF's paths are to start, if one is asked for.
inline std::optional<std::filesystem::path> repositoryIn(const Arguments& arguments) {
    const std::string name = repositoryOption().name;
    if (!arguments.has(name)) {
        return std::nullopt;
    }
    if (arguments.value("format") != "sarif") {
        throw UsageError("--" + name + " goes with --format sarif.");
    }
    return arguments.value(name);
}

} // namespace assayer::cli
