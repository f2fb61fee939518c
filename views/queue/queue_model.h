#pragma once

#include "core/audit/library.h"

#include <QAbstractTableModel>
#include <QSet>

namespace assayer::views {

struct QueueEntry {
    enum class Status {
        Waiting,
        Ready,
        Changed, ///< The summary is of an audit of other content than is there now.
        Failed,
    };

    QString path;
    Status status = Status::Waiting;
    audit::Summary summary;
    QString problem;

    bool needsWork() const;
};

/// The bundles of a folder. Rows move only when `sort`, `setFilter` or `rearrange` is called, never as they fill.
class QueueModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Version, Suggested, Worst, Progress, Signed, Reviewer, Place, ColumnCount };
    /// A `Badge`, where the cell is one.
    static constexpr int badgeRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void reset(const QString& folder, std::vector<QueueEntry> entries);
    /// The paths of the rows that are marked as plugins, which often share a name with their skill.
    void setPlugins(QSet<QString> paths) { plugins_ = std::move(paths); }
    const QString& folder() const { return folder_; }
    const std::vector<QueueEntry>& entries() const { return entries_; }
    const QueueEntry& entryAt(int row) const { return entries_[order_[row]]; }
    void set(std::size_t position, QueueEntry entry);
    /// For the rows whose audit this is. `path` is a bundle that has just become its newest version, or empty.
    void update(const audit::Summary& summary, const QString& path);

    void setFilter(const QString& text);
    void sort(int column, Qt::SortOrder order) override;
    void rearrange();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const QueueEntry& entry, int column) const;
    std::vector<std::size_t> arranged() const;
    void announce();

    QString folder_;
    QSet<QString> plugins_;
    std::vector<QueueEntry> entries_;
    std::vector<std::size_t> order_;
    QStringList words_;
    int column_ = Place;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
};

} // namespace assayer::views
