#pragma once

#include "core/rules/survey.h"

/// Questions about the capabilities that have been listed so far.
namespace assayer::rules {

/// False for a skill that only gives advice: it names no program, host, key or tool.
bool hasMeans(const Survey& survey, const Evidence& evidence);

/// True for a value that only holds the place of the user's own, and for the command that installs the skill itself.
bool standsForNothing(const Survey& survey, const CapabilityEvidence& capability);

/// True for a code span that installs `<package>`. It is listed, as a thing that the skill may do, but installs
/// nothing.
bool namesKindOfInstall(const Survey& survey, const CapabilityEvidence& capability);

/// Whether a kind needs no fallback. A host that the skill works with answers for its service.
bool isAnswered(const Survey& survey, const Evidence& evidence, CapabilityKind kind);

} // namespace assayer::rules
