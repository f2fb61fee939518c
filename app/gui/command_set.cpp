#include "app/gui/command_set.h"

#include "views/navigation/quick_pick.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>
#include <QScrollArea>

namespace assayer::gui {

using namespace views;

CommandSet::CommandSet(QMainWindow& window, Session& session) : QObject(&window), window_(window), session_(session) {
    using enum Menu;
    const std::initializer_list<std::pair<QString, std::vector<Menu>>> menus = {
        {tr("&File"), {Open, Import, Export, Close}},
        {tr("&Edit"), {Undo, Find, Preferences}},
        {tr("&Review"), {Decide, Annotate}},
        {tr("&Audit"), {Audit, Services}},
        {tr("&Go"), {Go, Pages}},
        {tr("&View"), {View}},
        {tr("&Help"), {Help}}};
    for (const auto& [title, sections] : menus) {
        QMenu* menu = window.menuBar()->addMenu(title);
        for (const Menu section : sections) {
            sections_[section] = {menu, menu->addSeparator()};
        }
        connect(menu, &QMenu::aboutToShow, this, &CommandSet::refresh);
    }
}

QAction* CommandSet::add(Command command) {
    auto* action = new QAction(command.text, this);
    action->setObjectName(command.name);
    action->setShortcut(command.shortcut);
    if (!command.icon.isEmpty()) {
        action->setIcon(icon(command.icon));
    }
    connect(action, &QAction::triggered, this, [this, command] {
        // A key acts on what the key before it has left.
        session_.finishChange();
        if (canRun(command)) {
            command.run();
        }
        refresh();
    });
    const Section& section = sections_.at(command.menu);
    section.menu->insertAction(section.end, action);
    entries_.push_back({std::move(command), action});
    return action;
}

void CommandSet::addMenu(Menu section, QMenu* menu) {
    sections_.at(section).menu->insertMenu(sections_.at(section).end, menu);
}

QList<QAction*> CommandSet::actionsIn(Menu section) const {
    QList<QAction*> actions;
    for (const Entry& entry : entries_) {
        if (entry.command.menu == section) {
            actions << entry.action;
        }
    }
    return actions;
}

bool CommandSet::canRun(const Command& command) const {
    return (!command.needsAudit || session_.isOpen()) && (!command.enabled || command.enabled());
}

void CommandSet::refresh() {
    for (const auto& [command, action] : entries_) {
        action->setEnabled(canRun(command));
    }
}

std::vector<const CommandSet::Entry*> CommandSet::inMenuOrder() const {
    std::vector<const Entry*> ordered;
    ordered.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        ordered.push_back(&entry);
    }
    std::ranges::stable_sort(ordered, {}, [](const Entry* entry) { return entry->command.menu; });
    return ordered;
}

QString CommandSet::menuTitleOf(const Entry& entry) const {
    return sections_.at(entry.command.menu).menu->menuAction()->iconText();
}

void CommandSet::showPalette() {
    refresh();
    std::vector<Row> rows;
    std::vector<std::function<void()>> runs;
    QStringList names;
    for (const Entry* entry : inMenuOrder()) {
        if (QAction* action = entry->action; action->isEnabled()) {
            names << action->iconText();
            rows.push_back({.title = names.back(),
                            .trailing = action->shortcut().toString(QKeySequence::NativeText),
                            .detail = menuTitleOf(*entry)});
            runs.emplace_back([action] { action->trigger(); });
        }
    }
    // So no action is missing, whichever view adds it. A button that stands in each of several rows, and a link that is
    // a bundle's text, would not say by their names what they do.
    std::map<QString, std::vector<QPointer<QAbstractButton>>> buttons;
    for (QAbstractButton* button : window_.centralWidget()->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && !button->property("elided").toBool() &&
            !button->text().isEmpty()) {
            buttons[button->text().trimmed()].emplace_back(button);
        }
    }
    for (const auto& [text, alike] : buttons) {
        if (alike.size() == 1 && !names.contains(text.section(" (", 0, 0))) {
            names << text;
            rows.push_back({.title = text, .detail = tr("On this page")});
            runs.emplace_back([button = alike.front()] {
                if (button) {
                    button->click();
                }
            });
        }
    }
    new QuickPick(
        &window_, tr("Type a command"), names, [rows](std::size_t index) { return rows[index]; },
        [runs](std::size_t index) { runs[index](); });
}

QWidget* CommandSet::makeShortcutList(int columnCount) const {
    std::vector<const Entry*> entries = inMenuOrder();
    std::erase_if(entries, [](const Entry* entry) { return entry->command.shortcut.isEmpty(); });
    std::ranges::stable_partition(entries, [](const Entry* entry) {
        return entry->command.menu == Menu::Decide || entry->command.menu == Menu::Annotate;
    });

    QFrame* content = makeFrame(FrameRole::Surface);
    QHBoxLayout* columns = makeRow(content, space::xl, 2 * space::l);
    QVBoxLayout* column = nullptr;
    QString title;
    for (const Entry* entry : entries) {
        if (menuTitleOf(*entry) != title) {
            title = menuTitleOf(*entry);
            if (!column || (column->count() > std::ssize(entries) / columnCount && columns->count() < columnCount)) {
                column = makeColumn(nullptr, 0, 6);
                column->setAlignment(Qt::AlignTop);
                columns->addLayout(column, 1);
            } else {
                column->addSpacing(space::m);
            }
            column->addWidget(makeLabel(title, TextRole::Section));
        }
        auto* keys = new BadgeLabel;
        keys->setBadge([text = entry->command.shortcut.toString(QKeySequence::NativeText)] {
            return Badge{text, colours().muted};
        });
        QHBoxLayout* row = makeRow(nullptr, 0, space::m);
        row->addWidget(makeLabel(entry->action->iconText().remove(u'…')), 1);
        row->addWidget(keys);
        column->addLayout(row);
    }
    return content;
}

void CommandSet::showShortcuts() {
    const QSize room = window_.size() - QSize(space::xl, space::xl);
    QWidget* content = nullptr;
    for (int columns = 4; columns > 0 && (!content || content->sizeHint().width() + space::m > room.width());
         --columns) {
        delete std::exchange(content, makeShortcutList(columns));
    }
    auto* sheet = new QDialog(&window_);
    sheet->setObjectName("shortcutSheet");
    sheet->setWindowTitle(tr("Keyboard shortcuts"));
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    QScrollArea* area = makeScrollArea(content, sheet->windowTitle());

    makeColumn(sheet)->addWidget(area);
    sheet->resize((content->sizeHint() + QSize(space::m, 0)).boundedTo(room));
    area->setFocus();
    sheet->open();
}

} // namespace assayer::gui
