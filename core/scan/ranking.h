#pragma once

#include "core/model/finding.h"

#include <string_view>

namespace assayer::scan {

/// The group of a cause: a pure function of the behaviour and its subject.
std::string groupOf(std::string_view rule, std::string_view subject);

/// Puts groups in the order of what needs a person first, with the members of each side by side. A finding keeps the
/// `group` that it has; one without gets that of its engine, rule and subject. The order given does not matter.
std::vector<Finding> ranked(std::vector<Finding> findings);

} // namespace assayer::scan
