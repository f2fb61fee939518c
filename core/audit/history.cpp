#include "core/audit/history.h"

#include "core/audit/store.h"
#include "core/audit/words.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"

namespace assayer::audit {
namespace {

/// Words a step from its first event.
struct Summariser {
    const Event& event;
    std::size_t count; ///< Of the step's events.
    const Finding* finding;
    const std::vector<Version>& versions;
    Store& store;
    const std::map<std::string, std::string>& summaries; ///< Of the earlier steps, by id.

    std::string findings() const {
        if (count > 1) {
            return fill(Words::tr("%1 findings"), count);
        }
        return finding ? fill(Words::tr("“%1”"), oneLine(translated(finding->title), 80))
                       : fill(Words::tr("an earlier finding"));
    }

    std::string summaryOf(const std::string& step) const {
        const auto found = summaries.find(step);
        return found == summaries.end() ? std::string() : found->second;
    }

    std::string operator()(const events::Scanned& scanned) const {
        const auto version =
            std::ranges::find(versions, event.version, [](const Version& one) -> auto& { return one.info.sha256; });
        const BundleInfo& info = version == versions.end() ? store.scan(scanned.run)->bundle : version->info;
        const std::string label = info.version.empty() ? info.sha256.substr(0, 12) : oneLine(info.version, 40);
        if (scanned.follows.empty()) {
            return fill(Words::tr("Began the audit with version %1"), label);
        }
        return fill(scanned.follows == event.version ? Words::tr("Rescanned version %1")
                                                     : Words::tr("Added version %1"),
                    label);
    }

    std::string operator()(const events::RunAdded& added) const {
        return fill(Words::tr("Added the results of %1"), oneLine(store.run(added.run)->title, 80));
    }

    std::string operator()(const events::Decided& decided) const {
        if (decided.state == DecisionState::Unreviewed) {
            return fill(Words::tr("Withdrew the decision on %1"), findings());
        }
        return fill(decided.settles ? Words::tr("Settled %1: %2") : Words::tr("Decided %1: %2"), findings(),
                    labelOf(decided.state));
    }

    std::string operator()(const events::SeverityChanged& changed) const {
        return changed.severity
                   ? fill(Words::tr("Changed the severity of %1 to %2"), findings(), labelOf(*changed.severity))
                   : fill(Words::tr("Restored the severity of %1"), findings());
    }

    std::string operator()(const events::Reworded&) const { return fill(Words::tr("Reworded %1"), findings()); }

    std::string operator()(const events::FindingWritten& written) const {
        return fill(Words::tr("Wrote the finding “%1”"), oneLine(translated(written.content.title), 80));
    }

    std::string operator()(const events::FindingRemoved&) const { return fill(Words::tr("Removed a finding")); }
    std::string operator()(const events::NoteAdded&) const { return fill(Words::tr("Added a note")); }
    std::string operator()(const events::NoteEdited&) const { return fill(Words::tr("Edited a note")); }
    std::string operator()(const events::NoteRemoved&) const { return fill(Words::tr("Removed a note")); }

    std::string operator()(const events::FileMarked& marked) const {
        return fill(marked.read ? Words::tr("Marked %1 as read") : Words::tr("Marked %1 as unread"),
                    count > 1 ? fill(Words::tr("%1 files"), count) : marked.path);
    }

    std::string operator()(const events::PassageMarked& marked) const {
        return fill(marked.cleared ? Words::tr("Cleared the passage at %1") : Words::tr("Reopened the passage at %1"),
                    placeOf(marked.lines));
    }

    std::string operator()(const events::CapabilityCorrected& corrected) const {
        const std::string value = oneLine(corrected.correction.value, 80);
        if (corrected.withdrawn) {
            return fill(Words::tr("Withdrew the correction of %1"), value);
        }
        return fill(corrected.correction.struck ? Words::tr("Struck the capability %1")
                                                : Words::tr("Added the capability %1"),
                    value);
    }

    std::string operator()(const events::ParagraphWritten&) const { return fill(Words::tr("Edited the overview")); }

    std::string operator()(const events::OutcomeChosen& chosen) const {
        return chosen.outcome ? fill(Words::tr("Chose the outcome %1"), labelOf(*chosen.outcome))
                              : fill(Words::tr("Withdrew the outcome"));
    }

    std::string operator()(const events::Signed& signature) const {
        return fill(Words::tr("Signed the outcome %1"), labelOf(signature.outcome));
    }

    std::string operator()(const events::Attested&) const { return fill(Words::tr("Signed with a key")); }

    std::string operator()(const events::RiskProfileWritten& written) const {
        return fill(written.json.empty() ? Words::tr("Removed the risk profile")
                                         : Words::tr("Edited the risk profile"));
    }

    std::string operator()(const events::Undone& undone) const {
        return fill(Words::tr("Undid: %1"), oneLine(summaryOf(undone.step), 200));
    }

    std::string operator()(const events::Redone& redone) const {
        return fill(Words::tr("Redid: %1"), oneLine(summaryOf(redone.step), 200));
    }
};

std::string reasonIn(const Event& event) {
    if (const auto* decided = event.as<events::Decided>()) {
        return decided->reason;
    }
    if (const auto* signature = event.as<events::Signed>()) {
        return signature->reason;
    }
    if (const auto* corrected = event.as<events::CapabilityCorrected>(); corrected && !corrected->withdrawn) {
        return corrected->correction.reason;
    }
    const auto* changed = event.as<events::SeverityChanged>();
    return changed ? changed->reason : std::string();
}

void move(const std::string& step, std::vector<std::string>& from, std::vector<std::string>& to) {
    if (std::erase(from, step) > 0) {
        to.push_back(step);
    }
}

} // namespace

UndoState::UndoState(const Log& log) {
    std::set<std::string_view> seen;
    for (const auto& event : log) {
        if (!seen.insert(event->step).second) {
            continue;
        }
        if (const auto* scanned = event->as<events::Scanned>()) {
            if (!scanned->follows.empty()) {
                byReviewer.clear();
            }
            continue;
        }
        Stacks& stacks = byReviewer[event->stamp.reviewer];
        if (const auto* undo = event->as<events::Undone>()) {
            undone.insert(undo->step);
            move(undo->step, stacks.undo, stacks.redo);
        } else if (const auto* redo = event->as<events::Redone>()) {
            undone.erase(redo->step);
            move(redo->step, stacks.redo, stacks.undo);
        } else {
            stacks.undo.push_back(event->step);
            stacks.redo.clear();
        }
    }
}

std::vector<Step> historyOf(const Log& log, const UndoState& undo, const FindingOf& findingOf,
                            const std::vector<Version>& versions, Store& store) {
    std::vector<Events> steps;
    std::map<std::string_view, std::size_t> positions;
    for (const auto& event : log) {
        const auto [position, added] = positions.try_emplace(event->step, steps.size());
        (added ? steps.emplace_back() : steps[position->second]).push_back(event.get());
    }
    std::vector<Step> history;
    std::map<std::string, std::string> summaries;
    for (const Events& events : steps) {
        const Event& first = *events.front();
        Step step{.id = first.step,
                  .stamp = first.stamp,
                  .summary = std::visit(Summariser{first, events.size(), findingOf(first), versions, store, summaries},
                                        first.action),
                  .reason = reasonIn(first),
                  .undone = undo.undone.contains(first.step)};
        for (const Event* event : events) {
            if (const Finding* finding = findingOf(*event);
                finding && (step.findings.empty() || step.findings.back() != finding->id)) {
                step.findings.push_back(finding->id);
            }
        }
        const auto* undone = first.as<events::Undone>();
        const auto* redone = first.as<events::Redone>();
        if (undone || redone) {
            const auto target = positions.find(undone ? undone->step : redone->step);
            if (target != positions.end() && target->second < history.size()) {
                step.findings = history[target->second].findings;
            }
        }
        summaries[step.id] = step.summary;
        history.push_back(std::move(step));
    }
    return history;
}

} // namespace assayer::audit
