#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "core/audit/words.h"
#include "core/model/error.h"
#include "core/model/strings.h"

namespace assayer::cli {
namespace {

using audit::fill;
using audit::Words;

/// The finding with this id, or the members of the group with it.
std::vector<std::string> findingsNamed(const audit::State& state, const std::string& id) {
    const audit::Group* group = state.find(id) ? nullptr : state.findGroup(id);
    if (!group) {
        return {id};
    }
    std::vector<std::string> ids;
    for (const audit::Item& item : state.membersOf(*group)) {
        ids.push_back(item.finding.id);
    }
    return ids;
}

class DecideCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "decide",
                .summary = "Record a decision on a finding, or on a whole group.",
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
        const auto ids = findingsNamed(*audit.state(), arguments.value("FINDING_ID"));
        if (arguments.has("settle")) {
            audit.settle(ids, *state, arguments.value("reason"));
        } else {
            audit.decide(ids, *state, arguments.value("reason"));
        }
        for (const std::string& id : ids) {
            const audit::Item& item = *audit.state()->find(id);
            printLine(fill(item.disputed() ? Words::tr("%1 (reviewers disagree): %2") : Words::tr("%1: %2"),
                           nameOf(item.decision.state), lineFor(item.finding)));
        }
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> decideCommand() {
    return std::make_unique<DecideCommand>();
}

} // namespace assayer::cli
