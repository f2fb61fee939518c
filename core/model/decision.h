#pragma once

#include "core/model/names.h"

#include <array>
#include <string>

namespace assayer {

enum class DecisionState { Unreviewed, Confirmed, Expected, FalsePositive, SecondLook };
constexpr auto namesOf(DecisionState) {
    return std::to_array<std::string_view>({"unreviewed", "confirmed", "expected", "false-positive", "second-look"});
}

struct Decision {
    DecisionState state = DecisionState::Unreviewed;
    std::string reason;
    std::string reviewer;

    bool operator==(const Decision&) const = default;
};

} // namespace assayer
