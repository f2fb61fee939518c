#pragma once

#include "core/model/finding.h"

#include <string_view>

namespace assayer::scan {

/// The group of a cause: a pure function of the behaviour and its subject.
std::string groupOf(std::string_view rule, std::string_view subject);

/// What one finding says of its group's severity. A group's severity is that of its greatest rating, everywhere: in
/// the rank, the list, the queue and the page.
struct Rating {
    bool stands = true; ///< Nobody has dismissed the finding.
    /// Assayer or a reviewer gave the severity. That outweighs another engine's, which ignores the context.
    bool ours = false;
    Severity severity = Severity::Info;

    auto operator<=>(const Rating&) const = default;
};

/// The rating of a finding that nobody has reviewed.
Rating ratingOf(const Finding& finding);

/// Puts groups in the order of what needs a person first, with the members of each side by side. A finding keeps the
/// `group` that it has; one without gets that of its engine, rule and subject. The order given does not matter.
std::vector<Finding> ranked(std::vector<Finding> findings);

} // namespace assayer::scan
