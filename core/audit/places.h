#pragma once

#include "core/model/scan_result.h"

#include <set>

namespace assayer::audit {

/// Counts the lines that findings stand on. Several engines often report the same one.
class Places {
public:
    /// The finding must outlive this.
    void add(const Finding& finding) {
        lines_.emplace(finding.location ? std::string_view(finding.location->file) : std::string_view(),
                       finding.location ? finding.location->line : 0);
    }
    std::size_t count() const { return lines_.size(); }

private:
    std::set<std::pair<std::string_view, int>> lines_;
};

} // namespace assayer::audit
