#pragma once

#include "core/model/location.h"
#include "core/model/severity.h"

#include <optional>
#include <string>
#include <vector>

namespace assayer {

/// What the code at a finding does beyond its own text. A decision covers the finding only while this stays the same.
struct Behaviour {
    std::vector<std::string> values; ///< Its commands, addresses and written text, with variables resolved.
    std::vector<std::string> guards; ///< The conditions, checks and prompts that come before it.
    std::vector<std::string> reach;  ///< The ways in which it gets to run. Empty for code that nothing calls.
    std::string digest;              ///< Of the values and guards, before secrets were masked and long texts were cut.

    /// True where it was not recorded: in release 1's findings, and in imported and manual ones.
    bool empty() const { return digest.empty(); }
    bool operator==(const Behaviour&) const = default;
};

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

    Behaviour behaviour;

    bool operator==(const Finding&) const = default;
};

} // namespace assayer
