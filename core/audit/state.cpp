#include "core/audit/state.h"

#include "core/model/strings.h"

#include <algorithm>

namespace assayer::audit {

bool Item::decided() const {
    return decision.state != DecisionState::Unreviewed && decision.state != DecisionState::SecondLook;
}

bool Item::disputed() const {
    return std::ranges::any_of(decisions, [&](const Decision& one) { return one.state != decisions.front().state; });
}

bool Item::dismissed() const {
    return decision.state == DecisionState::Expected || decision.state == DecisionState::FalsePositive;
}

scan::Rating Item::rating() const {
    scan::Rating rating = scan::ratingOf(finding);
    rating.stands = !dismissed();
    rating.ours = rating.ours || severityChange;
    return rating;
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

std::vector<Capability> State::capabilities() const {
    std::vector<Capability> all = scan().capabilities;
    for (const Correction& correction : corrections) {
        const auto isIt = [&](const Capability& capability) { return correction.isAbout(capability); };
        if (correction.struck) {
            std::erase_if(all, isIt);
        } else if (std::ranges::none_of(all, isIt)) {
            all.push_back({.kind = correction.kind, .value = correction.value});
            if (correction.place) {
                all.back().evidence.push_back(*correction.place);
            }
        }
    }
    return all;
}

std::size_t State::decidedGroups() const {
    return std::ranges::count_if(groups, [](const Group& group) { return group.decided == group.size; });
}

std::vector<const Item*> State::disputedFindings() const {
    std::vector<const Item*> disputed;
    for (const Item& item : items) {
        if (item.disputed()) {
            disputed.push_back(&item);
        }
    }
    return disputed;
}

std::vector<const WrittenParagraph*> State::competingTexts(bool guidance) const {
    std::vector<const WrittenParagraph*> texts;
    for (const WrittenParagraph& written : paragraphs) {
        if (written.guidance == guidance && !trimmed(written.paragraph.text).empty()) {
            std::erase_if(texts, [&](const auto* other) { return other->paragraph.text == written.paragraph.text; });
            texts.push_back(&written);
        }
    }
    texts.resize(texts.size() > 1 ? texts.size() : 0);
    return texts;
}

bool State::overviewIsDisputed() const {
    return !competingTexts(false).empty() || !competingTexts(true).empty();
}

bool State::outcomeIsDisputed() const {
    return outcome && std::ranges::any_of(signatures, [&](const Signature& one) { return one.outcome != outcome; });
}

std::size_t State::disagreements() const {
    return disputedFindings().size() + (competingTexts(false).empty() ? 0 : 1) +
           (competingTexts(true).empty() ? 0 : 1) + (outcomeIsDisputed() ? 1 : 0);
}

std::optional<Outcome> State::signedOutcome() const {
    return signatures.empty() || outcomeIsDisputed() || overviewIsDisputed() ? std::nullopt : outcome;
}

bool State::changedSinceSigning() const {
    return !signatures.empty() && std::ranges::all_of(signatures, &Signature::outdated);
}

bool State::needsReasonFor(Outcome chosen) const {
    const auto isConfirmed = [](const Item& item) {
        return std::ranges::count(item.decisions, DecisionState::Confirmed, &Decision::state) > 0;
    };
    return chosen == Outcome::Pass && std::ranges::any_of(groups, [&](const Group& group) {
               return group.severity() == Severity::Critical && std::ranges::any_of(membersOf(group), isConfirmed);
           });
}

void State::append(Item item) {
    if (groups.empty() || groups.back().id != item.finding.group) {
        groups.push_back({.id = item.finding.group, .first = items.size(), .rating = item.rating()});
    }
    Group& group = groups.back();
    ++group.size;
    group.decided += item.decided() ? 1 : 0;
    group.rating = std::max(group.rating, item.rating());
    positions[item.finding.id] = items.size();
    items.push_back(std::move(item));
}

} // namespace assayer::audit
