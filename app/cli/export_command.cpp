#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "app/cli/language_option.h"
#include "app/cli/repository_option.h"
#include "core/audit/saving.h"
#include "core/gate/checkout.h"
#include "core/report/attestation.h"
#include "core/report/checklist.h"
#include "core/report/report.h"
#include "core/report/sarif.h"

namespace assayer::cli {
namespace {

class ExportCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "export",
                .summary = "Write the audit page, its data, or its attestation.",
                .operands = {auditOperand()},
                .options = {formatOption({"html", "markdown", "json", "sarif", "attestation"}), outputOption(),
                            repositoryOption(), languageOption(), rulesOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const auto repository = repositoryIn(arguments);
        const audit::Audit audit = audit::Audit::open(arguments.value("AUDIT"));
        const auto state = audit.state();
        if (arguments.value("format") == "attestation") {
            writeOutput(arguments, report::attestationOf(*state), audit::sourcesOf(*state));
            return ExitCode::Done;
        }
        const rules::Catalogue catalogue(arguments.values(rulesOption().name));
        const auto format = *fromName<report::Format>(arguments.value("format"));
        const std::string bytes = inLanguage(arguments.value("language"), [&] {
            return repository
                       ? report::renderSarif({{state.get(), {gate::pathOnDisk(state->scan()), *repository}}}, catalogue)
                       : report::render(*state, format, catalogue);
        });
        writeOutput(arguments, bytes, audit::sourcesOf(*state));
        if (format == report::Format::Html && report::differsFromAttestedPage(*state, bytes)) {
            say("This is not the page that the attestation names. Export it with the language and the rules of `sign`, "
                "or sign again.");
        }
        if (format == report::Format::Html || format == report::Format::Markdown) {
            for (const report::Check& check : report::checklist(*state, catalogue)) {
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
