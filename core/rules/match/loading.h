#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// Hooks, servers and settings that start unasked, load-time commands and included files.
void matchLoading(const Survey& survey, Evidence& evidence);

/// True for standard input that reaches a request. `matchLoading` lists it where that input is a hook's event.
bool sendsStandardInput(const flow::Trace& trace);

/// Puts right what a match's context says by the reach of its file. It comes before the match is weighed.
void weighReach(const Survey& survey, Match& match);

} // namespace assayer::rules
