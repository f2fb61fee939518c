#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "app/cli/engine_support.h"
#include "core/importers/import.h"
#include "core/rules/catalogue.h"

namespace assayer::cli {
namespace {

class ImportCommand : public Command {
public:
    Usage usage() const override {
        return {"import",
                "Add another scanner's report to an audit.",
                {auditOperand(),
                 {"REPORT", "SARIF; JSON of SkillSpector, Cisco, Snyk or A.I.G; ClawHub's zip or page text."}},
                {rulesOption(), reviewerOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        audit::Audit audit = openAudit(arguments);
        const rules::Catalogue catalogue(arguments.values(rulesOption().name));
        const auto runs = importers::prepareImport(arguments.value("REPORT"), *audit.state(), catalogue);
        const std::size_t added = importers::addRuns(audit, runs);
        for (const audit::Run& run : runs) {
            printText(describe(run, *audit.state()));
        }
        if (added == 0) {
            printText("The audit already holds all of this report.\n");
        }
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> importCommand() {
    return std::make_unique<ImportCommand>();
}

} // namespace assayer::cli
