#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "core/audit/words.h"
#include "core/model/strings.h"

namespace assayer::cli {
namespace {

using audit::fill;
using audit::Words;

void printDisputedConclusion(const audit::State& state, const scan::SecretMask& mask) {
    if (state.outcomeIsDisputed()) {
        printLine("The outcome, last chosen as " + std::string(nameOf(*state.outcome)) +
                  ". `sign --settle` settles it.");
        for (const audit::Signature& signature : state.signatures) {
            printLine("  " + signature.stamp.reviewer + " signed " + std::string(nameOf(signature.outcome)));
        }
    }
    for (const bool guidance : {false, true}) {
        const auto texts = state.competingTexts(guidance);
        if (!texts.empty()) {
            printLine(std::string(guidance ? "The guidance." : "The summary.") +
                      " `sign --keep-overview NAME` settles it.");
        }
        for (const audit::WrittenParagraph* written : texts) {
            printLine("  " + written->reviewer + ": " + oneLine(mask(written->paragraph.text), 200));
        }
    }
}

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
        printLine(fill(Words::tr("Steps added: %1. Disagreements: %2."), steps, state->disagreements()));
        const scan::SecretMask mask = maskOf(*state);
        for (const audit::Item* item : state->disputedFindings()) {
            printLine(lineFor(item->finding, mask));
            for (const Decision& decision : item->decisions) {
                printLine("  " + decision.reviewer + ": " + std::string(nameOf(decision.state)) +
                          (decision.reason.empty() ? "" : " (" + decision.reason + ")"));
            }
        }
        printDisputedConclusion(*state, mask);
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> mergeCommand() {
    return std::make_unique<MergeCommand>();
}

} // namespace assayer::cli
