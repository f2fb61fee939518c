#include "app/cli/commands.h"
#include "core/audit/audit.h"
#include "core/gate/accepted.h"

namespace assayer::cli {
namespace {

class AcceptedCommand : public Command {
public:
    Usage usage() const override {
        Option output = outputOption();
        output.help = "Bring this file up to date, keeping its entries for other skills. Default: standard output.";
        return {.name = "accepted",
                .summary = "Write the dismissed findings of audits, as text for a repository and for `check`.",
                .operands = {{.name = "AUDIT", .help = "An audit file (.assay).", .repeated = true}},
                .options = {output,
                            {.name = "expires",
                             .value = "YYYY-MM-DD",
                             .help = "The last day on which the decisions of these audits hold."}}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const QDate expires = QDate::fromString(QString::fromStdString(arguments.value("expires")), "yyyy-MM-dd");
        if (arguments.has("expires") && !expires.isValid()) {
            throw UsageError("--expires takes a date as YYYY-MM-DD, not " + arguments.value("expires") + '.');
        }
        std::vector<std::shared_ptr<const audit::State>> kept;
        std::vector<const audit::State*> audits;
        for (const std::string& file : arguments.values("AUDIT")) {
            audits.push_back(kept.emplace_back(audit::Audit::open(file).state()).get());
        }
        const std::string file = arguments.value("output");
        const bool updates = arguments.has("output") && file != "-";
        const std::vector<gate::Entry> entries = gate::withDecisionsOf(
            audits, updates ? gate::entriesSoFar(file) : std::vector<gate::Entry>(), file, expires);
        writeOutput(arguments, gate::acceptedText(entries));
        if (updates) {
            say("Wrote " + file + ". Accepted findings: " + std::to_string(entries.size()) + '.');
        }
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> acceptedCommand() {
    return std::make_unique<AcceptedCommand>();
}

} // namespace assayer::cli
