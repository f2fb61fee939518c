#pragma once

#include "core/registry/query.h"

#include <QAbstractTableModel>

namespace assayer::views {

/// What the reviewer has asked the queue to show.
struct QueueView {
    std::string search;
    std::optional<registry::Facet> grouping;
    int column = 0;
    Qt::SortOrder order = Qt::DescendingOrder;
};

/// The answer to that. It takes too long to make on the window's thread.
struct QueueRows {
    QueueRows() = default;
    QueueRows(const registry::Index& index, std::shared_ptr<const registry::Listing> of, const QueueView& view);

    std::shared_ptr<const registry::Listing> listing = std::make_shared<const registry::Listing>();
    std::vector<std::size_t> positions; ///< Of the bundles that match, in their order.
    std::optional<registry::Facet> grouping;
    std::vector<registry::Cluster> clusters;
};

/// The bundles of an index or, where they are grouped, their groups.
class QueueModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Version, Publisher, Worst, State, Why, ColumnCount };
    enum GroupColumn { Label, Size, WorstOpen, Outcomes, GroupColumnCount };
    /// A `Badge`, where the cell is one.
    static constexpr int badgeRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// With `keepOrder` no row moves, if these are still the same bundles.
    void show(QueueRows rows, bool keepOrder);
    /// Shows how an audit stands until the next `show` does.
    void take(const registry::Standing& standing);

    const QueueRows& rows() const { return rows_; }
    const registry::Entry& entry(std::size_t position) const;

    static QString textOf(const registry::Entry& entry, int column);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant clusterData(const registry::Cluster& cluster, int column, int role) const;
    void announce();

    QueueRows rows_;
    std::unordered_map<std::size_t, registry::Entry> fresher_;
};

} // namespace assayer::views
