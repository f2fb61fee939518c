#include "app/cli/batch.h"
#include "app/cli/bundle_list.h"
#include "app/cli/commands.h"
#include "app/cli/scan_output.h"
#include "core/model/json.h"

#include <nlohmann/json.hpp>

namespace assayer::cli {
namespace {

void nameLeftOut(const Arguments& arguments, const std::vector<bundle::LeftOut>& leftOut) {
    for (const auto& [path, reason] : leftOut) {
        if (arguments.has("left-out")) {
            print(dump({{"bundle", {{"path", path.native()}}}, {"left_out", reason}}) + '\n');
        } else {
            say("Left out " + path.native() + ": " + reason);
        }
    }
}

class BatchCommand : public Command {
public:
    Usage usage() const override {
        Usage usage{
            .name = "batch",
            .summary = "Scan many bundles, and print one JSON result a line.",
            .operands = {{.name = "ROOT",
                          .help = "A folder to search for skills, plugins and agent configuration.",
                          .optional = true}},
            .options = {
                {.name = "list",
                 .value = "FILE",
                 .help = "Scan the bundles named in this file, one a line, in its order. - is standard input."},
                {.name = "left-out",
                 .help = "Name what belongs to no bundle in JSON lines after the results, not on standard error."}}};
        std::ranges::move(batchOptions(), std::back_inserter(usage.options));
        return usage;
    }

    ExitCode run(const Arguments& arguments) const override {
        bundle::Discovery discovery = discoveryOf(arguments);
        const ExitCode status = scanAll(arguments, {std::move(discovery.bundles)});
        nameLeftOut(arguments, discovery.leftOut);
        return status;
    }
};

} // namespace

std::unique_ptr<Command> batchCommand() {
    return std::make_unique<BatchCommand>();
}

} // namespace assayer::cli
