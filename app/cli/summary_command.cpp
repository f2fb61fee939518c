#include "app/cli/commands.h"
#include "app/cli/index_options.h"
#include "app/cli/language_option.h"
#include "core/registry/pages.h"
#include "core/registry/query.h"
#include "core/registry/tables.h"

namespace assayer::cli {
namespace {

class SummaryCommand : public Command {
public:
    Usage usage() const override {
        return {
            .name = "summary",
            .summary = "Write an index's summary page, a table of its bundles or its indicators.",
            .operands = {indexOperand()},
            .options = {formatOption({"html", "csv", "indicators"}), outputOption(), auditsOption(), languageOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const InLanguage language(arguments.value("language"));
        readIndex(arguments, [&](const registry::Index& index) {
            const registry::Listing listing = currentListing(index, arguments);
            std::string bytes;
            if (arguments.value("format") == "html") {
                bytes = registry::summaryPage(index, listing);
            } else if (arguments.value("format") == "csv") {
                bytes = registry::bundleTable(listing, registry::select(index, listing, {}));
            } else {
                bytes = registry::indicatorTable(registry::indicatorsOf(index, listing));
            }
            writeOutput(arguments, bytes, {arguments.value("INDEX")});
        });
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> summaryCommand() {
    return std::make_unique<SummaryCommand>();
}

} // namespace assayer::cli
