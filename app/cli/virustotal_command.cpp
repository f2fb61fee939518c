#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "app/cli/engine_support.h"
#include "core/services/keys.h"
#include "core/services/virustotal.h"

namespace assayer::cli {
namespace {

class VirusTotalCommand : public Command {
public:
    Usage usage() const override {
        std::vector<Option> options =
            serviceOptions(services::virusTotalUrl, std::chrono::seconds(30), services::virusTotalKeyVariable);
        options.push_back(
            {.name = "all", .help = "Look up every file, not only the archive, binary files and the manifest."});
        options.push_back({.name = "per-minute",
                           .value = "N",
                           .help = "The most requests in a minute; 0 for no limit.",
                           .fallback = std::to_string(services::virusTotalRequestsPerMinute)});
        return {"virustotal", "Look up an audit's files on VirusTotal, by hash.", {auditOperand()}, options};
    }

    ExitCode run(const Arguments& arguments) const override {
        audit::Audit audit = openForWriting(arguments);
        const services::Endpoint endpoint = endpointOf(arguments, services::virusTotalKeyVariable);
        const int perMinute = arguments.number("per-minute", 0, 100'000);
        const auto files = services::filesToLookUp(*audit.state(), arguments.has("all"));
        if (arguments.has("dry-run")) {
            printText(services::listOf(files));
            return ExitCode::Done;
        }
        if (endpoint.key.isEmpty()) {
            throw Error("VirusTotal needs a key: set " + std::string(services::virusTotalKeyVariable) +
                        ", or give --keychain.");
        }
        say("Hashes to send to " + services::originOf(endpoint.url).toStdString() + ": " +
            std::to_string(files.size()));
        return store(audit, services::askVirusTotal(files, *audit.state(), endpoint, perMinute));
    }
};

} // namespace

std::unique_ptr<Command> virusTotalCommand() {
    return std::make_unique<VirusTotalCommand>();
}

} // namespace assayer::cli
