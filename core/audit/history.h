#pragma once

#include "core/audit/event.h"

#include <functional>

namespace assayer::audit {

class Store;

/// What the undos and redos of a log come to.
struct UndoState {
    /// The ids of steps, the next to act on last.
    struct Stacks {
        std::vector<std::string> undo;
        std::vector<std::string> redo;
    };

    explicit UndoState(const Log& log);

    std::set<std::string> undone;
    std::map<std::string, Stacks> byReviewer;
};

/// The finding of the newest version that an event is about, or null.
using FindingOf = std::function<const Finding*(const Event& event)>;

/// The log as people read it.
std::vector<Step> historyOf(const Log& log, const UndoState& undo, const FindingOf& findingOf,
                            const std::vector<Version>& versions, Store& store);

} // namespace assayer::audit
