#include "app/cli/check_output.h"
#include "app/cli/commands.h"
#include "app/cli/repository_option.h"
#include "core/audit/saving.h"
#include "core/audit/state.h"
#include "core/gate/checkout.h"
#include "core/rules/catalogue.h"

#include <QThread>

#include <iostream>

namespace assayer::cli {
namespace {

std::filesystem::path repositoryRootFor(const Arguments& arguments) {
    if (arguments.has(repositoryOption().name)) {
        return arguments.value(repositoryOption().name);
    }
    const std::filesystem::path root = std::filesystem::absolute(arguments.value("ROOT"));
    std::error_code ignored;
    return gate::repositoryOf(root).value_or(std::filesystem::is_directory(root, ignored) ? root : root.parent_path());
}

class CheckCommand : public Command {
public:
    Usage usage() const override {
        Option repository = repositoryOption();
        repository.help = "Where the paths start. Default: the Git repository that holds ROOT, else ROOT.";
        return {
            .name = "check",
            .summary = "Fail on a serious finding that is not accepted, a breach of policy, or code run but unread.",
            .operands = {{"ROOT", "A folder to search for skills, plugins and agent configuration, or one bundle."}},
            .options = {{.name = "accepted", .value = "FILE", .help = "The findings that `accepted` wrote."},
                        {.name = "policy",
                         .value = "FILE",
                         .help = "The hosts allowed and denied, the forbidden capabilities and the level to fail on."},
                        formatOption({"text", "json", "sarif"}),
                        outputOption(),
                        repository,
                        {.name = "jobs",
                         .value = "N",
                         .help = "How many to scan at once. Default: one for each core.",
                         .letter = "j"},
                        rulesOption(),
                        flowModelsOption(),
                        quickOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const int jobs = arguments.has("jobs") ? arguments.number("jobs", 1, 1024) : QThread::idealThreadCount();
        const scan::Options options = scanOptions(arguments);
        CheckResult result{.root = arguments.value("ROOT"),
                           .repositoryRoot = repositoryRootFor(arguments),
                           .acceptedFile = arguments.value("accepted")};
        const auto accepted =
            arguments.has("accepted") ? gate::readAccepted(result.acceptedFile) : std::vector<gate::Entry>();
        if (arguments.has("policy")) {
            result.policy = gate::readPolicy(arguments.value("policy"));
        }
        result.repository = gate::scanRepository(result.root, options, jobs);
        result.verdict = gate::judge(result.repository.bundles, accepted, result.policy, result.acceptedFile);

        std::vector<std::string> sources{result.acceptedFile, arguments.value("policy")};
        for (const auto& [bundle, scan] : result.repository.bundles) {
            std::ranges::move(audit::sourcesOf({.versions = {{scan->bundle, bundle, scan}}}),
                              std::back_inserter(sources));
        }
        const std::string format = arguments.value("format");
        const std::string text = checkText(result);
        writeOutput(arguments,
                    format == "text"   ? text
                    : format == "json" ? checkJson(result)
                                       : checkSarif(result, rules::Catalogue(options.rules)),
                    std::move(sources));
        // The log of a build still says why it failed.
        if (arguments.has("output") && arguments.value("output") != "-") {
            std::cerr << text;
        }
        if (const auto& failures = result.repository.failures; !failures.empty()) {
            throw Error("Bundles that could not be checked: " + std::to_string(failures.size()) + ". " +
                        failures.front().message);
        }
        return result.passed() ? ExitCode::Done : ExitCode::LevelReached;
    }
};

} // namespace

std::unique_ptr<Command> checkCommand() {
    return std::make_unique<CheckCommand>();
}

} // namespace assayer::cli
