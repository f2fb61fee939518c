#pragma once

#include "core/audit/replay.h"
#include "core/audit/store.h"

namespace assayer::audit {

std::string newUuid();

/// An audit file kept in step with its replay.
class Journal {
public:
    /// What one operation adds. It sees the audit as it is under the write lock.
    class Entry {
    public:
        /// Null in a file that has no event yet.
        const Replay* replay() const { return replay_; }
        const State& state() const { return *replay_->state; }
        Store& store() const { return store_; }
        /// The state that would follow from what has been added so far.
        std::shared_ptr<const State> stateWithAdditions() const;

        /// Adds an event about the newest version, and returns its id.
        std::string add(Action action);
        std::string add(Action action, const std::string& version);
        /// Adds nothing for a decision without members.
        void add(const SharedDecision& decision);

    private:
        friend class Journal;
        Entry(Store& store, const Replay* replay, const std::string& reviewer);

        Store& store_;
        const Replay* replay_;
        std::int64_t firstRow_; ///< The last row that is not of this entry.
        Event last_;
    };

    explicit Journal(Store store);

    /// Needs one `refresh` or `write` that found an event.
    const Replay& replay() const { return *current_.replay; }
    const Store& store() const { return store_; }

    /// Both say whether the log grew. `write` commits all that `compose` did or, on any failure, nothing.
    bool refresh();
    bool write(const std::string& reviewer, const std::function<void(Entry&)>& compose);
    /// Adds what the other file lacks, all of it checked first. The caller holds that file's transaction.
    void copyInto(Store& other);

private:
    struct Position {
        std::int64_t row = 0;
        std::shared_ptr<const Replay> replay;
    };

    Position caughtUp(const Position& from);

    Store store_;
    Position current_;
    std::int64_t reportedRow_ = 0;
};

} // namespace assayer::audit
