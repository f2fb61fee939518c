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

inline constexpr std::size_t mostFindingsInAnswer = 12;

/// A stretch of the bundle's text, or of what Assayer says of it, with its secrets masked.
struct Piece {
    std::string label;
    std::string text;
    std::string path; ///< Of the file that it is from, if any.
};

/// One request to a model.
struct Prompt {
    std::string instructions; ///< Assayer's words only.
    std::string material;     ///< The pieces, fenced.
    std::string schema;       ///< The JSON schema that the answer must fit.
    std::vector<Piece> pieces;
};

/// All that a question to a model would send, so that the user can see it first.
struct Consultation {
    std::vector<Prompt> prompts;
    std::vector<std::string> leftOut;
    std::size_t mostParts = 1; ///< How many may be reviewed, once prompts have been halved.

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

/// What the agent starts unasked and the reading list come first, so that a budget cuts the least telling text.
Consultation planReview(const audit::State& state, const PromptBudget& budget = {});
/// The same files of a review in two requests. Empty where the prompt is too small to be the trouble.
std::vector<Prompt> halvesOf(const Prompt& prompt, const audit::State& state);
/// Throws `Error` for an unknown finding.
Consultation planExplanation(const audit::State& state, const std::string& finding, const PromptBudget& budget = {});
/// Holds the findings and the decisions, and no reviewer's name or note.
Consultation planOverview(const audit::State& state, const PromptBudget& budget = {});

} // namespace assayer::services
