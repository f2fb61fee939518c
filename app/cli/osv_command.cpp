#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "app/cli/engine_support.h"
#include "core/services/osv.h"

namespace assayer::cli {
namespace {

class OsvCommand : public Command {
public:
    Usage usage() const override {
        return {"osv",
                "Check an audit's dependencies on OSV.",
                {auditOperand()},
                serviceOptions(services::osvUrl, std::chrono::seconds(30), nullptr)};
    }

    ExitCode run(const Arguments& arguments) const override {
        audit::Audit audit = openForWriting(arguments);
        const services::Endpoint endpoint = endpointOf(arguments, nullptr);
        const std::vector<Dependency> dependencies = services::dependenciesToCheck(audit.state()->scan());
        if (arguments.has("dry-run")) {
            printText(services::listOf(dependencies));
            return ExitCode::Done;
        }
        say("Dependencies to send to " + services::originOf(endpoint.url).toStdString() + ": " +
            std::to_string(dependencies.size()));
        return store(audit, services::askOsv(audit.state()->scan(), endpoint));
    }
};

} // namespace

std::unique_ptr<Command> osvCommand() {
    return std::make_unique<OsvCommand>();
}

} // namespace assayer::cli
