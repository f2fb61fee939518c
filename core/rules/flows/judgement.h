#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// What a flow means. `rule` is one of those in resources/rules/flows.yaml.
struct Judgement {
    std::string rule;
    Severity severity = Severity::Info;
    std::string message;
    std::string subject; ///< The part of the group's key beside the rule: a destination's domain, an installer's URL.
    std::string context;
};

/// One judgement for each trace of the survey's facts, in the same order.
std::vector<Judgement> judgeFlows(const Survey& survey);

/// Adds a match for each trace.
void matchFlows(const Survey& survey, Evidence& evidence);

} // namespace assayer::rules
