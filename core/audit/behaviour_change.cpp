#include "core/audit/behaviour_change.h"

#include "core/audit/words.h"

#include <algorithm>

namespace assayer::audit {
namespace {

const Finding* earlierWithSameText(const State& state, const Finding& finding) {
    const std::vector<Finding>& earlier = state.versions[state.changes->against].scan->findings;
    const Finding* found = nullptr;
    for (const Finding& candidate : earlier) {
        if (candidate.fingerprint == finding.fingerprint && (!found || candidate.id == finding.id)) {
            found = &candidate;
        }
    }
    return found;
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
    addMissing(then.values, now.values, Words::tr("It was: %1"));
    addMissing(now.values, then.values, Words::tr("It is now: %1"));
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
