#include "core/audit/marks.h"

#include <algorithm>

namespace assayer::audit {
namespace {

/// The transitions from one version to the newest.
using Transitions = std::vector<const Transition*>;

void setReader(std::set<std::string>& readers, const std::string& reviewer, bool hasRead) {
    if (hasRead) {
        readers.insert(reviewer);
    } else {
        readers.erase(reviewer);
    }
}

void markFile(State& state, const events::FileMarked& marked, const std::string& reviewer, const Transitions& since) {
    std::string path = marked.path;
    for (const Transition* transition : since) {
        if (transition->isEdited(path)) {
            return;
        }
        path = transition->pathAfter(path).value_or(path);
    }
    setReader(state.filesRead[path], reviewer, marked.read);
}

void markPassage(State& state, const events::PassageMarked& marked, const std::string& reviewer,
                 const Transitions& since) {
    std::optional<Location> lines = marked.lines;
    for (const Transition* transition : since) {
        lines = lines ? transition->followPassage(*lines) : std::nullopt;
    }
    if (lines) {
        setReader(state.passagesCleared[*lines], reviewer, marked.cleared);
    }
}

/// Whether the newest scan has the capability, and all of its evidence stands in files that have not changed.
bool hasSameEvidence(const State& state, const Correction& correction, const Transitions& since) {
    const auto& capabilities = state.scan().capabilities;
    const auto found =
        std::ranges::find_if(capabilities, [&](const Capability& one) { return correction.isAbout(one); });
    const auto hasChanged = [&](const Location& place) {
        return std::ranges::any_of(since, [&](const Transition* transition) {
            return std::ranges::count(transition->files(), place.file, &FileChange::after) > 0;
        });
    };
    return found != capabilities.end() && std::ranges::none_of(found->evidence, hasChanged);
}

/// An addition only ever warns, so it outlives every change. A strike excuses, so it ends with the code that it was
/// about.
void applyCorrection(State& state, const events::CapabilityCorrected& corrected, const std::string& reviewer,
                     const Transitions& since) {
    Correction correction = corrected.correction;
    correction.reviewer = reviewer;
    std::erase_if(state.corrections,
                  [&](const Correction& one) { return one.kind == correction.kind && one.value == correction.value; });
    for (const Transition* transition : since) {
        correction.place = correction.place ? transition->follow(*correction.place) : std::nullopt;
    }
    if (!corrected.withdrawn && (!correction.struck || hasSameEvidence(state, correction, since))) {
        state.corrections.push_back(std::move(correction));
    }
}

} // namespace

void addMarks(State& state, const Events& active, const Timeline& timeline, Store& store) {
    for (const Event* event : active) {
        const auto* file = event->as<events::FileMarked>();
        const auto* passage = event->as<events::PassageMarked>();
        const auto* corrected = event->as<events::CapabilityCorrected>();
        const auto from = file || passage || corrected ? timeline.indexOf(event->version) : std::nullopt;
        if (!from) {
            continue;
        }
        Transitions since;
        for (std::size_t version = *from; version < timeline.stages().back().version; ++version) {
            since.push_back(&timeline.transitionFrom(version, store));
        }
        if (file) {
            markFile(state, *file, event->stamp.reviewer, since);
        } else if (passage) {
            markPassage(state, *passage, event->stamp.reviewer, since);
        } else {
            applyCorrection(state, *corrected, event->stamp.reviewer, since);
        }
    }
    const auto hasNoReader = [](const auto& entry) { return entry.second.empty(); };
    std::erase_if(state.filesRead, hasNoReader);
    std::erase_if(state.passagesCleared, hasNoReader);
}

} // namespace assayer::audit
