#pragma once

#include <string>
#include <vector>

namespace assayer::test {

struct CliRun {
    int status = 0;
    std::string output;
    std::string errors;
};

/// Runs the `assayer-cli` that stands beside the test program.
CliRun runCli(const std::vector<std::string>& arguments);

} // namespace assayer::test
