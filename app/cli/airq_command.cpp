#include "app/cli/commands.h"
#include "app/cli/language_option.h"
#include "core/airq/scores.h"
#include "core/report/report.h"

#include <nlohmann/json.hpp>

namespace assayer::cli {
namespace {

class AirqCommand : public Command {
public:
    Usage usage() const override {
        return {.name = "airq",
                .summary = "Score an AIRQ risk profile, or make its page.",
                .operands = {{.name = "PROFILE", .help = "The profile, as JSON."}},
                .options = {formatOption({"json", "html"}), outputOption(), languageOption()}};
    }

    ExitCode run(const Arguments& arguments) const override {
        const airq::Profile profile = airq::readProfile(arguments.value("PROFILE"));
        if (arguments.value("format") == "html") {
            const InLanguage language(arguments.value("language"));
            writeOutput(arguments, report::renderProfile(profile));
        } else {
            Json json{{"name", profile.name}};
            json.update(airq::scoresJson(profile));
            writeOutput(arguments, dump(json, 2) + "\n");
        }
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> airqCommand() {
    return std::make_unique<AirqCommand>();
}

} // namespace assayer::cli
