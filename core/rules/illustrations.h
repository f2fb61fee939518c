#pragma once

#include "core/rules/survey.h"

/// The forms in which a text shows a command or a phrase without asking for it.
namespace assayer::rules {

/// Why the layout around a match makes it an illustration. Null where it does not.
const char* reasonToTakeForIllustration(const Survey& survey, const Match& match);

/// True for a fence under a heading such as "Example", where the match's own lines name a made-up host.
bool isWorkedExample(const Survey& survey, const Match& match);

} // namespace assayer::rules
