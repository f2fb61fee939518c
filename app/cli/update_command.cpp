#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "core/audit/behaviour_change.h"
#include "core/audit/diff.h"
#include "core/audit/words.h"
#include "core/services/link.h"

namespace assayer::cli {
namespace {

using audit::Change;
using audit::fill;
using audit::Words;

bool addVersion(audit::Audit& audit, const ScannedBundle& scanned, bool renamed) {
    try {
        return audit.update(scanned.bundle, scanned.result,
                            renamed ? audit::IfUnrelated::Add : audit::IfUnrelated::Refuse);
    } catch (const audit::UnrelatedBundle& error) {
        throw Error(std::string(error.what()) +
                    " Start another audit with `new`, or give --renamed if it is the same skill.");
    }
}

void printChanges(const audit::State& state, const audit::Changes& changes) {
    for (const Capability& capability : changes.gained) {
        printLine(audit::describeChange(capability, true));
    }
    for (const Capability& capability : changes.lost) {
        printLine(audit::describeChange(capability, false));
    }
    const scan::SecretMask mask = maskOf(state);
    std::size_t carried = 0;
    for (const audit::Item& item : state.items) {
        if (item.change == Change::New || item.change == Change::Changed) {
            printLine(std::string(nameOf(*item.change)) + ": " + lineFor(item.finding, mask));
        }
        for (const std::string& line : audit::describeBehaviourChange(state, item)) {
            printLine("    " + mask(line));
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
            .operands = {auditOperand(),
                         {.name = "BUNDLE",
                          .help = "The newer version. Default: the link that the audit was made from.",
                          .optional = true}},
            .options = {{.name = "renamed", .help = "Add it although its name and description are another skill's."},
                        reviewerOption(),
                        rulesOption(),
                        flowModelsOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        audit::Audit audit = openAudit(arguments);
        const std::string name = audit.state()->newest().info.name;
        const std::string newer =
            arguments.has("BUNDLE") ? arguments.value("BUNDLE") : audit.state()->newest().info.source;
        if (!arguments.has("BUNDLE") && !services::isLink(newer)) {
            throw UsageError("This audit was not made from a link, so give the newer BUNDLE.");
        }
        const ScannedBundle scanned = scanBundle(arguments, newer);
        const ScanResult& result = scanned.result;
        if (!addVersion(audit, scanned, arguments.has("renamed"))) {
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
