#include "app/cli/commands.h"
#include "app/cli/heap.h"
#include "app/cli/man_page.h"
#include "core/model/translation.h"
#include "core/model/version.h"

#include <QCoreApplication>

#include <algorithm>
#include <clocale>

namespace assayer::cli {
namespace {

bool asksForHelp(const std::string& word) {
    return word == "--help" || word == "-h";
}

std::string overview() {
    constexpr std::size_t column = 12;
    std::string help = "usage: assayer-cli COMMAND [ARGUMENT]...\n\nScans and audits AI-agent skill bundles.\n\n";
    for (const auto& command : allCommands()) {
        const Usage usage = command->usage();
        help += "  " + usage.name + std::string(column - std::min(column - 1, usage.name.size()), ' ') + usage.summary +
                '\n';
    }
    return help +
           "\n`assayer-cli COMMAND --help` describes a command, and `assayer-cli --version` names this version.\n"
           "Exit status: 0 done, 1 the level of --fail-on was reached or a check failed, 2 an error.\n";
}

std::unique_ptr<Command> commandNamed(const std::string& name) {
    for (auto& command : allCommands()) {
        if (command->usage().name == name) {
            return std::move(command);
        }
    }
    throw Error("There is no command \"" + name + "\". `assayer-cli --help` lists them.");
}

ExitCode run(const std::vector<std::string>& words) {
    if (words.empty()) {
        say(overview());
        return ExitCode::Failed;
    }
    if (words[0] == "--version") {
        print("assayer-cli " + std::string(version()) + '\n');
        return ExitCode::Done;
    }
    if (words[0] == "--man-page") {
        print(manPage());
        return ExitCode::Done;
    }
    if (words[0] == "help" || asksForHelp(words[0])) {
        print(words.size() > 1 ? helpFor(commandNamed(words[1])->usage()) : overview());
        return ExitCode::Done;
    }
    const std::unique_ptr<Command> command = commandNamed(words[0]);
    const Usage usage = command->usage();
    if (std::any_of(words.begin(), std::ranges::find(words, "--"), asksForHelp)) {
        print(helpFor(usage));
        return ExitCode::Done;
    }
    try {
        return command->run(Arguments(usage, {words.begin() + 1, words.end()}));
    } catch (const UsageError& error) {
        throw Error(std::string(error.what()) + "\nusage: " + synopsisOf(usage) + "\n`assayer-cli " + usage.name +
                    " --help` says more.");
    }
}

} // namespace
} // namespace assayer::cli

int main(int argc, char** argv) {
    using namespace assayer;
    cli::growHeapInHugePages();
    const std::vector<std::string> words(argv + 1, argv + argc);
    // Qt is shown none of the arguments, since it would take some for itself.
    int count = 1;
    const QCoreApplication application(count, argv);
    std::setlocale(LC_NUMERIC, "C");
    const Translator translator(english);
    QCoreApplication::setApplicationName("assayer");
    QCoreApplication::setApplicationVersion(QString::fromStdString(std::string(version())));
    try {
        return static_cast<int>(cli::run(words));
    } catch (const std::bad_alloc&) {
        cli::say("assayer-cli: There is not enough memory.");
    } catch (const std::exception& error) {
        cli::say(std::string("assayer-cli: ") + error.what());
    }
    return static_cast<int>(cli::ExitCode::Failed);
}
