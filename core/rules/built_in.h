#pragma once

#include <string_view>

namespace assayer::rules {

/// resources/lexicons and resources/rules, as the build packed them.
std::string_view packedBuiltInRules();

} // namespace assayer::rules
