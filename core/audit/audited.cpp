#include "core/audit/audited.h"

namespace assayer::audit {

Audited auditOf(const Library& library, const bundle::Found& found, const BundleInfo& bundle) {
    std::optional<Summary> sameFiles;
    std::optional<Summary> sameName;
    for (Summary& summary : library.all()) {
        if (summary.bundle.sha256 == bundle.sha256 && summary.outcome && !summary.changedSinceSigning) {
            return {AuditStatus::Signed, std::move(summary)};
        }
        if (summary.bundle.sha256 == bundle.sha256 && !sameFiles) {
            sameFiles = std::move(summary);
        } else if (summary.bundle.name == bundle.name && found.kind != PartKind::Configuration && !sameName) {
            sameName = std::move(summary);
        }
    }
    if (sameFiles) {
        return {AuditStatus::Unsigned, std::move(sameFiles)};
    }
    for (const auto& other : {library.findByContent(bundle.sha256), library.findByPath(found.auditPath()), sameName}) {
        if (other) {
            return {AuditStatus::Changed, other};
        }
    }
    return {};
}

} // namespace assayer::audit
