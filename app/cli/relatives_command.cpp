#include "app/cli/commands.h"
#include "app/cli/index_options.h"
#include "core/model/json.h"
#include "core/registry/lineage.h"

#include <nlohmann/json.hpp>

namespace assayer::cli {
namespace {

class RelativesCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "relatives",
                .summary = "Name the indexed bundles that one is nearly a copy of, and the lines that it adds.",
                .operands = {indexOperand(),
                             {.name = "BUNDLE",
                              .help = "A folder, an archive or one Markdown file. It need not be in the index."}}};
    }

    ExitCode run(const Arguments& arguments) const override {
        readIndex(arguments, [&](const registry::Index& index) {
            const auto bundle = bundle::Bundle::open(arguments.value("BUNDLE"));
            const registry::Origin origin = registry::originOf(bundle);
            Json relatives = Json::array();
            for (const registry::Relative& one : registry::relativesOf(index, bundle)) {
                const bool dated = origin.published > 0 && one.row.origin.published > 0;
                relatives.push_back({{"path", one.row.path()},
                                     {"similarity", std::floor(one.similarity * 1000) / 1000},
                                     {"name", one.row.name},
                                     {"publisher", one.row.origin.publisher},
                                     {"older", dated ? Json(one.row.origin.isOlderThan(origin)) : Json()},
                                     {"added", one.difference ? Json(one.difference->added) : Json()},
                                     {"removed", one.difference ? Json(one.difference->removed) : Json()},
                                     {"new_hosts", one.newHosts}});
            }
            print(dump({{"relatives", relatives}}, 2) + '\n');
        });
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> relativesCommand() {
    return std::make_unique<RelativesCommand>();
}

} // namespace assayer::cli
