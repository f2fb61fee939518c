#include "app/cli/commands.h"
#include "app/cli/index_options.h"

namespace assayer::cli {
namespace {

class JoinCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "join",
                .summary = "Add the bundles of other indexes to one, without scanning.",
                .operands = {{.name = "SHARD", .help = "An index of a part of the registry.", .repeated = true}},
                .options = {indexOutputOption(), auditsOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        std::vector<registry::Index> shards;
        for (const std::string& file : arguments.values("SHARD")) {
            if (std::error_code ignored; !std::filesystem::equivalent(file, arguments.value("output"), ignored)) {
                shards.push_back(registry::Index::open(file));
            }
        }
        const registry::Index index = outputIndex(arguments);
        for (const registry::Index& shard : shards) {
            registry::joinInto(index, shard);
        }
        registry::kinshipIn(index);
        takeAuditsInto(index, arguments);
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> joinCommand() {
    return std::make_unique<JoinCommand>();
}

} // namespace assayer::cli
