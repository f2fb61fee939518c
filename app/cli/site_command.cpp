#include "app/cli/commands.h"
#include "app/cli/index_options.h"
#include "app/cli/language_option.h"
#include "core/registry/pages.h"

namespace assayer::cli {
namespace {

class SiteCommand : public Command {
public:
    Usage usage() const override {
        Option output = outputOption();
        output.value = "FOLDER";
        output.help = "Where the site goes. An earlier site there is brought up to date.";
        output.required = true;
        return {.name = "site",
                .summary = "Write the pages of an index's signed bundles as a static site.",
                .operands = {indexOperand()},
                .options = {output, auditsOption(), languageOption(), rulesOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const InLanguage language(arguments.value("language"));
        readIndex(arguments, [&](const registry::Index& index) {
            const std::size_t pages = registry::writeSite(currentListing(index, arguments), arguments.value("output"),
                                                          rules::Catalogue(arguments.values(rulesOption().name)));
            say("Signed pages: " + std::to_string(pages) + '.');
        });
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> siteCommand() {
    return std::make_unique<SiteCommand>();
}

} // namespace assayer::cli
