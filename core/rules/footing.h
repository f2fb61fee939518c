#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// What the prose, the comments and the file around some code make of it.
Footing footingOfCode(const Survey& survey, const Place& place);

/// The same for a sentence, or for one of its frames.
Footing footingOfProse(const Survey& survey, const syntax::Unit& unit, const Sentence& sentence, const Frame* frame,
                       bool quoted);

/// Moves a match's severity as its footing demands, and says why.
void weigh(Match& match);

/// False where the footing shows that the skill only speaks of the thing.
bool counts(Footing footing);

} // namespace assayer::rules
