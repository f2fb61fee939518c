#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// Whether a document keeps speaking of attacks, or belongs to a skill that says that they are its subject.
bool isAboutAttacks(const Survey& survey, const syntax::Unit& root);

/// What the prose, the comments and the file around some code make of it.
Context contextOfCode(const Survey& survey, const Place& place);

/// The same for a sentence, or for one of its frames.
Context contextOfProse(const Survey& survey, const syntax::Unit& unit, const Sentence& sentence, const Frame* frame,
                       bool quoted);

/// Moves a match's severity as its context demands, and says why.
void weigh(Match& match);

/// False where the context shows that the skill only speaks of the thing.
bool counts(Context context);

/// Adds a match with the rule's usual severity and the context of the code at its place.
Match& addCodeMatch(const Survey& survey, Evidence& evidence, std::string_view rule, const Place& place,
                    std::string message, std::string subject = {});

} // namespace assayer::rules
