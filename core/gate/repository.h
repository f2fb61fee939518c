#pragma once

#include "core/bundle/discovery.h"
#include "core/gate/verdict.h"
#include "core/scan/options.h"

namespace assayer::gate {

struct Failure {
    std::filesystem::path path;
    std::string message;
};

struct ScannedRepository {
    std::vector<Scanned> bundles; ///< Sorted by path.
    std::vector<Failure> failures;
    std::vector<bundle::LeftOut> leftOut;
};

/// Scans each bundle under `root` once, in `jobs` workers, and waits for them. Throws `Error` when there is none.
ScannedRepository scanRepository(const std::filesystem::path& root, const scan::Options& options, int jobs);

} // namespace assayer::gate
