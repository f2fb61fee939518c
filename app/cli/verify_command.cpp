#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "core/report/attestation.h"
#include "core/scan/scanner.h"

namespace assayer::cli {
namespace {

class VerifyCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "verify",
                .summary = "Check that a key you trust signed an audit of exactly this bundle.",
                .operands = {{.name = "ATTESTATION", .help = "What `export --format attestation` wrote."},
                             {.name = "BUNDLE", .help = "A folder, an archive or one Markdown file."}},
                .options = {
                    {.name = "signers",
                     .value = "FILE",
                     .help = "The keys that you trust, in OpenSSH's allowed-signers format.",
                     .required = true},
                    {.name = "page", .value = "FILE", .help = "Also check that this is the page that was signed."}}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const std::string path = arguments.value("BUNDLE");
        scan::Reply reply = scan::scanAndWait({.path = path, .wantEntries = true, .identifyOnly = true});
        const report::Verification verification =
            report::verify({arguments.value("ATTESTATION"), arguments.value("signers"), arguments.value("page")},
                           bundle::Bundle::fromEntries(std::move(reply.entries), path));
        for (const std::string& line : verification.lines) {
            verification.holds ? printLine(line) : say(line);
        }
        return verification.holds ? ExitCode::Done : ExitCode::LevelReached;
    }
};

} // namespace

std::unique_ptr<Command> verifyCommand() {
    return std::make_unique<VerifyCommand>();
}

} // namespace assayer::cli
