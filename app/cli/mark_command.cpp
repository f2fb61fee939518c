#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "app/cli/index_options.h"

namespace assayer::cli {
namespace {

class MarkCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "mark",
                .summary = "Mark a host as known bad or as trusted, for every index and queue.",
                .operands = {{.name = "HOST", .help = "A name, which covers those below it, or an address."},
                             {.name = "MARK", .help = "One of bad, trusted, none."}},
                .options = {{.name = "reason", .value = "TEXT", .help = "Why. It is shown wherever the host is."},
                            reviewerOption(),
                            auditsOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const auto trust = fromName<registry::Trust>(arguments.value("MARK"));
        if (!trust && arguments.value("MARK") != "none") {
            throw UsageError("“" + arguments.value("MARK") + "” is not a mark. Use one of: bad, trusted, none.");
        }
        const std::filesystem::path folder = arguments.has("audits") ? std::filesystem::path(arguments.value("audits"))
                                                                     : audit::Library::defaultFolder();
        // The library makes its folder, for its owner alone.
        const audit::Library library(folder);
        registry::HostMarks::mark(folder, arguments.value("HOST"), trust, arguments.value("reason"),
                                  reviewerIn(arguments));
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> markCommand() {
    return std::make_unique<MarkCommand>();
}

} // namespace assayer::cli
