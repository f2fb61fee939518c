#include "views/flows/flow_table.h"

#include "core/audit/state.h"
#include "core/model/strings.h"
#include "core/report/flow_graph_words.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QHeaderView>

namespace assayer::views {
namespace {

enum Column { SeverityColumn, SourceColumn, SinkColumn, ArrivalColumn, PlaceColumn, DecisionColumn, OverrideColumn };

class FlowRow : public QTreeWidgetItem {
public:
    FlowRow(std::size_t index, const report::RatedFlow& rated, DecisionState state)
        : index_(index), severity_(rated.severity) {
        const Flow& flow = rated.flow;
        if (!flow.steps.empty()) {
            place_ = flow.steps.back().location;
        }
        const QStringList texts{wordFor(severity_),
                                shown(report::sourceTitle(flow.source)),
                                shown(report::sinkTitle(flow.sink)),
                                shown(report::arrivalWord(flow)),
                                shortPlaceOf(place_),
                                wordFor(state),
                                shown(join(flow.sink.overriddenBy, ", "))};
        for (int column = 0; column < texts.size(); ++column) {
            setText(column, texts[column]);
            setToolTip(column, plainTip(column == PlaceColumn ? placeOf(place_) : texts[column]));
        }
        setIcon(SeverityColumn, iconOf(severity_));
        setIcon(DecisionColumn, iconOf(state));
    }

    std::size_t index() const { return index_; }

    bool operator<(const QTreeWidgetItem& item) const override {
        const auto& other = static_cast<const FlowRow&>(item);
        switch (treeWidget()->sortColumn()) {
        case SeverityColumn: return std::tie(severity_, other.index_) < std::tie(other.severity_, index_);
        case PlaceColumn: return place_ < other.place_;
        default: return QTreeWidgetItem::operator<(item);
        }
    }

private:
    std::size_t index_;
    Severity severity_;
    Location place_;
};

std::size_t flowOf(const QTreeWidgetItem* item) {
    return static_cast<const FlowRow*>(item)->index();
}

} // namespace

FlowTable::FlowTable(QWidget* parent) : QTreeWidget(parent) {
    named(this, "flowTable", tr("Flows as a table"));
    setHeaderLabels({tr("Severity"), tr("Source"), tr("Destination"), tr("Arrives as"), tr("Place"), tr("Decision"),
                     tr("Host set by")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    sortByColumn(SeverityColumn, Qt::DescendingOrder);
    setSortingEnabled(true);
    header()->setMaximumSectionSize(260);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] { emit flowsSelected(selectedFlows()); });
    connect(this, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { emit flowActivated(flowOf(item)); });
}

void FlowTable::setFlows(std::span<const report::RatedFlow> flows, const audit::State& state) {
    const QSignalBlocker blocker(this);
    const int current = currentIndex().row();
    QList<QTreeWidgetItem*> rows;
    for (std::size_t index = 0; index < flows.size(); ++index) {
        rows << new FlowRow(index, flows[index], state.find(flows[index].finding)->decision.state);
    }
    clear();
    addTopLevelItems(rows);
    sortItems(sortColumn(), header()->sortIndicatorOrder());
    setCurrentItem(topLevelItem(current), 0, QItemSelectionModel::NoUpdate);
    header()->resizeSections(QHeaderView::ResizeToContents);
}

void FlowTable::select(const report::FlowSet& flows) {
    if (flows == selectedFlows()) {
        return;
    }
    const QSignalBlocker blocker(this);
    QItemSelection selection;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (flows.contains(flowOf(topLevelItem(row)))) {
            selection.select(model()->index(row, 0), model()->index(row, OverrideColumn));
        }
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

report::FlowSet FlowTable::selectedFlows() const {
    report::FlowSet flows;
    for (const QTreeWidgetItem* item : selectedItems()) {
        flows.insert(flowOf(item));
    }
    return flows;
}

} // namespace assayer::views
