#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "app/cli/language_option.h"
#include "core/audit/words.h"
#include "core/model/error.h"
#include "core/report/checklist.h"
#include "core/report/report.h"

namespace assayer::cli {
namespace {

class ExportCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "export",
                .summary = "Write the audit page, or its data.",
                .operands = {auditOperand()},
                .options = {formatOption({"html", "markdown", "json", "sarif"}), outputOption(), languageOption(),
                            rulesOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const audit::Audit audit = audit::Audit::open(arguments.value("AUDIT"));
        if (std::error_code ignored;
            std::filesystem::equivalent(audit.file(), arguments.value(outputOption().name), ignored)) {
            throw Error(
                audit::fill(audit::Words::tr("The export would replace the audit itself. Choose another file.")));
        }
        const auto state = audit.state();
        const rules::Catalogue catalogue(arguments.values(rulesOption().name));
        const auto format = *fromName<report::Format>(arguments.value("format"));
        writeOutput(arguments,
                    inLanguage(arguments.value("language"), [&] { return report::render(*state, format, catalogue); }));
        if (format == report::Format::Html || format == report::Format::Markdown) {
            for (const report::Check& check : report::checklist(*state)) {
                if (!check.passed) {
                    say(check.text);
                }
            }
        }
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> exportCommand() {
    return std::make_unique<ExportCommand>();
}

} // namespace assayer::cli
