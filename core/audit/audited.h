#pragma once

#include "core/audit/library.h"
#include "core/bundle/discovery.h"

namespace assayer::audit {

enum class AuditStatus {
    Signed,   ///< These very files are the newest version of a signed audit.
    Unsigned, ///< They are the newest version of an audit that nobody has signed as it stands.
    Changed,  ///< An audit of this bundle is about other files.
    NeverAudited,
};
constexpr auto namesOf(AuditStatus) {
    return std::to_array<std::string_view>({"signed", "unsigned", "changed", "never-audited"});
}

struct Audited {
    AuditStatus status = AuditStatus::NeverAudited;
    std::optional<Summary> audit;
};

/// How a bundle stands to the library's audits. An audit is of this bundle where it holds the same files, was made at
/// the same path or, but for configuration, which is named after its folder, has the same name.
Audited auditOf(const Library& library, const bundle::Found& found, const BundleInfo& bundle);

} // namespace assayer::audit
