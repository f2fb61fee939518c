#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

class Doubts;

/// Is shown what the layers make of the prose, before that decides any finding. Training learns from it.
using DoubtListener = std::function<void(const Survey&, const Doubts&, const Evidence&)>;

/// Runs every matcher. The matches are not yet weighed, and several may say the same.
Evidence inspect(const Survey& survey, const DoubtListener& listen = {});

/// Weighs the matches, keeps one of those that say the same at one place, and relates each that is in a script to
/// the instruction that runs the script. A match that stands for a flow always stays.
void settle(const Survey& survey, Evidence& evidence);

} // namespace assayer::rules
