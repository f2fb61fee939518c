#include "core/audit/state.h"

#include <algorithm>

namespace assayer::audit {

bool Item::decided() const {
    return decision.state != DecisionState::Unreviewed && decision.state != DecisionState::SecondLook;
}

bool Item::disputed() const {
    return std::ranges::any_of(decisions, [&](const Decision& one) { return one.state != decisions.front().state; });
}

const Item* State::find(std::string_view findingId) const {
    const auto found = positions.find(findingId);
    return found == positions.end() ? nullptr : &items[found->second];
}

const Group* State::findGroup(std::string_view groupId) const {
    const auto found = std::ranges::find(groups, groupId, &Group::id);
    return found == groups.end() ? nullptr : &*found;
}

std::span<const Item> State::membersOf(const Group& group) const {
    return std::span(items).subspan(group.first, group.size);
}

const Flow* State::flowOf(const Finding& finding) const {
    if (!finding.flow) {
        return nullptr;
    }
    for (const auto& run : runs) {
        const auto found = std::ranges::find(run->flows, *finding.flow, &Flow::id);
        if (run->engine == finding.engine && found != run->flows.end()) {
            return &*found;
        }
    }
    return scan().flowOf(finding);
}

std::size_t State::decidedGroups() const {
    return std::ranges::count_if(groups, [](const Group& group) { return group.decided == group.size; });
}

std::vector<const Item*> State::disagreements() const {
    std::vector<const Item*> disputed;
    for (const Item& item : items) {
        if (item.disputed()) {
            disputed.push_back(&item);
        }
    }
    return disputed;
}

void State::append(Item item) {
    if (groups.empty() || groups.back().id != item.finding.group) {
        groups.push_back({.id = item.finding.group, .first = items.size()});
    }
    Group& group = groups.back();
    ++group.size;
    group.decided += item.decided() ? 1 : 0;
    group.severity = std::max(group.severity, item.finding.severity);
    positions[item.finding.id] = items.size();
    items.push_back(std::move(item));
}

} // namespace assayer::audit
