#include "core/audit/selection.h"

#include "core/audit/operations.h"

#include <algorithm>

namespace assayer::audit {

Selection selectionNamed(const State& state, const std::string& id) {
    const Group* group = state.find(id) ? nullptr : state.findGroup(id);
    if (!group) {
        return {&state.items[positionOf(state, id)]};
    }
    Selection members;
    for (const Item& item : state.membersOf(*group)) {
        members.push_back(&item);
    }
    return members;
}

Selection coveredBy(const Selection& selection, DecisionState state) {
    for (const DecisionState open : {DecisionState::Unreviewed, DecisionState::SecondLook}) {
        Selection covered = selection;
        std::erase_if(covered, [&](const Item* item) { return item->decision.state != open; });
        if (!covered.empty() && state != DecisionState::Unreviewed) {
            return covered;
        }
    }
    return selection;
}

bool allDisputed(const Selection& selection) {
    return !selection.empty() && std::ranges::all_of(selection, &Item::disputed);
}

Selection suggestedIn(const Selection& selection) {
    Selection suggested = selection;
    std::erase_if(suggested, [](const Item* item) { return !item->suggestion || item->decided(); });
    return suggested;
}

std::vector<std::string> idsOf(const Selection& selection) {
    std::vector<std::string> ids;
    ids.reserve(selection.size());
    for (const Item* item : selection) {
        ids.push_back(item->finding.id);
    }
    return ids;
}

} // namespace assayer::audit
