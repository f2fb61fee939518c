#include "app/cli/commands.h"
#include "app/cli/language_option.h"
#include "app/cli/link_operand.h"
#include "app/cli/repository_option.h"
#include "app/cli/scan_output.h"
#include "core/bundle/bundle.h"
#include "core/gate/checkout.h"
#include "core/model/json.h"
#include "core/report/report.h"
#include "core/report/sarif.h"
#include "core/scan/scanner.h"
#include "core/scan/worker.h"

#include <nlohmann/json.hpp>

namespace assayer::cli {
namespace {

class ScanCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "scan",
                .summary = "Scan one bundle. Nothing is stored.",
                .operands = {{"BUNDLE", "A folder, an archive, one Markdown file or a link."}},
                .options = {formatOption({"text", "json", "sarif", "markdown", "html"}), outputOption(), failOnOption(),
                            repositoryOption(), languageOption(), rulesOption(), flowModelsOption(), quickOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const std::string path = arguments.value("BUNDLE");
        const std::string format = arguments.value("format");
        const scan::Options options = scanOptions(arguments);
        const auto repository = repositoryIn(arguments);
        scan::Reply reply =
            scanPathOrLink({.path = path, .wantEntries = format != "json"}, options, {.forked = scan::runWorker});
        const Json json = Json::parse(reply.json);
        const auto result = json.get<ScanResult>();
        if (format == "json") {
            writeOutput(arguments, dump(json, 2) + '\n');
        } else if (repository) {
            const auto bundle = bundle::Bundle::fromEntries(std::move(reply.entries), path);
            const audit::State state = report::unreviewed(bundle, result);
            writeOutput(arguments, report::renderSarif({{&state, {gate::pathOnDisk(result), *repository}}},
                                                       rules::Catalogue(options.rules)));
        } else {
            const InLanguage language(arguments.value("language"));
            const auto bundle = bundle::Bundle::fromEntries(std::move(reply.entries), path);
            writeOutput(arguments, format == "text"
                                       ? scanText(bundle, result)
                                       : report::renderScan(bundle, result, *fromName<report::Format>(format),
                                                            rules::Catalogue(options.rules)));
        }
        return reachesFailLevel(arguments, result) ? ExitCode::LevelReached : ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> scanCommand() {
    return std::make_unique<ScanCommand>();
}

} // namespace assayer::cli
