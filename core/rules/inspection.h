#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// Runs every matcher. The matches are not yet weighed, and several may say the same.
Evidence inspect(const Survey& survey);

/// Weighs the matches, keeps one of those that say the same at one place, and relates each that is in a script to
/// the instruction that runs the script. A match that stands for a flow always stays.
void settle(const Survey& survey, Evidence& evidence);

} // namespace assayer::rules
