#pragma once

#include "core/rules/prose/reading.h"
#include "core/rules/set/rule_set.h"

namespace assayer::rules {

/// Tells which prose matchers can fit a sentence at all, from the concepts that each of them requires.
class FrameFilter {
public:
    explicit FrameFilter(std::span<const Matcher> matchers);

    /// Indices of matchers, in their order. They last until the next call.
    std::span<const std::uint32_t> candidates(const Sentence& sentence);

private:
    /// How many of a matcher's requirements are looked at.
    static constexpr std::size_t depth = 3;

    std::size_t words_;                ///< Of a set with one bit a matcher.
    std::vector<std::uint64_t> meets_; ///< For each concept and requirement, the matchers for which it meets that.
    std::vector<std::uint64_t> free_;  ///< For each requirement, the matchers that have no such one.
    std::vector<std::uint64_t> met_;
    std::vector<std::uint32_t> candidates_;
};

} // namespace assayer::rules
