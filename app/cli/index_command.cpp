#include "app/cli/batch.h"
#include "app/cli/bundle_list.h"
#include "app/cli/commands.h"
#include "app/cli/index_options.h"
#include "core/bundle/platform.h"
#include "core/registry/refresh.h"

#include <iostream>

namespace assayer::cli {
namespace {

class IndexCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "index",
                .summary = "Make an index of many bundles, or bring it up to date.",
                .operands = {{.name = "ROOT", .help = "A folder to search for bundles.", .optional = true}},
                .options = {indexOutputOption(),
                            {.name = "list",
                             .value = "FILE",
                             .help = "Index the bundles named in this file, one a line. - is standard input."},
                            batchOptions().front(),
                            auditsOption(),
                            rulesOption(),
                            flowModelsOption(),
                            quickOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const int jobs = jobsIn(arguments);
        bundle::Discovery discovery = discoveryOf(arguments);
        const registry::Index index = outputIndex(arguments);
        const bool onTerminal = bundle::standardErrorIsTerminal();
        const auto showProgress = [onTerminal](const registry::Tally& tally) {
            if (onTerminal) {
                std::cerr << "\r\x1B[K" +
                                 (tally.remaining == 0 ? "" : "Bundles left: " + std::to_string(tally.remaining));
            }
        };
        const registry::Tally tally = registry::refresh(index, {.bundles = std::move(discovery.bundles),
                                                                .root = arguments.value("ROOT"),
                                                                .options = scanOptions(arguments),
                                                                .jobs = jobs,
                                                                .stored = showProgress});
        takeAuditsInto(index, arguments);
        for (const registry::Indexed& row : tally.failed > 0 ? index.bundles() : std::vector<registry::Indexed>()) {
            if (row.gone == 0 && !row.problem.empty()) {
                say(row.problem);
            }
        }
        say("Bundles: " + std::to_string(tally.bundles) + ". Scanned: " + std::to_string(tally.scanned) +
            ". New: " + std::to_string(tally.added) + ". Changed: " + std::to_string(tally.changed) +
            ". Gone: " + std::to_string(tally.gone) + ". Unreadable: " + std::to_string(tally.failed) +
            ". Left out as no bundle: " + std::to_string(discovery.leftOut.size()) + '.');
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> indexCommand() {
    return std::make_unique<IndexCommand>();
}

} // namespace assayer::cli
