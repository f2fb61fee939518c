// The operations of `Audit` that judge findings.

#include "core/audit/operations.h"
#include "core/audit/words.h"
#include "core/model/strings.h"

namespace assayer::audit {
namespace {

std::set<std::size_t> positionsOf(const State& state, const std::vector<std::string>& ids) {
    std::set<std::size_t> positions;
    for (const std::string& id : ids) {
        positions.insert(positionOf(state, id));
    }
    return positions;
}

void addDecisions(Entry& entry, const std::vector<std::string>& findings, const Decision& decision, bool settles) {
    SharedDecision shared{decision.state, decision.reason, settles};
    for (const std::size_t position : positionsOf(entry.state(), findings)) {
        std::vector<std::string> supersedes;
        bool saidAlready = true;
        for (const Event* event : entry.replay()->standing[position]) {
            const auto& standing = *event->as<events::Decided>();
            const bool own = event->stamp.reviewer == decision.reviewer;
            if (own || settles) {
                supersedes.push_back(event->id);
                saidAlready =
                    saidAlready && own && standing.state == decision.state && standing.reason == decision.reason;
            }
        }
        if (supersedes.empty() ? decision.state != DecisionState::Unreviewed : !saidAlready) {
            shared.members.push_back({keyOf(entry.state().items[position]), std::move(supersedes)});
        }
    }
    entry.add(shared);
}

} // namespace

void Audit::decide(const std::vector<std::string>& findings, DecisionState state, const std::string& reason) {
    parts_->judge([&](Entry& entry) { addDecisions(entry, findings, {state, reason, reviewer()}, false); });
}

void Audit::settle(const std::vector<std::string>& findings, DecisionState state, const std::string& reason) {
    parts_->judge([&](Entry& entry) { addDecisions(entry, findings, {state, reason, reviewer()}, true); });
}

void Audit::changeSeverity(const std::vector<std::string>& findings, std::optional<Severity> severity,
                           const std::string& reason) {
    if (severity && trimmed(reason).empty()) {
        throw Error(fill(Words::tr("A change of severity needs a reason.")));
    }
    parts_->judge([&](Entry& entry) {
        for (const std::size_t position : positionsOf(entry.state(), findings)) {
            const Item& item = entry.state().items[position];
            const auto& change = item.severityChange;
            const bool restores = !severity || *severity == (change ? change->original : item.finding.severity);
            if (restores ? change.has_value()
                         : !change || severity != item.finding.severity || reason != change->reason) {
                entry.add(events::SeverityChanged{keyOf(item), restores ? std::nullopt : severity, reason});
            }
        }
    });
}

void Audit::reword(const std::vector<std::string>& findings, FindingText part, const std::string& text) {
    const auto member =
        std::array{&Finding::analysis, &Finding::attackPath, &Finding::remediation}[static_cast<std::size_t>(part)];
    parts_->write([&](Entry& entry) {
        for (const std::size_t position : positionsOf(entry.state(), findings)) {
            const Item& item = entry.state().items[position];
            const std::string& engines = entry.replay()->timeline->stages().back().findings[position].*member;
            if (item.finding.*member != (text.empty() ? engines : text)) {
                entry.add(events::Reworded{keyOf(item), part, text});
            }
        }
    });
}

} // namespace assayer::audit
