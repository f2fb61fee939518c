#pragma once

#include "app/gui/workbench.h"

#include <QObject>

#include <map>

class QMainWindow;
class QMenu;

namespace assayer::gui {

/// The window's commands, and the three places that show them: the menus, the palette and the shortcut sheet.
class CommandSet : public QObject {
    Q_OBJECT

public:
    CommandSet(QMainWindow& window, views::Session& session);

    QAction* add(Command command);
    void addMenu(Menu section, QMenu* menu);
    QList<QAction*> actionsIn(Menu section) const;
    /// Asks each command whether it can run now.
    void refresh();

    void showPalette();
    void showShortcuts();

private:
    struct Entry {
        Command command;
        QAction* action = nullptr;
    };
    struct Section {
        QMenu* menu = nullptr;
        QAction* end = nullptr; ///< The separator after it.
    };

    bool canRun(const Command& command) const;
    std::vector<const Entry*> inMenuOrder() const;
    QString menuTitleOf(const Entry& entry) const;
    QWidget* makeShortcutList(int columnCount) const;

    QMainWindow& window_;
    views::Session& session_;
    std::map<Menu, Section> sections_;
    std::vector<Entry> entries_;
};

} // namespace assayer::gui
