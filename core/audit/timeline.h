#pragma once

#include "core/audit/checkpoint.h"
#include "core/audit/transition.h"

#include <unordered_map>

namespace assayer::audit {

class Store;

/// Whether two results differ in nothing but the path that the bundle was opened from.
bool sameResult(const ScanResult& left, const ScanResult& right);

/// The findings of all versions and scans, and which continue which. It rests on few events and is costly to work
/// out, so it is kept from one change to the next.
class Timeline {
public:
    /// The life of one finding on unchanged code, through moves, renames and rescans. Decisions belong to threads.
    using Thread = std::size_t;

    /// One scan of one version, with the other engines' and the reviewers' findings on that version.
    struct Stage {
        std::size_t version = 0;
        std::shared_ptr<const ScanResult> scan;
        std::vector<std::shared_ptr<const Run>> runs;
        std::vector<Finding> findings; ///< In rank order.
        std::vector<Thread> threads;   ///< One for each finding.
    };

    /// Whether an event is one of those that a timeline rests on.
    static bool restsOn(const Event& event);

    enum class Start { AtCheckpoint, AtFirstVersion };

    /// `events` are those that it rests on, less the undone ones. It starts at the first version anyway where no
    /// checkpoint fits them.
    Timeline(const Events& events, Store& store, Start start);

    /// Sums up all the versions so far, for the event that adds the next one.
    Checkpoint checkpoint() const;

    bool isMadeOf(const Events& events) const;

    const std::vector<Version>& versions() const { return versions_; }
    std::optional<std::size_t> indexOf(const std::string& version) const;
    /// Oldest first, and never empty. After a checkpoint, only those of the last two versions.
    const std::vector<Stage>& stages() const { return stages_; }
    /// From a version to the next. Their files are read when this is first asked for.
    const Transition& transitionFrom(std::size_t version, Store& store) const;

    std::size_t threadCount() const { return parents_.size(); }
    std::optional<Thread> threadOf(const std::string& version, const FindingKey& finding) const;
    /// The thread that ended where this one began, because the code changed. It always has a lower number.
    std::optional<Thread> parentOf(Thread thread) const { return parents_[thread]; }

private:
    struct KeyHash {
        std::size_t operator()(const FindingKey& key) const { return std::hash<std::string>()(key.id); }
    };

    /// Takes in the checkpoint that fits the events, if one does, and returns the events that are left to work out.
    Events resume(const Events& events, Store& store);
    void addStage(Stage stage, Store& store);

    std::vector<std::string> eventIds_;
    std::vector<Version> versions_;
    mutable std::map<std::size_t, Transition> transitions_; ///< By the version that each leads from.
    std::map<std::string, events::FindingWritten> manual_;  ///< The reviewers' findings in the newest version, by id.
    std::vector<Stage> stages_;
    std::vector<std::unordered_map<FindingKey, Thread, KeyHash>> threads_; ///< For each version.
    std::vector<std::optional<Thread>> parents_;
};

} // namespace assayer::audit
