#include "app/cli/commands.h"
#include "app/cli/index_options.h"
#include "core/model/json.h"

#include <nlohmann/json.hpp>

namespace assayer::cli {
namespace {

class FamiliesCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "families",
                .summary = "Print an index's near-copies and bundles with one cause, one JSON line a family.",
                .operands = {indexOperand()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        readIndex(arguments, [](const registry::Index& index) {
            for (const registry::Family& family : registry::kinshipIn(index).families) {
                Json paths = Json::array();
                for (const registry::BundleId id : family.members) {
                    paths.push_back(index.bundle(id).path());
                }
                print(dump({{"kind", nameOf(family.kind)},
                            {"key", family.key},
                            {"name", family.name},
                            {"bundles", paths}}) +
                      '\n');
            }
        });
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> familiesCommand() {
    return std::make_unique<FamiliesCommand>();
}

} // namespace assayer::cli
