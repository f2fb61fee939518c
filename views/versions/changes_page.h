#pragma once

#include "core/audit/state.h"

#include <QSplitter>

class QLabel;
class QPushButton;

namespace assayer::views {

class DiffView;
class RowList;
class Session;

/// What the newest version or rescan changed: capabilities first, then findings, then files.
class ChangesPage : public QSplitter {
    Q_OBJECT

public:
    explicit ChangesPage(Session& session);

signals:
    /// The reviewer wants to decide the new and the changed findings.
    void reviewWanted();

private:
    struct Part {
        QLabel* heading = nullptr;
        RowList* list = nullptr;
    };

    void refresh();
    void fillCapabilities();
    void fillFindings();
    void fillFiles();
    void showPlace(const Location& location, bool earlier);

    Session& session_;
    std::shared_ptr<const audit::State> state_;
    QLabel* title_;
    QLabel* summary_;
    QPushButton* review_;
    Part capabilities_;
    Part findings_;
    Part files_;
    DiffView* diff_;
    int shownFile_ = -1; ///< The row in `files_` of the file that the diff shows, if it has one.
    std::vector<const Capability*> capabilityRows_; ///< Those gained, then those lost.
    std::vector<const audit::Item*> items_;         ///< The new, the changed and the gone.
};

} // namespace assayer::views
