#include "app/cli/audit_options.h"
#include "app/cli/commands.h"
#include "app/cli/engine_support.h"
#include "core/model/strings.h"
#include "core/rules/catalogue.h"
#include "core/services/keys.h"
#include "core/services/opinion.h"

#include <unistd.h>

#include <iostream>

namespace assayer::cli {
namespace {

services::Consultation planFor(const Arguments& arguments, const audit::State& state) {
    using services::PromptBudget;
    const PromptBudget budget{static_cast<std::size_t>(arguments.number("characters", PromptBudget::fewestCharacters,
                                                                        PromptBudget::mostCharacters)),
                              static_cast<std::size_t>(arguments.number("requests", 1, 1000))};
    if (arguments.has("explain") && arguments.has("overview")) {
        throw UsageError("Give either --explain or --overview.");
    }
    if (arguments.has("explain")) {
        return services::planExplanation(state, arguments.value("explain"), budget);
    }
    return arguments.has("overview") ? services::planOverview(state, budget) : services::planReview(state, budget);
}

void askForConsent() {
    if (isatty(STDIN_FILENO) == 0) {
        throw Error("Nothing was sent. Give --yes to agree, or --dry-run to see the text.");
    }
    std::cerr << "Send it? [y/N] ";
    std::string answer;
    std::getline(std::cin, answer);
    if (const std::string word = lowerCase(trimmed(answer)); word != "y" && word != "yes") {
        throw Error("Nothing was sent.");
    }
}

class OpinionCommand : public Command {
public:
    Usage usage() const override {
        const services::PromptBudget usual;
        std::vector<Option> options = serviceOptions({}, services::defaultModelTimeout, services::modelKeyVariable);
        options.insert(
            options.end(),
            {{.name = "model", .value = "NAME", .help = "The model's name on that server.", .required = true},
             {.name = "explain", .value = "FINDING_ID", .help = "Explain one finding instead of reviewing the bundle."},
             {.name = "overview", .help = "Redraft the overview instead of reviewing the bundle."},
             {.name = "apply", .help = "Put the explanation or the overview into the audit, besides printing it."},
             {.name = "characters",
              .value = "N",
              .help = "The most of the bundle's text in one request.",
              .fallback = std::to_string(usual.characters)},
             {.name = "requests",
              .value = "N",
              .help = "The most requests in a review.",
              .fallback = std::to_string(usual.requests)},
             {.name = "yes", .help = "Send without asking."}});
        return {"opinion",
                "Ask a language model behind an OpenAI-compatible endpoint for a second opinion.",
                {auditOperand()},
                options};
    }

    ExitCode run(const Arguments& arguments) const override {
        audit::Audit audit = openForWriting(arguments);
        const services::Consultation plan = planFor(arguments, *audit.state());
        const services::Model model{endpointOf(arguments, services::modelKeyVariable),
                                    QString::fromStdString(arguments.value("model"))};
        say(services::disclosureOf(plan, model).toStdString());
        if (arguments.has("dry-run")) {
            printText(plan.transcript());
            return ExitCode::Done;
        }
        if (!arguments.has("yes")) {
            askForConsent();
        }
        if (arguments.has("explain")) {
            const services::Explanation explanation = services::explain(plan, model);
            printText(explanation.text() + '\n');
            if (arguments.has("apply")) {
                services::adopt(audit, arguments.value("explain"), explanation);
            }
        } else if (arguments.has("overview")) {
            const services::OverviewDraft draft = services::redraft(plan, model);
            printText(draft.text() + '\n');
            if (arguments.has("apply")) {
                services::adopt(audit, draft);
            }
        } else {
            return store(audit, services::review(plan, model, *audit.state(), rules::Catalogue()));
        }
        return ExitCode::Done;
    }
};

} // namespace

std::unique_ptr<Command> opinionCommand() {
    return std::make_unique<OpinionCommand>();
}

} // namespace assayer::cli
