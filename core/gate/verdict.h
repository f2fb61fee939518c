#pragma once

#include "core/gate/accepted.h"
#include "core/gate/policy.h"

#include <QDateTime>

#include <memory>

namespace assayer::gate {

struct Scanned {
    std::shared_ptr<const bundle::Bundle> bundle;
    std::shared_ptr<const ScanResult> scan;
};

/// How a finding stands to the gate.
enum class Status {
    Accepted,
    Minor,   ///< It is below the level to fail on.
    New,     ///< No entry is about it.
    Changed, ///< An entry was about it before its code changed.
    Expired,
    Breach,
};
constexpr auto namesOf(Status) {
    return std::to_array<std::string_view>({"accepted", "minor", "new", "changed", "expired", "breach"});
}

struct Judged {
    Finding finding;
    Status status = Status::New;
    std::optional<Entry> entry; ///< The one that accepts it, or that used to.

    bool fails() const { return status >= Status::New; }
};

struct JudgedBundle {
    Scanned scanned;
    std::vector<Judged> findings;
};

/// An entry that accepts nothing.
struct Stale {
    enum class Cause { Gone, Changed, Expired };

    Entry entry;
    Cause cause = Cause::Gone;
};
constexpr auto namesOf(Stale::Cause) {
    return std::to_array<std::string_view>({"gone", "changed", "expired"});
}

struct Verdict {
    std::vector<JudgedBundle> bundles;
    std::vector<Stale> stale;

    std::size_t failing() const;
    std::size_t count(Status status) const;
};

/// Each entry accepts at most one finding, so a second copy of accepted code is new.
Verdict judge(const std::vector<Scanned>& bundles, const std::vector<Entry>& accepted, const Policy& policy,
              const std::filesystem::path& acceptedFile, QDate today = QDateTime::currentDateTimeUtc().date());

} // namespace assayer::gate
