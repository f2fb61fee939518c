#pragma once

#include "core/rules/rule.h"

#include <string>
#include <vector>

namespace assayer::audit {
struct State;
}

namespace assayer::services {

/// The `engine` of a language model's findings.
inline constexpr std::string_view modelEngine = "model";

/// One request to a model.
struct Prompt {
    std::string instructions; ///< Assayer's words only.
    std::string material;     ///< The bundle's words, masked and fenced.
    std::vector<std::string> files;
};

/// All that a question to a model would send, so that the user can see it first.
struct Consultation {
    std::vector<Prompt> prompts;
    std::string schema; ///< The JSON schema that each answer must fit.
    std::vector<std::string> leftOut;

    std::size_t characters() const;
    /// Every message, as it would be sent.
    std::string transcript() const;
    /// A sentence that names what is not sent, or nothing.
    std::string leftOutRemark() const;
};

struct PromptBudget {
    static constexpr int fewestCharacters = 2000;
    static constexpr int mostCharacters = 4'000'000;

    std::size_t characters = 24'000; ///< Of the bundle's text in one request: about 6,000 tokens.
    std::size_t requests = 16;
};

/// A kind of problem that a model is asked to look for.
struct ReviewQuestion {
    std::string_view rule;
    std::string_view title;
    std::string_view category;
    std::string_view question;
    std::vector<rules::Cause> causes;
};

const std::vector<ReviewQuestion>& reviewQuestions();

Consultation planReview(const audit::State& state, const PromptBudget& budget = {});
/// Throws `Error` for an unknown finding.
Consultation planExplanation(const audit::State& state, const std::string& finding, const PromptBudget& budget = {});
/// Holds the findings and the decisions, and no reviewer's name or note.
Consultation planOverview(const audit::State& state, const PromptBudget& budget = {});

} // namespace assayer::services
