#pragma once

#include "core/report/checklist.h"

#include <QWidget>

class QVBoxLayout;

namespace assayer::views {

class Session;

/// What to look at before publishing, each with links to it.
class ChecklistView : public QWidget {
    Q_OBJECT

public:
    explicit ChecklistView(Session& session);

    void setChecks(const std::vector<report::Check>& checks);

signals:
    void linkFollowed();

private:
    Session& session_;
    QVBoxLayout* rows_;
};

} // namespace assayer::views
