#pragma once

#include "core/rules/doubt/passages.h"

namespace assayer::rules {

/// The rule of a flow through prose that nothing else speaks against.
inline constexpr std::string_view stepFlowRule = "steps-send-data";

/// Reads the steps of each document as a program. What one step finds or captures reaches a later step's request
/// through a pronoun, a stand-in such as `<path>`, or a file's name. Adds a flow and a match of `stepFlowRule` for
/// each, and a capability for each host that a step is told to contact.
void followSteps(const Survey& survey, const Passages& passages, Evidence& evidence);

} // namespace assayer::rules
