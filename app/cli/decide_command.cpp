#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "core/audit/selection.h"
#include "core/audit/words.h"
#include "core/model/error.h"
#include "core/model/strings.h"

namespace assayer::cli {
namespace {

using audit::fill;
using audit::Words;

class DecideCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "decide",
                .summary = "Record a decision on a finding, or on what is open in a group.",
                .operands = {auditOperand(),
                             {.name = "FINDING_ID", .help = "The id of a finding or of a group, as export gives them."},
                             {.name = "STATE", .help = "One of " + join(namesOf(DecisionState{}), ", ") + "."}},
                .options = {
                    {.name = "reason", .value = "TEXT", .help = "Why. It is shown on the page.", .mayBeEmpty = true},
                    reviewerOption(),
                    {.name = "settle", .help = "Replace the decisions of all reviewers, to end a disagreement."}}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const auto state = fromName<DecisionState>(arguments.value("STATE"));
        if (!state) {
            throw Error(fill(Words::tr("“%1” is not a state. Use one of: %2."), arguments.value("STATE"),
                             join(namesOf(DecisionState{}), ", ")));
        }
        audit::Audit audit = openAudit(arguments);
        const auto before = audit.state();
        const audit::Selection named = audit::selectionNamed(*before, arguments.value("FINDING_ID"));
        const auto ids = audit::idsOf(arguments.has("settle") ? named : audit::coveredBy(named, *state));
        if (arguments.has("settle")) {
            audit.settle(ids, *state, arguments.value("reason"));
        } else {
            audit.decide(ids, *state, arguments.value("reason"));
        }
        const scan::SecretMask mask = maskOf(*audit.state());
        for (const std::string& id : ids) {
            const audit::Item& item = *audit.state()->find(id);
            printLine(fill(item.disputed() ? Words::tr("%1 (reviewers disagree): %2") : Words::tr("%1: %2"),
                           nameOf(item.decision.state), lineFor(item.finding, mask)));
        }
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> decideCommand() {
    return std::make_unique<DecideCommand>();
}

} // namespace assayer::cli
