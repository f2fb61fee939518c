#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "core/audit/words.h"

namespace assayer::cli {
namespace {

using audit::fill;
using audit::Words;

class MergeCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "merge",
                .summary = "Add another reviewer's work, and list the disagreements.",
                .operands = {auditOperand(),
                             {.name = "OTHER_AUDIT", .help = "An audit of the same bundle. It is only read."}}};
    }

    ExitCode run(const Arguments& arguments) const override {
        audit::Audit audit = audit::Audit::open(arguments.value("AUDIT"));
        const std::size_t steps = audit.merge(arguments.value("OTHER_AUDIT"));
        const auto state = audit.state();
        const auto disagreements = state->disagreements();
        printLine(fill(Words::tr("Steps added: %1. Disagreements: %2."), steps, disagreements.size()));
        for (const audit::Item* item : disagreements) {
            printLine(lineFor(item->finding));
            for (const Decision& decision : item->decisions) {
                printLine("  " + decision.reviewer + ": " + std::string(nameOf(decision.state)) +
                          (decision.reason.empty() ? "" : " (" + decision.reason + ")"));
            }
        }
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> mergeCommand() {
    return std::make_unique<MergeCommand>();
}

} // namespace assayer::cli
