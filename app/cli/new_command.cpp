#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "core/audit/words.h"

namespace assayer::cli {
namespace {

class NewCommand : public Command {
public:
    Usage usage() const override {
        Option output = outputOption();
        output.value = "AUDIT";
        output.help = "The audit file to make. It must not exist yet.";
        output.required = true;
        return {.name = "new",
                .summary = "Scan a bundle into a new audit file.",
                .operands = {{.name = "BUNDLE", .help = "A folder, an archive, one Markdown file or a link."}},
                .options = {output, reviewerOption(), rulesOption(), flowModelsOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        if (arguments.value(outputOption().name) == "-") {
            throw UsageError("An audit cannot go to standard output. Give -o the name of a file.");
        }
        const auto [bundle, result] = scanBundle(arguments, arguments.value("BUNDLE"));
        const auto audit =
            audit::Audit::create(arguments.value(outputOption().name), bundle, result, reviewerIn(arguments));
        printLine(audit::fill(audit::Words::tr("Made %1. Findings: %2. Groups: %3. Suggested outcome: %4."),
                              audit.file().string(), audit.state()->items.size(), audit.state()->groups.size(),
                              nameOf(result.suggestedOutcome)));
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> newCommand() {
    return std::make_unique<NewCommand>();
}

} // namespace assayer::cli
