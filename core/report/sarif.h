#pragma once

#include "core/audit/state.h"
#include "core/rules/catalogue.h"

#include <filesystem>

namespace assayer::report {

/// Where a bundle stands in a repository.
class RepositoryPath {
public:
    /// Both must exist on disk. Throws `Error` unless the bundle is at or below the root.
    RepositoryPath(const std::filesystem::path& bundle, const std::filesystem::path& root);

    /// Empty for a bundle that is the root itself.
    const std::string& text() const { return path_; }
    /// The same place in the repository's own files. For a member of an archive that is the whole archive.
    Location place(Location location) const;

private:
    std::string path_;
    bool isFolder_ = true;
};

struct PlacedAudit {
    const audit::State* state = nullptr;
    RepositoryPath path;
};

/// SARIF for a code-scanning service, whose paths start at the repository's root. `failures` name the bundles that
/// could not be scanned.
std::string renderSarif(const std::vector<PlacedAudit>& audits, const rules::Catalogue& catalogue,
                        const std::vector<std::string>& failures = {});

} // namespace assayer::report
