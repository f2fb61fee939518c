#pragma once

#include "core/flow/facts.h"

namespace assayer::flow {

class Models;

/// What a flow means. `rule` is one of those in resources/rules/flows.yaml.
struct Judgement {
    std::string rule;
    Severity severity = Severity::Info;
    std::string message;
    std::string subject; ///< The part of the group's key beside the rule: a destination's domain, an installer's URL.
    std::string context;
};

/// One judgement for each trace, in the same order.
std::vector<Judgement> judge(const Facts& facts, const bundle::Bundle& bundle, const Models& models);

} // namespace assayer::flow
