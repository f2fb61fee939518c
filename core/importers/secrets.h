#pragma once

#include "core/importers/report.h"

namespace assayer::bundle {
class Bundle;
}

namespace assayer::importers {

/// What another engine calls a secret.
struct ReportedSecrets {
    std::vector<Location> places;
    /// Those that the report spells out. One from a repository's history stands nowhere in the bundle.
    std::vector<std::string> values;
};

/// Nothing for a finding of another kind. `place` is where the finding stands in the bundle.
ReportedSecrets secretsIn(const Report& report, const ReportedFinding& reported, const std::optional<Location>& place,
                          const bundle::Bundle& bundle);

} // namespace assayer::importers
