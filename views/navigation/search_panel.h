#pragma once

#include "core/model/location.h"
#include "views/session/background.h"

#include <QFrame>

class QLabel;

namespace assayer::views {

class EmptyState;
class RowList;
class SearchField;
class Session;

/// Searches all text files of the bundle, and the text that was decoded from them.
class SearchPanel : public QFrame {
    Q_OBJECT

public:
    explicit SearchPanel(Session& session);

    void start();
    void findReferences(const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void showMatches(std::vector<Location> matches);

    Session& session_;
    SearchField* field_;
    QLabel* summary_;
    RowList* list_;
    EmptyState* empty_;
    std::vector<Location> matches_;
    LatestTask searching_;
};

} // namespace assayer::views
