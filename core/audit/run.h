#pragma once

#include "core/audit/timestamp.h"
#include "core/model/decision.h"
#include "core/model/scan_result.h"

#include <map>

namespace assayer::audit {

/// What another engine said of one version: an imported report, a service's answer or a model's opinion.
struct Run {
    std::string engine; ///< As in its findings: "skillspector", "virustotal".
    std::string title;  ///< For people: "SkillSpector".
    std::string engineVersion;
    std::string source;       ///< The report's file name, or the host that was asked.
    std::optional<Time> time; ///< When the engine ran, where that is known.
    /// One plain sentence for the engine's section of the page: "66/66 vendors flagged this skill as clean."
    std::string summary;
    std::vector<std::string> remarks; ///< "The report counts 107 findings and holds 25."
    /// A finding with the `group` of one of Assayer's joins that group. An empty `id`, `group` or `fingerprint` is
    /// filled in. Findings with the same id in several runs show once.
    std::vector<Finding> findings;
    std::vector<Flow> flows;                     ///< Their ids must differ from those of other runs.
    std::map<std::string, Decision> suggestions; ///< By finding id: what Assayer's own analysis makes of it.
    std::string details;                         ///< Anything else that the engine's client keeps, as JSON.
    /// It takes the place of the engine's earlier runs on this version. Otherwise its findings add to theirs.
    bool replacesEarlier = false;
    /// The report was cut short or the engine did not finish, so that no finding of some kind does not mean none.
    bool incomplete = false;
    // The overview that came with the report, as plain text. The auditor can take it as a starting text.
    std::string overviewSummary;
    std::string overviewGuidance;

    bool operator==(const Run&) const = default;
};

} // namespace assayer::audit
