#pragma once

#include <QTableView>

namespace assayer::views {

class QueueModel;

/// The queue's rows, with badges. The header shows the order, and whoever owns the table does the sorting.
class QueueTable : public QTableView {
    Q_OBJECT

public:
    explicit QueueTable(QueueModel& model);

    /// Ascending.
    std::vector<int> selectedRows() const;
    /// Unlike `selectRow`, it takes no notice of the keys that are held.
    void selectOnly(int row);
    /// Gives the columns their widths, which differ for bundles and for groups.
    void fitColumns();

signals:
    void openWanted();
    void searchWanted();
    void copyWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QueueModel& model_;
};

} // namespace assayer::views
