#pragma once

#include "core/audit/state.h"

namespace assayer::bundle {
class Text;
}

namespace assayer::audit {

/// One row of a side-by-side diff. Lines count from 1, and 0 leaves that side blank.
struct DiffRow {
    int before = 0;
    int after = 0;
    bool same = false;

    bool operator==(const DiffRow&) const = default;
};

/// Every line of both texts, in order. Removed and added lines at one place share rows.
std::vector<DiffRow> diffLines(const bundle::Text& before, const bundle::Text& after);

/// The files that were added, removed, renamed or edited. A change of line ends alone is no edit.
std::vector<FileChange> diffFiles(const bundle::Bundle& before, const bundle::Bundle& after);

/// "Now sends to collect.example", "No longer installs requests".
std::string describeChange(const Capability& capability, bool gained);

/// A finding of an engine that did not run on the version before cannot be compared, so it counts as none of these.
std::size_t countOf(const State& state, Change change);

/// "Findings: 2 new, 1 changed, 9 unchanged, 0 gone." Needs `State::changes`.
std::string tallyOfChanges(const State& state);

} // namespace assayer::audit
