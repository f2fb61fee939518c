#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// A short text in which a skill names something that it does, without its markup.
struct Statement {
    StatementKind kind = StatementKind::Sentence;
    std::string text;
    Place place;
};

/// In the order of their kinds. Sections on what the skill does not do are left out. Where the skill has no means to
/// act, its headings and sentences are `Advice`.
std::vector<Statement> statementsOf(const Survey& survey, bool hasMeans);

} // namespace assayer::rules
