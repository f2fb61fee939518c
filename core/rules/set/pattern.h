#pragma once

#include "core/model/location.h"

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace assayer::rules {

struct Hit {
    Span span;                            ///< Of the whole match.
    Span evidence;                        ///< Of the group named `at`, or else of the whole match.
    std::vector<std::string_view> groups; ///< From 0, the whole match.
};

/// An RE2 expression that is compiled when it is first used. It ignores case, and `^` and `$` match at each line.
class Pattern {
public:
    Pattern() = default;
    explicit Pattern(std::string source);

    bool empty() const { return !state_; }
    std::string_view source() const;
    /// Empty for a valid expression.
    std::string error() const;

    /// An empty pattern is found nowhere.
    bool foundIn(std::string_view text) const;
    std::optional<Hit> find(std::string_view text, std::size_t from = 0) const;
    /// At most `limit` hits that do not overlap.
    std::vector<Hit> findAll(std::string_view text, std::size_t limit) const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

/// Puts each group of a hit in the place of its `{0}` to `{9}`.
std::string filledIn(std::string_view form, const std::vector<std::string_view>& groups);

} // namespace assayer::rules
