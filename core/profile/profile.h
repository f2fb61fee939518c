#pragma once

#include "core/rules/survey.h"

namespace assayer::profile {

/// What a skill can do, beside what it says.
struct Profile {
    std::vector<Capability> capabilities;
    std::vector<Claim> claims;
};

/// Lists what the rules' evidence shows, each capability once.
Profile profileOf(const rules::Survey& survey, const rules::Evidence& evidence);

} // namespace assayer::profile
