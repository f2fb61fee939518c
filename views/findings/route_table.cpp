#include "views/findings/route_table.h"

#include "core/model/version.h"
#include "core/report/flow_graph_words.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <unordered_map>

namespace assayer::views {

// Side by side, the panel has no room for a whole name and a whole host.
RouteTable::RouteTable() : RowList(2) {
    named(this, "routeTable", tr("The matched flows by source and destination"));
    connect(this, &RowList::chosen, this, [this](std::size_t row) { emit routeChosen(std::vector(rows_.at(row))); });
}

bool RouteTable::setFindings(const audit::State& state, const audit::Selection& findings) {
    constexpr std::size_t fewestFindings = 6;
    constexpr std::size_t mostRoutes = 200;
    constexpr int rowsInView = 5;
    setRows(0, {});
    rows_.clear();
    if (findings.size() < fewestFindings) {
        return false;
    }
    std::unordered_map<std::string_view, const assayer::Flow*> ownFlows;
    for (const assayer::Flow& flow : state.scan().flows) {
        ownFlows[flow.id] = &flow;
    }
    std::map<std::pair<Source, report::Destination>, std::vector<std::string>> routes;
    for (const audit::Item* item : findings) {
        const assayer::Flow* flow =
            item->finding.flow && item->finding.engine == ownEngine ? ownFlows[*item->finding.flow] : nullptr;
        if (!flow) {
            return false;
        }
        routes[{flow->source, report::destinationOf(flow->sink)}].push_back(item->finding.id);
    }
    if (routes.size() == findings.size() || routes.size() > mostRoutes) {
        return false;
    }
    std::vector<Row> rows;
    for (auto& [route, ids] : routes) {
        rows.push_back({.title = shown(report::sourceTitle(route.first)),
                        .trailing = "×" + QString::number(ids.size()),
                        .detail = "→ " + shown(report::titleOf(route.second))});
        rows_.push_back(std::move(ids));
    }
    setRows(rows.size(), [rows](std::size_t row) { return rows[row]; });
    fitRows(rowsInView);
    return true;
}

} // namespace assayer::views
