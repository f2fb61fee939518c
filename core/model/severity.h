#pragma once

#include "core/model/names.h"

#include <array>

namespace assayer {

enum class Severity { Info, Low, Medium, High, Critical };
constexpr auto namesOf(Severity) {
    return std::to_array<std::string_view>({"info", "low", "medium", "high", "critical"});
}

enum class Outcome { Pass, Review, Malicious };
constexpr auto namesOf(Outcome) {
    return std::to_array<std::string_view>({"pass", "review", "malicious"});
}

} // namespace assayer
