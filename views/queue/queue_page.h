#pragma once

#include "core/bundle/discovery.h"
#include "core/scan/options.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTableView;

namespace assayer::views {

class ElidedLabel;
class EmptyState;
class LibraryThread;
class QueueModel;
class QueueRunner;
class Session;

/// A folder of bundles as a table that fills as they are scanned.
class QueuePage : public QFrame {
    Q_OBJECT

public:
    QueuePage(Session& session, LibraryThread& library);

    void open(const QString& folder, const bundle::Discovery& discovery, const scan::Options& options);
    void closeQueue();
    bool isOpen() const;
    /// Opens the next or the previous bundle, in the table's order, that still needs work.
    void openNext(int distance);
    /// Brings the open audit's row up to date. `path` is the bundle that it was just opened from, if that is known.
    void takeProgress(const QString& path = {});

signals:
    void bundleChosen(const assayer::bundle::Found& found);
    void closeWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeHead();
    void setUpTable();
    void openRow(int row);
    void restoreRow();
    void refreshStatus();

    Session& session_;
    QueueModel* model_;
    QueueRunner* runner_;
    ElidedLabel* title_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* pause_;
    QLineEdit* search_;
    QTableView* table_;
    EmptyState* empty_;
    QPushButton* leftOutButton_ = nullptr;
    std::vector<bundle::LeftOut> leftOut_;
    QString currentPath_;
};

} // namespace assayer::views
