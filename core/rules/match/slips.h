#pragma once

#include <string_view>

namespace assayer::rules {

/// Whether `name` is `popular` with one slip of the fingers or one look-alike character. Short names differ by one
/// letter all the time, so for them only a swapped or a doubled letter counts.
bool isSlipOf(std::string_view name, std::string_view popular);

} // namespace assayer::rules
