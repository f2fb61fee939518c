#include "core/report/risks.h"

#include "core/model/strings.h"
#include "core/model/version.h"
#include "core/report/concerns.h"
#include "core/report/publication.h"

#include <algorithm>

namespace assayer::report {
namespace {

rules::Concern concernOf(const Finding& finding, const rules::Catalogue& catalogue) {
    const rules::Rule* rule = finding.engine == ownEngine ? catalogue.find(finding.rule) : nullptr;
    return rule ? rule->concern : rules::Concern::Other;
}

} // namespace

std::string reasonFor(std::span<const audit::Item> members) {
    const audit::Item& lead = leadOf(members);
    const auto explained = std::ranges::find_if(members, [&](const audit::Item& item) {
        return item.decision.state == lead.decision.state && !item.decision.reason.empty();
    });
    return !lead.decision.reason.empty() || explained == members.end() ? lead.decision.reason
                                                                       : explained->decision.reason;
}

bool onOneLine(const std::optional<Location>& one, const std::optional<Location>& other) {
    return one && other && one->line > 0 && one->line == other->line && one->file == other->file;
}

bool tellTheSame(const audit::State& state, const audit::Group& one, const audit::Group& other) {
    const audit::Item& lead = leadOf(state.membersOf(one));
    const audit::Item& otherLead = leadOf(state.membersOf(other));
    if (standingOf(lead) != Standing::Confirmed || standingOf(otherLead) != Standing::Confirmed) {
        return false;
    }
    const std::string reason = reasonFor(state.membersOf(one));
    const std::string otherReason = reasonFor(state.membersOf(other));
    if (onOneLine(lead.finding.location, otherLead.finding.location)) {
        return reason == otherReason || otherReason.empty();
    }
    // A short reason such as "real" is given to unrelated findings.
    constexpr std::size_t shortestTellingReason = 30;
    return reason == otherReason && reason.size() >= shortestTellingReason;
}

std::vector<Risk> risksOf(const audit::State& state, const rules::Catalogue& catalogue, DocumentSections& sections) {
    std::vector<Risk> risks;
    for (const audit::Group& group : state.groups) {
        const auto members = state.membersOf(group);
        const audit::Item& lead = leadOf(members);
        const bool confirmed = standingOf(lead) == Standing::Confirmed;
        const bool ours = lead.finding.engine == ownEngine || lead.finding.engine == audit::manualEngine;
        if (confirmed ? group.severity() < Severity::Low
                      : lead.dismissed() || !ours || group.severity() < Severity::Medium) {
            continue;
        }
        std::vector<Location> places;
        for (const audit::Item& item : members) {
            if (!item.dismissed() && item.finding.location && item.finding.engine == lead.finding.engine) {
                places.push_back(*item.finding.location);
            }
        }
        const rules::Concern concern = concernOf(lead.finding, catalogue);
        risks.push_back({&group, &lead, state.flowOf(lead.finding), concern, confirmed,
                         confirmed ? reasonFor(members) : "", occasionOf(places, isAStep(concern), state, sections)});
    }
    // Of two that are as grave, what a reviewer wrote down themselves says more.
    std::ranges::stable_sort(risks, std::greater(), [](const Risk& risk) {
        return std::tuple(risk.confirmed, risk.group->severity(), risk.lead->finding.engine == audit::manualEngine,
                          -static_cast<int>(risk.concern));
    });
    return risks;
}

std::vector<Capability> correctedCapabilities(const audit::State& state, const rules::Catalogue& catalogue) {
    std::set<std::tuple<CapabilityKind, std::string, int>> disproved;
    for (const audit::Item& item : state.items) {
        if (item.decision.state == DecisionState::FalsePositive && item.finding.location) {
            if (const auto kind = capabilityShownBy(concernOf(item.finding, catalogue))) {
                disproved.emplace(*kind, item.finding.location->file, item.finding.location->line);
            }
        }
    }
    std::vector<Capability> corrected;
    for (Capability capability : state.capabilities()) {
        const auto removed = std::erase_if(capability.evidence, [&](const Location& place) {
            return disproved.contains({capability.kind, place.file, place.line});
        });
        if (removed == 0 || !capability.evidence.empty()) {
            corrected.push_back(std::move(capability));
        }
    }
    return corrected;
}

} // namespace assayer::report
