#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// True where a place names a command in order to refuse it: in a settings file's deny list, or in a
/// table of a skill that guards against commands.
bool isRefusal(const Survey& survey, const Place& place);

} // namespace assayer::rules
