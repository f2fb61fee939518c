#pragma once

#include "app/cli/command.h"
#include "core/services/lookup.h"

namespace assayer::audit {
class Audit;
struct State;
} // namespace assayer::audit

/// What the commands for other engines share.
namespace assayer::cli {

/// `--endpoint`, `--timeout` and `--dry-run`, and `--keychain` for a service that takes a key.
std::vector<Option> serviceOptions(const std::string& usualUrl, std::chrono::seconds usualTimeout,
                                   const char* keyVariable);
services::Endpoint endpointOf(const Arguments& arguments, const char* keyVariable);

/// Prints text that quotes a bundle or a service, with control characters shown as text.
void printText(std::string_view text);
/// Its summary, its counts and its remarks.
std::string describe(const audit::Run& run, const audit::State& state);
/// Stores and prints the answer, then throws `Error` if it is only a part.
ExitCode store(audit::Audit& audit, const services::Lookup& lookup);
/// Throws `Error` for an audit that an answer could not be stored in, before any service is asked.
audit::Audit openForWriting(const Arguments& arguments);

} // namespace assayer::cli
