#pragma once

#include <QWidget>

class QLabel;
class QTreeView;

namespace assayer::views {

class Session;

/// Every entry of the bundle, with its status, its findings and whether it was read.
class FilesPanel : public QWidget {
    Q_OBJECT

public:
    explicit FilesPanel(Session& session);

private:
    class Model;

    void refresh();
    void followLocation();

    Session& session_;
    Model* model_;
    QLabel* summary_;
    QTreeView* tree_;
    bool following_ = false;
};

} // namespace assayer::views
