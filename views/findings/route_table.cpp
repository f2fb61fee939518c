#include "views/findings/route_table.h"

#include "core/model/version.h"
#include "core/report/flow_graph_words.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QHeaderView>

#include <unordered_map>

namespace assayer::views {

RouteTable::RouteTable() {
    named(this, "routeTable", tr("The matched flows by source and destination"));
    setHeaderLabels({tr("Source"), tr("Destination"), tr("Count")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    onThemeChange(this, [this] { setFont(smallFont()); });
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    const auto choose = [this](QTreeWidgetItem* row) { emit chosen(std::vector(rows_.at(indexOfTopLevelItem(row)))); };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

bool RouteTable::setFindings(const audit::State& state, const audit::Selection& findings) {
    constexpr std::size_t fewestFindings = 6;
    constexpr std::size_t mostRoutes = 200;
    constexpr int rowsInView = 6;
    clear();
    rows_.clear();
    if (findings.size() < fewestFindings) {
        return false;
    }
    std::unordered_map<std::string_view, const Flow*> ownFlows;
    for (const Flow& flow : state.scan().flows) {
        ownFlows[flow.id] = &flow;
    }
    std::map<std::pair<Source, report::Destination>, std::vector<std::string>> routes;
    for (const audit::Item* item : findings) {
        const Flow* flow =
            item->finding.flow && item->finding.engine == ownEngine ? ownFlows[*item->finding.flow] : nullptr;
        if (!flow) {
            return false;
        }
        routes[{flow->source, report::destinationOf(flow->sink)}].push_back(item->finding.id);
    }
    if (routes.size() == findings.size() || routes.size() > mostRoutes) {
        return false;
    }
    for (auto& [route, ids] : routes) {
        auto* row = new QTreeWidgetItem(this, {shown(report::sourceTitle(route.first)),
                                               shown(report::titleOf(route.second)), QString::number(ids.size())});
        for (const int column : {0, 1}) {
            row->setToolTip(column, plainTip(row->text(column)));
        }
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        rows_.push_back(std::move(ids));
    }
    setFixedHeight(header()->sizeHint().height() + (std::min(topLevelItemCount(), rowsInView) * sizeHintForRow(0)) + 2);
    return true;
}

} // namespace assayer::views
