#pragma once

#include "core/model/severity.h"

#include <map>
#include <string>
#include <vector>

namespace assayer::rules {

/// What other scanners and standards call the same thing.
struct Mappings {
    std::vector<std::string> skillSpector; ///< "SC2"
    std::string aig;                       ///< "T01" to "T09", or "other".
    std::string owasp;                     ///< An Agentic Skills id: "AST02".
    std::vector<std::string> clawHub;      ///< A static check without its prefix: "dangerous_exec".

    bool operator==(const Mappings&) const = default;
};

/// A small bundle: each file's text by its path.
using Example = std::map<std::string, std::string>;

/// What a reviewer is told about one kind of finding. All of it is plain text.
struct Rule {
    std::string id;
    std::string title;
    std::string category;
    Severity severity = Severity::Info; ///< The usual one. A finding's context can change it.
    double confidence = 0;
    std::string explanation;
    std::string check; ///< What to check.
    std::string falseAlarm;
    std::string fix;
    Mappings mappings;
    std::vector<Example> matching; ///< Each gives a finding of this rule, at its usual severity or worse.
    std::vector<Example> harmless; ///< None does.

    bool operator==(const Rule&) const = default;
};

} // namespace assayer::rules
