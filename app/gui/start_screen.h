#pragma once

#include "app/gui/workbench.h"

#include <QScrollArea>

#include <map>

class QVBoxLayout;

namespace assayer::gui {

/// What the window shows while nothing is open.
class StartScreen : public QScrollArea {
    Q_OBJECT

public:
    StartScreen();

    void addEntry(const StartEntry& entry);
    void setRecent(const std::vector<StartEntry>& entries);

private:
    QVBoxLayout* first_;  ///< The first section, left of the recent audits.
    QVBoxLayout* others_; ///< The other sections, right of them.
    QVBoxLayout* recent_;
    std::map<QString, QVBoxLayout*> sections_;
};

} // namespace assayer::gui
