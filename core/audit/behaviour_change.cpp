#include "core/audit/behaviour_change.h"

#include "core/audit/words.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::audit {
namespace {

/// The earlier finding on the same text. Its fingerprint differs where a variable has changed its subject.
const Finding* earlierWithSameText(const State& state, const Finding& finding) {
    const std::vector<Finding>& earlier = state.versions[state.changes->against].scan->findings;
    const auto likeness = [&](const Finding& candidate) {
        return std::pair(candidate.fingerprint == finding.fingerprint, candidate.id == finding.id);
    };
    const auto best = std::ranges::max_element(earlier, {}, likeness);
    return best == earlier.end() || likeness(*best) == std::pair(false, false) ? nullptr : &*best;
}

/// The values that the other side lacks. One address shows in each expression that it is part of, so those that say
/// nothing more than a longer one are left out.
std::vector<std::string> valuesOnlyIn(const Behaviour& one, const Behaviour& other) {
    std::vector<std::string> all = one.values;
    std::erase_if(all, [&](const std::string& value) { return std::ranges::count(other.values, value) > 0; });
    std::vector<std::string> whole;
    std::ranges::copy_if(all, std::back_inserter(whole), [&](const std::string& value) {
        return std::ranges::none_of(
            all, [&](const std::string& longer) { return longer.size() > value.size() && contains(longer, value); });
    });
    return whole;
}

} // namespace

std::vector<std::string> describeBehaviourChange(const State& state, const Item& item) {
    const Finding* earlier = item.change == Change::Changed ? earlierWithSameText(state, item.finding) : nullptr;
    if (!earlier || earlier->behaviour.empty() || earlier->behaviour == item.finding.behaviour) {
        return {};
    }
    const Behaviour& then = earlier->behaviour;
    const Behaviour& now = item.finding.behaviour;
    std::vector<std::string> lines;
    const auto addMissing = [&](const auto& from, const auto& in, const QString& form) {
        for (const std::string& text : from) {
            if (std::ranges::find(in, text) == in.end()) {
                lines.push_back(fill(form, text));
            }
        }
    };
    addMissing(valuesOnlyIn(then, now), now.values, Words::tr("It was: %1"));
    addMissing(valuesOnlyIn(now, then), then.values, Words::tr("It is now: %1"));
    addMissing(then.guards, now.guards, Words::tr("A check before it is gone: %1"));
    addMissing(now.guards, then.guards, Words::tr("A check before it is new: %1"));
    if (std::ranges::any_of(now.reach,
                            [&](const std::string& way) { return std::ranges::count(then.reach, way) == 0; })) {
        lines.push_back(fill(Words::tr("It now gets to run in a way that it did not before.")));
    }
    if (lines.empty() && then.digest != now.digest) {
        lines.push_back(fill(Words::tr("A value that it uses, or the checks on the way to it, have changed.")));
    }
    return lines;
}

} // namespace assayer::audit
