#pragma once

#include "core/airq/profile.h"
#include "core/audit/state.h"
#include "core/rules/catalogue.h"
#include "core/scan/masking.h"

namespace assayer::report {

/// Hides the secrets of every version of an audit: a note may quote one that has since been removed.
class Mask {
public:
    Mask() = default;
    explicit Mask(const audit::State& state);

    /// The result has the length of the text, so offsets into it stay true.
    std::string operator()(std::string_view text) const;
    /// For a graph, which shortens and wraps its labels, after which a secret could not be found in them.
    Flow operator()(const Flow& flow) const;
    void apply(Json& json) const;

private:
    std::vector<scan::SecretMask> masks_;
};

/// How a group stands as a whole, in the order of the page.
enum class Standing { Confirmed, Open, Dismissed };
constexpr auto namesOf(Standing) {
    return std::to_array<std::string_view>({"confirmed", "open", "dismissed"});
}

Standing standingOf(const audit::Item& item);
/// A group stands as its most pressing member does.
Standing standingOf(std::span<const audit::Item> members);
/// The member that speaks for a group: of those with the group's standing, the one with the greatest rating.
const audit::Item& leadOf(std::span<const audit::Item> members);

/// The claim that a finding contradicts, or null.
const Claim* claimAgainst(const Finding& finding, const ScanResult& scan);

/// True for a capability's value that describes something, as "the login of a mailbox" does, and is not its name.
bool isPhrase(const std::string& value);

/// The name under which people know an engine: "SkillSpector" for "skillspector".
std::string engineTitle(const audit::State& state, const std::string& engine);

/// What every format starts from.
struct Publication {
    /// Throws `Error` when the audit's risk profile cannot be read.
    Publication(const audit::State& state, audit::Overview written, const rules::Catalogue& catalogue);

    /// Null for a finding that is not of one of Assayer's rules.
    const rules::Rule* ruleOf(const Finding& finding) const;

    const audit::State& state;
    const rules::Catalogue& catalogue;
    Mask mask;
    std::string title;              ///< What a registry calls the skill, where that is known and is not just its name.
    std::optional<Outcome> outcome; ///< Nothing while it is pending.
    std::optional<audit::Time>
        date; ///< Of the last signature while it covers the audit, else of the last step. A bare scan has none.
    std::vector<const audit::Note*> notes; ///< Only those marked for the page.
    audit::Overview overview;              ///< The auditor's, or a draft where nothing is written yet.
    bool overviewIsDraft = false;
    std::optional<airq::Profile> profile;
};

} // namespace assayer::report
