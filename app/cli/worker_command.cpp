#include "app/cli/commands.h"
#include "core/registry/record.h"
#include "core/scan/worker.h"

namespace assayer::cli {
namespace {

class WorkerCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "worker", .summary = "Scan for another Assayer program. Not for use by hand."};
    }

    ExitCode run(const Arguments& /*arguments*/) const override {
        return static_cast<ExitCode>(scan::runWorkerWith(registry::abstractOf));
    }
};

} // namespace

std::unique_ptr<Command> workerCommand() {
    return std::make_unique<WorkerCommand>();
}

} // namespace assayer::cli
