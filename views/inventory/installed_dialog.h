#pragma once

#include "core/audit/audited.h"
#include "core/bundle/installed.h"
#include "core/scan/scan_worker.h"
#include "views/session/background.h"

#include <QDialog>

class QLabel;

namespace assayer::views {

class ElidedLabel;
class EmptyState;
class LibraryThread;
class RowList;
struct Row;

/// What agents load for this user and a project, each with the state of its audit. Looking makes no audit. It deletes
/// itself when it closes.
class InstalledDialog : public QDialog {
    Q_OBJECT

public:
    InstalledDialog(QWidget* parent, LibraryThread& library);

    void search(const QString& project);

signals:
    void chosen(const assayer::bundle::Found& found);
    void projectWanted();

private:
    struct Entry {
        bundle::Installed installed;
        BundleInfo info;
        std::optional<audit::Audited> audited; ///< Absent until it is checked, and where that failed.
        QString problem;
    };

    void check(std::size_t position);
    static Row rowOf(const Entry& entry);

    LibraryThread& library_;
    ElidedLabel* scope_;
    QLabel* status_;
    RowList* list_;
    EmptyState* empty_;
    std::vector<Entry> entries_;
    TaskThread<scan::ScanWorker> worker_;
    LatestTask task_; ///< After the thread, so that it is cancelled before that is waited for.
};

} // namespace assayer::views
