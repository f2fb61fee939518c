#include "core/audit/replay.h"

#include "core/audit/conclusion.h"
#include "core/audit/marks.h"
#include "core/model/strings.h"
#include "core/model/version.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace assayer::audit {
namespace {

using Thread = Timeline::Thread;

constexpr std::size_t mostReasons = 50;

/// What people did to one thread.
struct Work {
    Events decisions;
    const Event* severity = nullptr;
    std::array<const events::Reworded*, namesOf(FindingText{}).size()> wording{};
};

Log inOrder(Log log) {
    const auto place = [](const auto& event) { return std::tie(event->clock, event->id); };
    if (!std::ranges::is_sorted(log, {}, place)) {
        std::ranges::sort(log, {}, place);
    }
    return log;
}

const FindingKey* findingKeyIn(const Event& event) {
    return std::visit(
        [](const auto& action) -> const FindingKey* {
            if constexpr (requires { action.finding.id; }) {
                return &action.finding;
            } else if constexpr (requires { action.finding->id; }) {
                return action.finding ? &*action.finding : nullptr;
            } else {
                return nullptr;
            }
        },
        event.action);
}

Decision decisionIn(const Event& event) {
    const auto& decided = std::get<events::Decided>(event.action);
    return {decided.state, decided.reason, event.stamp.reviewer};
}

Decision combined(const std::vector<Decision>& decisions) {
    if (decisions.size() < 2) {
        return decisions.empty() ? Decision{} : decisions.front();
    }
    std::set<std::string> reviewers;
    std::set<DecisionState> states;
    std::map<std::string, std::string> authorsByReason;
    for (const Decision& decision : decisions) {
        reviewers.insert(decision.reviewer);
        states.insert(decision.state);
        if (!decision.reason.empty()) {
            authorsByReason.try_emplace(decision.reason, decision.reviewer);
        }
    }
    const bool agreed = states.size() == 1;
    std::set<std::string> reasons;
    for (const auto& [reason, author] : authorsByReason) {
        reasons.insert(agreed && authorsByReason.size() == 1 ? reason : author + ": " + reason);
    }
    return {agreed ? *states.begin() : DecisionState::SecondLook, join(reasons, "; "), join(reviewers, ", ")};
}

std::vector<Decision> decisionsIn(const Events& events) {
    std::vector<Decision> decisions;
    for (const Event* event : events) {
        decisions.push_back(decisionIn(*event));
    }
    return decisions;
}

std::vector<Capability> missingFrom(const std::vector<Capability>& capabilities, const std::vector<Capability>& other) {
    std::set<std::pair<CapabilityKind, std::string_view>> known;
    for (const Capability& capability : other) {
        known.emplace(capability.kind, capability.value);
    }
    std::vector<Capability> missing;
    std::ranges::copy_if(capabilities, std::back_inserter(missing), [&](const Capability& capability) {
        // Which sentences are quoted shifts with any edit, and the files' own changes show what is new in them.
        return capability.kind != CapabilityKind::Other && !known.contains({capability.kind, capability.value});
    });
    return missing;
}

/// An engine that did not run says nothing about what is new or gone.
bool ranIn(const Timeline::Stage& stage, const std::string& engine) {
    return engine == ownEngine || engine == manualEngine ||
           std::ranges::any_of(stage.runs, [&](const auto& run) { return run->engine == engine; });
}

std::span<const std::string> supersededBy(const Event& event) {
    return std::visit(
        [](const auto& action) -> std::span<const std::string> {
            if constexpr (requires { action.supersedes.has_value(); }) {
                return action.supersedes ? std::span<const std::string>(*action.supersedes)
                                         : std::span<const std::string>();
            } else if constexpr (requires { action.supersedes; }) {
                return action.supersedes;
            } else {
                return {};
            }
        },
        event.action);
}

class StateBuilder {
public:
    StateBuilder(const Log& log, const Events& active, const Timeline& timeline, Store& store)
        : active_(active), timeline_(timeline), store_(store), newest_(timeline.stages().back()),
          work_(timeline.threadCount()), heirs_(timeline.threadCount()) {
        collectWork(log);
        for (std::size_t index = 0; index < newest_.threads.size(); ++index) {
            heirs_[newest_.threads[index]] = index;
        }
        for (Thread thread = heirs_.size(); thread-- > 0;) {
            if (const auto parent = timeline.parentOf(thread); parent && !heirs_[*parent]) {
                heirs_[*parent] = heirs_[thread];
            }
        }
    }

    State build() const {
        State state{.versions = timeline_.versions(), .runs = newest_.runs};
        addItems(state);
        addChanges(state);
        addNotes(state);
        addMarks(state, active_, timeline_, store_);
        addConclusion(state, active_, superseded_);
        addPeople(state);
        return state;
    }

    const Finding* findingOf(const Event& event) const {
        const auto thread = threadOf(event);
        return thread && heirs_[*thread] ? &newest_.findings[*heirs_[*thread]] : nullptr;
    }

    std::vector<Events> standing() const {
        std::vector<Events> all;
        all.reserve(newest_.threads.size());
        for (const Thread thread : newest_.threads) {
            all.push_back(work_[thread].decisions);
        }
        return all;
    }

private:
    std::optional<Thread> threadOf(const Event& event) const {
        const FindingKey* key = findingKeyIn(event);
        return key ? timeline_.threadOf(event.version, *key) : std::nullopt;
    }

    void collectWork(const Log& log) {
        // An event that was replaced keeps what it replaced out of force, even if it has been undone since.
        auto nextActive = active_.rbegin();
        for (const auto& event : std::views::reverse(log)) {
            const bool active = nextActive != active_.rend() && *nextActive == event.get();
            nextActive += active ? 1 : 0;
            if (const auto ids = supersededBy(*event); !ids.empty() && (active || superseded_.contains(event->id))) {
                superseded_.insert(ids.begin(), ids.end());
            }
        }
        for (const Event* event : active_) {
            const auto thread = threadOf(*event);
            if (!thread) {
                continue;
            }
            Work& work = work_[*thread];
            if (const auto* decided = event->as<events::Decided>()) {
                if (decided->state != DecisionState::Unreviewed && !superseded_.contains(event->id)) {
                    work.decisions.push_back(event);
                }
            } else if (event->as<events::SeverityChanged>()) {
                work.severity = event;
            } else if (const auto* reworded = event->as<events::Reworded>()) {
                work.wording[static_cast<std::size_t>(reworded->part)] = reworded;
            }
        }
    }

    /// An auditor's wording outlives a change of the code; the reopened finding brings it up for review.
    void applyWording(Finding& finding, Thread thread) const {
        const std::array texts{&finding.analysis, &finding.attackPath, &finding.remediation};
        for (std::size_t part = 0; part < texts.size(); ++part) {
            std::optional<Thread> from = thread;
            while (from && !work_[*from].wording[part]) {
                from = timeline_.parentOf(*from);
            }
            if (from && !work_[*from].wording[part]->text.empty()) {
                *texts[part] = work_[*from].wording[part]->text;
            }
        }
    }

    Item itemOf(const Timeline::Stage& stage, std::size_t index) const {
        const Thread thread = stage.threads[index];
        const Work& work = work_[thread];
        Item item{.finding = stage.findings[index], .decisions = decisionsIn(work.decisions)};
        item.decision = combined(item.decisions);
        item.settled = work.decisions.size() == 1 && work.decisions.front()->as<events::Decided>()->settles;
        for (auto parent = timeline_.parentOf(thread); parent && !item.earlier; parent = timeline_.parentOf(*parent)) {
            if (!work_[*parent].decisions.empty()) {
                item.earlier = combined(decisionsIn(work_[*parent].decisions));
            }
        }
        if (const auto* changed = work.severity ? work.severity->as<events::SeverityChanged>() : nullptr;
            changed && changed->severity) {
            item.severityChange = {item.finding.severity, changed->reason, work.severity->stamp.reviewer};
            item.finding.severity = *changed->severity;
        }
        applyWording(item.finding, thread);
        for (const auto& run : stage.runs) {
            if (const auto found = run->suggestions.find(item.finding.id); found != run->suggestions.end()) {
                item.suggestion = found->second;
            }
        }
        return item;
    }

    void addItems(State& state) const {
        state.items.reserve(newest_.findings.size());
        for (std::size_t index = 0; index < newest_.findings.size(); ++index) {
            state.append(itemOf(newest_, index));
        }
    }

    Changes changesAgainst(const Timeline::Stage& earlier) const {
        Changes changes{.against = earlier.version,
                        .gained = missingFrom(newest_.scan->capabilities, earlier.scan->capabilities),
                        .lost = missingFrom(earlier.scan->capabilities, newest_.scan->capabilities)};
        if (earlier.version != newest_.version) {
            changes.files = timeline_.transitionFrom(earlier.version, store_).files();
        }
        for (std::size_t index = 0; index < earlier.findings.size(); ++index) {
            if (!heirs_[earlier.threads[index]] && ranIn(newest_, earlier.findings[index].engine)) {
                changes.gone.emplace_back(itemOf(earlier, index)).change = Change::Gone;
            }
        }
        return changes;
    }

    void addChanges(State& state) const {
        const auto& stages = timeline_.stages();
        if (stages.size() < 2) {
            return;
        }
        const Timeline::Stage& previous = stages[stages.size() - 2];
        state.changes = changesAgainst(previous);
        const auto firstOfNewest = std::ranges::find(stages, newest_.version, &Timeline::Stage::version);
        if (firstOfNewest != stages.begin()) {
            state.sinceLastVersion = changesAgainst(*std::prev(firstOfNewest));
        }
        const std::set<Thread> before(previous.threads.begin(), previous.threads.end());
        for (std::size_t index = 0; index < state.items.size(); ++index) {
            const Thread thread = newest_.threads[index];
            const auto parent = timeline_.parentOf(thread);
            if (before.contains(thread)) {
                state.items[index].change = Change::Unchanged;
            } else if (ranIn(previous, state.items[index].finding.engine)) {
                state.items[index].change = parent && before.contains(*parent) ? Change::Changed : Change::New;
            }
        }
    }

    Note noteOf(const Event& event, const events::NoteAdded& added) const {
        Note note{.id = event.id,
                  .target = {.location = added.location},
                  .text = added.text,
                  .published = added.published,
                  .quote = added.quote,
                  .written = event.stamp};
        if (added.finding) {
            const Finding* finding = findingOf(event);
            note.detached = !finding;
            note.target.finding = finding ? finding->id : added.finding->id;
        } else if (added.location) {
            const auto from = timeline_.indexOf(event.version);
            note.detached = !from;
            for (std::size_t version = from.value_or(0); !note.detached && version < newest_.version; ++version) {
                const auto followed = timeline_.transitionFrom(version, store_).follow(*note.target.location);
                note.detached = !followed;
                note.target.location = followed.value_or(*note.target.location);
            }
        }
        return note;
    }

    void addNotes(State& state) const {
        for (const Event* event : active_) {
            if (const auto* added = event->as<events::NoteAdded>()) {
                state.notes.push_back(noteOf(*event, *added));
            } else if (const auto* edited = event->as<events::NoteEdited>()) {
                if (const auto note = std::ranges::find(state.notes, edited->note, &Note::id);
                    note != state.notes.end()) {
                    note->text = edited->text;
                    note->published = edited->published;
                    note->written = event->stamp;
                }
            } else if (const auto* removed = event->as<events::NoteRemoved>()) {
                std::erase_if(state.notes, [&](const Note& note) { return note.id == removed->note; });
            }
        }
    }

    void addPeople(State& state) const {
        std::set<std::string> reviewers;
        for (const Event* latest : std::views::reverse(active_)) {
            const Event& event = *latest;
            if (event.as<events::Scanned>() || event.as<events::RunAdded>() || event.as<events::Undone>() ||
                event.as<events::Redone>()) {
                continue;
            }
            reviewers.insert(event.stamp.reviewer);
            const auto* decided = event.as<events::Decided>();
            if (decided && !decided->reason.empty() && state.reasons.size() < mostReasons &&
                std::ranges::find(state.reasons, decided->reason) == state.reasons.end()) {
                state.reasons.push_back(decided->reason);
            }
        }
        state.reviewers.assign(reviewers.begin(), reviewers.end());
    }

    const Events& active_;
    const Timeline& timeline_;
    Store& store_;
    const Timeline::Stage& newest_;
    std::unordered_set<std::string_view> superseded_; ///< The ids of the events that others have replaced.
    std::vector<Work> work_;
    /// For each thread, the position of the newest stage's finding that it is or that it became.
    std::vector<std::optional<std::size_t>> heirs_;
};

} // namespace

Replay::Replay(Log events, Store& store, const Replay* earlier, Timeline::Start start)
    : log(inOrder(std::move(events))), undo(log) {
    Events active;
    Events structure;
    for (const auto& event : log) {
        if (event->as<events::Scanned>() || !undo.undone.contains(event->step)) {
            active.push_back(event.get());
            if (Timeline::restsOn(*event)) {
                structure.push_back(event.get());
            }
        }
    }
    timeline = earlier && earlier->timeline->isMadeOf(structure)
                   ? earlier->timeline
                   : std::make_shared<const Timeline>(structure, store, start);
    const StateBuilder builder(log, active, *timeline, store);
    State built = builder.build();
    built.history =
        historyOf(log, undo, [&](const Event& event) { return builder.findingOf(event); }, built.versions, store);
    state = std::make_shared<const State>(std::move(built));
    standing = builder.standing();
}

} // namespace assayer::audit
