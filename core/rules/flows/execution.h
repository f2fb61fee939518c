#pragma once

#include "core/rules/flows/conditions.h"
#include "core/rules/flows/judgement.h"

namespace assayer::rules {

/// What it means that a reply or an input reaches code that is run.
Judgement judgeExecution(const Survey& survey, const Conditions& conditions, const flow::Trace& trace);

/// True for an address that stands for another, as in `https://your-site/install.sh` or `https://...`.
bool isStandInAddress(const Survey& survey, std::string_view url);
/// The reason that lowers a download from such an address.
inline constexpr const char* addressLeftOut =
    "The address seems to stand for another, as in a description of such a command.";

} // namespace assayer::rules
