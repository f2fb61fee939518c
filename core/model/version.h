#pragma once

#include <string_view>

namespace assayer {

/// The `engine` of Assayer's own findings.
inline constexpr std::string_view ownEngine = "assayer";

std::string_view version();

} // namespace assayer
