#pragma once

#include "core/rules/survey.h"

#include <functional>

namespace assayer::profile {

using IsSecretName = std::function<bool(std::string_view variable)>;

/// What a skill can do, beside what it says.
struct Profile {
    std::vector<Capability> capabilities;
    std::vector<Claim> claims;
};

/// Adds to `evidence` the powers that the facts show, and a match wherever the skill does what it denies or does not
/// mention. The matches of flows must be in it already.
Profile profileOf(const rules::Survey& survey, const IsSecretName& isSecretName, rules::Evidence& evidence);

} // namespace assayer::profile
