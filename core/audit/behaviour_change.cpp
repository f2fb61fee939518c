#include "core/audit/behaviour_change.h"

#include "core/audit/transition.h"
#include "core/audit/words.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::audit {
namespace {

/// The earlier finding on the same text. Where a variable has changed its subject, the fingerprint differs, and for
/// another host the id too. The text then counts only if it tells the finding from all others of its rule.
const Finding* earlierWithSameText(const State& state, const Finding& finding) {
    const Version& before = state.versions[state.changes->against];
    const std::vector<Finding>& earlier = before.scan->findings;
    const auto likeness = [&](const Finding& candidate) {
        return std::pair(candidate.fingerprint == finding.fingerprint, candidate.id == finding.id);
    };
    const auto best = std::ranges::max_element(earlier, {}, likeness);
    if (best != earlier.end() && likeness(*best) != std::pair(false, false)) {
        return &*best;
    }
    const auto hasSameText = [&](const Finding& candidate) {
        return candidate.rule == finding.rule && candidate.location && finding.location &&
               textAt(*before.bundle, *candidate.location) == textAt(state.bundle(), *finding.location);
    };
    return std::ranges::count_if(earlier, hasSameText) == 1 ? &*std::ranges::find_if(earlier, hasSameText) : nullptr;
}

using Texts = std::vector<std::string>;

/// The shortest first.
Texts textsOnlyIn(Texts some, const Texts& others) {
    std::erase_if(some, [&](const std::string& text) { return std::ranges::count(others, text) > 0; });
    std::ranges::stable_sort(some, {}, &std::string::size);
    return some;
}

/// One address shows in each command that it is part of. This drops the pairs that differ only as a shorter pair does.
void dropEchoes(Texts& gone, Texts& come) {
    for (std::size_t index = 0; index < gone.size(); ++index) {
        const std::string before = gone[index];
        for (const std::string& after : Texts(come)) {
            std::erase_if(gone, [&](std::string longer) {
                const std::size_t at = longer.size() > before.size() ? longer.find(before) : std::string::npos;
                return at != std::string::npos && std::erase(come, longer.replace(at, before.size(), after)) > 0;
            });
        }
    }
}

/// A prompt shows by itself, and again in the condition that tests its answer.
Texts withoutParts(const Texts& all) {
    Texts whole;
    std::ranges::copy_if(all, std::back_inserter(whole), [&](const std::string& text) {
        return std::ranges::none_of(
            all, [&](const std::string& longer) { return longer.size() > text.size() && contains(longer, text); });
    });
    return whole;
}

} // namespace

std::vector<BehaviourChange> behaviourChangesOf(const State& state, const Item& item) {
    const Finding* earlier = item.change == Change::Changed ? earlierWithSameText(state, item.finding) : nullptr;
    if (!earlier || earlier->behaviour.empty() || earlier->behaviour == item.finding.behaviour) {
        return {};
    }
    const Behaviour& then = earlier->behaviour;
    const Behaviour& now = item.finding.behaviour;
    std::vector<BehaviourChange> changes;
    const auto add = [&](const QString& words, const Texts& texts) {
        if (!texts.empty()) {
            changes.push_back({fill(words), withoutParts(texts)});
        }
    };
    Texts gone = textsOnlyIn(then.values, now.values);
    Texts come = textsOnlyIn(now.values, then.values);
    dropEchoes(gone, come);
    add(Words::tr("It was:"), gone);
    add(Words::tr("It is now:"), come);
    add(Words::tr("A check before it is gone:"), textsOnlyIn(then.guards, now.guards));
    add(Words::tr("A check before it is new:"), textsOnlyIn(now.guards, then.guards));
    if (!textsOnlyIn(now.reach, then.reach).empty()) {
        changes.push_back({fill(Words::tr("It now gets to run in a way that it did not before."))});
    }
    if (changes.empty() && then.digest != now.digest) {
        changes.push_back({fill(Words::tr("A value that it uses, or the checks on the way to it, have changed."))});
    }
    return changes;
}

std::vector<std::string> describeBehaviourChange(const State& state, const Item& item) {
    std::vector<std::string> lines;
    for (const auto& [words, texts] : behaviourChangesOf(state, item)) {
        if (texts.empty()) {
            lines.push_back(words);
        }
        for (const std::string& text : texts) {
            lines.push_back(words + ' ' + text);
        }
    }
    return lines;
}

} // namespace assayer::audit
