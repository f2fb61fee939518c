#pragma once

#include "core/audit/history.h"
#include "core/audit/timeline.h"

namespace assayer::audit {

/// A log with all that follows from it. The same events give the same state, in whatever order they were written.
struct Replay {
    /// `earlier` lends its timeline where that still holds.
    Replay(Log events, Store& store, const Replay* earlier, Timeline::Start start = Timeline::Start::AtCheckpoint);

    Log log;
    UndoState undo;
    std::shared_ptr<const Timeline> timeline;
    std::shared_ptr<const State> state;
    /// For each of the state's items, the events of the decisions that stand.
    std::vector<Events> standing;
};

} // namespace assayer::audit
