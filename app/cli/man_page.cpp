#include "app/cli/man_page.h"

#include "app/cli/commands.h"
#include "core/model/strings.h"
#include "core/model/version.h"

namespace assayer::cli {
namespace {

/// One line of text that cannot be taken for a request.
std::string roff(std::string_view text) {
    return "\\&" + join(split(join(split(text, '\\'), "\\e"), '-'), "\\-") + '\n';
}

std::string item(const std::string& term, const std::string& description) {
    return ".TP\n.B " + roff(term) + roff(description);
}

} // namespace

std::string manPage() {
    std::string page = R"(.TH ASSAYER-CLI 1 "" "Assayer )" + std::string(version()) + R"(" "User Commands"
.SH NAME
assayer\-cli \- scan and audit AI-agent skill bundles
.SH SYNOPSIS
.B assayer\-cli
.I COMMAND
.RI [ ARGUMENT ]...
.SH DESCRIPTION
A bundle is a folder, an archive or one Markdown file. Nothing in it is run.
Results go to standard output, progress and errors to standard error.
.SH COMMANDS
)";
    for (const auto& command : allCommands()) {
        const Usage usage = command->usage();
        page += ".SS " + roff(synopsisOf(usage)) + roff(usage.summary);
        for (const Operand& operand : usage.operands) {
            page += item(operand.name, operand.help);
        }
        for (const Option& option : usage.options) {
            page += item(termOf(option), descriptionOf(option));
        }
    }
    return page + ".SH EXIT STATUS\n" + item("0", "Done.") + item("1", "The level of --fail-on was reached.") +
           item("2", "An error, which is named on standard error.") + ".SH SEE ALSO\n.BR assayer (1)\n";
}

} // namespace assayer::cli
