#pragma once

#include "core/audit/event.h"

namespace assayer::audit {

/// What a timeline had worked out when a version was added. A replay that starts here reads the last two versions
/// only, so its cost does not grow with the versions before them.
struct Checkpoint {
    /// A finding belongs to one thread in a run of versions.
    struct Membership {
        FindingKey finding;
        std::size_t thread = 0;
        std::size_t firstVersion = 0;
        std::size_t lastVersion = 0;
    };

    std::string events; ///< A digest of the events that the timeline rested on. A merge or an undo can change those.
    std::vector<ScanResult> versions; ///< Oldest first, each with only its `bundle` and its `secrets`.
    std::vector<Membership> memberships;
    std::vector<std::optional<std::size_t>> parents;    ///< For each thread.
    std::vector<events::FindingWritten> manualFindings; ///< As they stood in the last of the versions.
};

std::string encode(const Checkpoint& checkpoint);
/// Throws a `std::exception` for anything that `encode` could not have written.
Checkpoint decodeCheckpoint(std::string_view text);

} // namespace assayer::audit
