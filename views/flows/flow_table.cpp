#include "views/flows/flow_table.h"

#include "core/audit/state.h"
#include "core/model/strings.h"
#include "core/report/flow_graph_words.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QHeaderView>

#include <numeric>

namespace assayer::views {

namespace {

enum Column {
    SeverityColumn,
    SourceColumn,
    SinkColumn,
    ArrivalColumn,
    PlaceColumn,
    DecisionColumn,
    OverrideColumn,
    ColumnCount
};

const Location& endOf(const Flow& flow) {
    static const Location nowhere;
    return flow.steps.empty() ? nowhere : flow.steps.back().location;
}

} // namespace

class FlowTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void set(std::span<const report::RatedFlow> flows, std::shared_ptr<const audit::State> state) {
        beginResetModel();
        flows_ = flows;
        state_ = std::move(state);
        arrange();
        endResetModel();
    }

    std::size_t flowAt(int row) const { return order_[row]; }

    void sort(int column, Qt::SortOrder direction) override {
        beginResetModel();
        column_ = column;
        direction_ = direction;
        arrange();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(order_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        const report::RatedFlow& rated = flows_[flowAt(index.row())];
        const int column = index.column();
        switch (role) {
        case Qt::DisplayRole: return textOf(rated, column);
        case Qt::ToolTipRole:
            return plainTip(column == PlaceColumn ? placeOf(endOf(rated.flow)) : textOf(rated, column));
        case Qt::DecorationRole:
            return column == SeverityColumn   ? iconOf(rated.severity)
                   : column == DecisionColumn ? iconOf(stateOf(rated))
                                              : QVariant();
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override {
        if (role != Qt::DisplayRole) {
            return {};
        }
        return QStringList{FlowTable::tr("Severity"),   FlowTable::tr("Source"), FlowTable::tr("Destination"),
                           FlowTable::tr("Arrives as"), FlowTable::tr("Place"),  FlowTable::tr("Decision"),
                           FlowTable::tr("Host set by")}
            .value(section);
    }

private:
    DecisionState stateOf(const report::RatedFlow& rated) const { return state_->find(rated.finding)->decision.state; }

    QString textOf(const report::RatedFlow& rated, int column) const {
        const Flow& flow = rated.flow;
        switch (column) {
        case SeverityColumn: return wordFor(rated.severity);
        case SourceColumn: return shown(report::sourceTitle(flow.source));
        case SinkColumn: return shown(report::sinkTitle(flow.sink));
        case ArrivalColumn: return shown(report::arrivalWord(flow));
        case PlaceColumn: return shortPlaceOf(endOf(flow));
        case DecisionColumn: return wordFor(stateOf(rated));
        default: return shown(join(flow.sink.overriddenBy, ", "));
        }
    }

    void arrange() {
        order_.resize(flows_.size());
        std::iota(order_.begin(), order_.end(), 0);
        const auto sortBy = [this](const auto& keyOf) {
            std::vector<decltype(keyOf(flows_.front()))> keys;
            std::ranges::transform(flows_, std::back_inserter(keys), keyOf);
            std::ranges::stable_sort(order_, [&](std::size_t left, std::size_t right) {
                return direction_ == Qt::AscendingOrder ? keys[left] < keys[right] : keys[right] < keys[left];
            });
        };
        if (column_ == SeverityColumn) {
            sortBy([](const report::RatedFlow& rated) { return rated.severity; });
        } else if (column_ == PlaceColumn) {
            sortBy([](const report::RatedFlow& rated) { return endOf(rated.flow); });
        } else {
            sortBy([this](const report::RatedFlow& rated) { return textOf(rated, column_); });
        }
    }

    std::span<const report::RatedFlow> flows_;
    std::shared_ptr<const audit::State> state_;
    std::vector<std::size_t> order_;
    int column_ = SeverityColumn;
    Qt::SortOrder direction_ = Qt::DescendingOrder;
};

FlowTable::FlowTable(QWidget* parent) : QTreeView(parent), model_(new Model(this)) {
    named(this, "flowTable", tr("Flows as a table"));
    QTreeView::setModel(model_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    sortByColumn(SeverityColumn, Qt::DescendingOrder);
    setSortingEnabled(true);
    header()->setMaximumSectionSize(260);
    header()->setResizeContentsPrecision(40);
    const auto publish = [this] { emit flowsSelected(selectedFlows()); };
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, publish);
    // Sorting drops the selection.
    connect(model_, &Model::modelReset, this, publish);
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex& index) { emit flowActivated(model_->flowAt(index.row())); });
}

void FlowTable::setFlows(std::span<const report::RatedFlow> flows, std::shared_ptr<const audit::State> state) {
    const QSignalBlocker blocker(this);
    const int current = currentIndex().row();
    model_->set(flows, std::move(state));
    selectionModel()->setCurrentIndex(model_->index(current, 0), QItemSelectionModel::NoUpdate);
    header()->resizeSections(QHeaderView::ResizeToContents);
}

void FlowTable::select(const report::FlowSet& flows) {
    const QSignalBlocker blocker(this);
    QItemSelection selection;
    const int rows = model()->rowCount();
    for (int first = 0, end = 0; first < rows; first = ++end) {
        while (end < rows && flows.contains(model_->flowAt(end))) {
            ++end;
        }
        if (end > first) {
            selection.select(model_->index(first, 0), model_->index(end - 1, OverrideColumn));
        }
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

report::FlowSet FlowTable::selectedFlows() const {
    report::FlowSet flows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            flows.insert(model_->flowAt(row));
        }
    }
    return flows;
}

} // namespace assayer::views
