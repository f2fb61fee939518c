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
    QVBoxLayout* entries_;
    QVBoxLayout* recent_;
    std::map<QString, QVBoxLayout*> sections_;
};

} // namespace assayer::gui
