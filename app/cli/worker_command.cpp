#include "app/cli/commands.h"
#include "core/scan/worker.h"

namespace assayer::cli {
namespace {

class WorkerCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "worker", .summary = "Scan for another Assayer program. Not for use by hand."};
    }

    ExitCode run(const Arguments& /*arguments*/) const override {
        return static_cast<ExitCode>(scan::serveScans([](const scan::Options& options) -> scan::Analysis {
            return [pipeline = std::make_shared<const scan::Pipeline>(options)](const bundle::Bundle& bundle,
                                                                                const scan::Supervision& supervision) {
                return pipeline->scan(bundle, supervision);
            };
        }));
    }
};

} // namespace

std::unique_ptr<Command> workerCommand() {
    return std::make_unique<WorkerCommand>();
}

} // namespace assayer::cli
