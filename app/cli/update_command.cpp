#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "core/audit/diff.h"
#include "core/audit/words.h"

namespace assayer::cli {
namespace {

using audit::Change;
using audit::fill;
using audit::Words;

/// A version cannot be taken out of an audit again, so a slip of the path must not add one.
bool looksUnrelated(const bundle::Bundle& before, const bundle::Bundle& after) {
    const auto declaredName = [](const bundle::Bundle& bundle) {
        return bundle.manifests().empty() ? std::string() : bundle.manifests().front().name;
    };
    if (declaredName(before).empty() || declaredName(after).empty() || declaredName(before) == declaredName(after)) {
        return false;
    }
    return before.info().description != after.info().description;
}

void printChanges(const audit::State& state, const audit::Changes& changes) {
    for (const Capability& capability : changes.gained) {
        printLine(audit::describeChange(capability, true));
    }
    for (const Capability& capability : changes.lost) {
        printLine(audit::describeChange(capability, false));
    }
    std::size_t carried = 0;
    for (const audit::Item& item : state.items) {
        if (item.change == Change::New || item.change == Change::Changed) {
            printLine(std::string(nameOf(*item.change)) + ": " + lineFor(item.finding));
        }
        carried += item.decisions.empty() ? 0 : 1;
    }
    printLine(audit::tallyOfChanges(state));
    printLine(fill(Words::tr("Files changed: %1. Decisions carried over: %2."), changes.files.size(), carried));
}

class UpdateCommand : public Command {
public:
    Usage usage() const override {
        return {
            .name = "update",
            .summary = "Add a newer version to an audit, or rescan, and carry decisions over.",
            .operands = {auditOperand(), {.name = "BUNDLE", .help = "The newer version."}},
            .options = {{.name = "renamed", .help = "Add it although its name and description are another skill's."},
                        reviewerOption(),
                        rulesOption(),
                        flowModelsOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        audit::Audit audit = openAudit(arguments);
        const std::string name = audit.state()->newest().info.name;
        const auto [bundle, result] = scanBundle(arguments);
        if (!arguments.has("renamed") && looksUnrelated(audit.state()->bundle(), bundle)) {
            throw Error("This audit is of “" + name + "”, and " + arguments.value("BUNDLE") + " is “" +
                        result.bundle.name +
                        "”. Start another audit with `new`, or give --renamed if it is the same skill.");
        }
        if (!audit.update(bundle, result)) {
            printLine(fill(Words::tr("The audit already holds this version with these findings. Nothing changed.")));
            return ExitCode::Done;
        }
        if (result.bundle.name != name) {
            say(fill(Words::tr("The bundle is now named “%1”. It was “%2”."), result.bundle.name, name));
        }
        if (const auto state = audit.state(); state->changes) {
            printChanges(*state, *state->changes);
        }
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> updateCommand() {
    return std::make_unique<UpdateCommand>();
}

} // namespace assayer::cli
