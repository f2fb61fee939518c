#pragma once

#include "core/model/severity.h"

#include <array>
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

/// What a finding is about, in terms that all engines share. An imported finding joins one of Assayer's that stands
/// at the same place and has a cause in common with it.
enum class Cause {
    Transmission,
    Credential,
    Execution,
    RemoteCode,
    Dependency,
    Instruction,
    Concealment,
    Persistence,
    Privilege,
    Mismatch,
    Destruction,
    Tls,
};

constexpr auto namesOf(Cause) {
    return std::to_array<std::string_view>({"transmission", "credential", "execution", "remote-code", "dependency",
                                            "instruction", "concealment", "persistence", "privilege", "mismatch",
                                            "destruction", "tls"});
}

/// What a finding means to someone who installs the skill, the most urgent first. It chooses the sentences of the
/// drafted overview.
enum class Concern {
    Lure,
    Backdoor,
    Malware,
    Leak,
    Destruction,
    Payment,
    Installer,
    RemoteCode,
    Disguise,
    Unreadable,
    Instructions,
    Concealment,
    Safeguards,
    Injection,
    Contradiction,
    AgentChange,
    StartUp,
    Automatic,
    Elevation,
    Snooping,
    Connection,
    Exposure,
    Redirect,
    Tools,
    Package,
    Unpinned,
    Undeclared,
    Other,
};

constexpr auto namesOf(Concern) {
    return std::to_array<std::string_view>(
        {"lure",          "backdoor",     "malware",    "leak",         "destruction", "payment",    "installer",
         "remote-code",   "disguise",     "unreadable", "instructions", "concealment", "safeguards", "injection",
         "contradiction", "agent-change", "start-up",   "automatic",    "elevation",   "snooping",   "connection",
         "exposure",      "redirect",     "tools",      "package",      "unpinned",    "undeclared", "other"});
}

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
    std::vector<Cause> causes;
    Concern concern = Concern::Other;
    std::vector<Example> matching; ///< Each gives a finding of this rule, at its usual severity or worse.
    std::vector<Example> harmless; ///< None does.

    bool operator==(const Rule&) const = default;
};

} // namespace assayer::rules
