#pragma once

#include "core/model/decision.h"
#include "core/model/scan_result.h"
#include "core/rules/rule.h"

#include <map>

namespace assayer::bundle {
class Bundle;
}

namespace assayer::rules {
class Catalogue;
}

namespace assayer::importers {

/// What Assayer's own analysis makes of another engine's finding.
struct Match {
    const Finding* own = nullptr;       ///< The finding with the same cause at the same place.
    std::optional<Decision> suggestion; ///< Only where the analysis explains it. Finding nothing explains nothing.
    std::string subject;                ///< Keeps the findings that one explanation covers in a group of their own.
};

class Matcher {
public:
    Matcher(const bundle::Bundle& bundle, const ScanResult& scan, const rules::Catalogue& catalogue);

    /// The finding has been placed in the bundle, or has no place. `known` are its causes, where its engine gives them.
    Match match(const Finding& foreign, const std::optional<std::vector<rules::Cause>>& known) const;
    /// For a finding that came without a place: that of Assayer's finding with the same cause on the code which its
    /// message quotes in backticks. Absent unless exactly one group fits.
    std::optional<Location> placeByMessage(const Finding& foreign,
                                           const std::optional<std::vector<rules::Cause>>& known) const;

private:
    std::vector<const Finding*> ownAt(const Location& location) const;
    unsigned causesOfOwn(const Finding& own) const;
    bool isMapped(const Finding& own, const Finding& foreign) const;
    Match explainAlone(const Finding& foreign, unsigned causes) const;

    const bundle::Bundle& bundle_;
    const ScanResult& scan_;
    const rules::Catalogue& catalogue_;
    std::multimap<std::string_view, const Finding*> byFile_;
};

} // namespace assayer::importers
