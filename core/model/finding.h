#pragma once

#include "core/model/location.h"
#include "core/model/severity.h"

#include <optional>
#include <string>
#include <vector>

namespace assayer {

/// Every string here may hold a bundle's text, so it is shown as plain text only.
struct Finding {
    std::string id;          ///< Unique in a result, and the same after lines move.
    std::string group;       ///< Shared by the findings that one decision settles.
    std::string fingerprint; ///< Free of the path and the line. A decision is carried over only when it is equal.
    std::string engine;
    std::string rule;
    std::string category;
    Severity severity = Severity::Info;
    std::optional<double> confidence;
    std::string title;
    std::string message; ///< Why it fired here.
    std::string subject; ///< What its group is about: an installer's URL, a domain. Empty for hygiene rules.
    std::string context; ///< Why the severity is not the rule's usual one, if it is not.
    std::optional<Location> location; ///< Absent only for an imported finding that could not be placed.
    std::vector<Location> related;
    std::optional<std::string> flow; ///< The id of the flow that this finding stands for.

    // What other engines say at length. Assayer's own findings take these from their rule.
    std::string excerpt;
    std::string analysis;
    std::string attackPath;
    std::string remediation;

    bool operator==(const Finding&) const = default;
};

} // namespace assayer
