#pragma once

#include "core/audit/journal.h"

/// What the files that define the operations of `Audit` share.
namespace assayer::audit {

using Entry = Journal::Entry;

class Audit::Parts {
public:
    bool write(const std::function<void(Entry&)>& compose) { return journal.write(reviewer, compose); }
    /// For a judgement of the files, which must not land on a version or a scan that its reviewer has not seen.
    bool judge(const std::function<void(Entry&)>& compose);

    Journal journal;
    std::string reviewer;
};

/// In `State::items`. Throws `Error` for an id that no finding has.
std::size_t positionOf(const State& state, const std::string& id);

inline FindingKey keyOf(const Item& item) {
    return {item.finding.id, item.finding.fingerprint};
}

void addScan(Entry& entry, const bundle::Bundle& bundle, const ScanResult& scan, const std::string& follows);

} // namespace assayer::audit
