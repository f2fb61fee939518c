#pragma once

#include "core/audit/selection.h"
#include "views/theme/rows.h"

namespace assayer::views {

/// Sums up many findings that are all flows: one row for each source and destination, with its count.
class RouteTable : public RowList {
    Q_OBJECT

public:
    RouteTable();

    /// Returns false, and shows nothing, unless that makes a long list shorter.
    bool setFindings(const audit::State& state, const audit::Selection& findings);

signals:
    void routeChosen(const std::vector<std::string>& findings);

private:
    std::vector<std::vector<std::string>> rows_;
};

} // namespace assayer::views
