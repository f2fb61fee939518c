#include "app/gui/review_page.h"

#include "core/bundle/bundle.h"
#include "views/editor/editor_tabs.h"
#include "views/editor/file_view.h"
#include "views/findings/decision_panel.h"
#include "views/findings/detail_panel.h"
#include "views/findings/filter_bar.h"
#include "views/findings/findings_panel.h"
#include "views/navigation/files_panel.h"
#include "views/navigation/search_panel.h"
#include "views/notes/history_panel.h"
#include "views/notes/note_widgets.h"
#include "views/notes/notes_panel.h"
#include "views/reading/reading_detail.h"
#include "views/reading/reading_panel.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

namespace assayer::gui {

using namespace views;

ReviewPage::ReviewPage(Workbench& workbench)
    : workbench_(workbench), session_(workbench.session()), panels_(named(new QTabWidget, "panels", tr("Lists"))),
      lists_(new QSplitter(Qt::Vertical)), findings_(new FindingsPanel(session_)), reading_(new ReadingPanel(session_)),
      search_(new SearchPanel(session_)), notes_(new NotesPanel(session_)), middle_(new QSplitter(Qt::Vertical)),
      editor_(new EditorTabs(session_)), readingDetail_(new ReadingDetail(session_)),
      detail_(new DetailPanel(session_, readingDetail_)) {
    setObjectName("reviewPage");
    lists_->addWidget(findings_);
    lists_->addWidget(reading_);
    panels_->addTab(lists_, tr("To do"));
    panels_->addTab(new FilesPanel(session_), tr("Files"));
    panels_->addTab(search_, tr("Search"));
    panels_->addTab(notes_, tr("Notes"));
    panels_->addTab(new HistoryPanel(session_), tr("History"));
    middle_->addWidget(editor_);
    middle_->setStretchFactor(0, 1);
    addWidget(panels_);
    addWidget(middle_);
    addWidget(detail_);
    setStretchFactor(1, 1);
    panels_->setUsesScrollButtons(false);
    setSizes({330, 500, 340});

    for (QSplitter* splitter : {static_cast<QSplitter*>(this), middle_, lists_}) {
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
    }
    setFocusProxy(lists_);
    lists_->setFocusProxy(findings_);
    for (const auto signal : {&Session::changed, &Session::readingChanged, &Session::currentChanged}) {
        connect(&session_, signal, this, &ReviewPage::shareLists);
    }
    reading_->focusProxy()->installEventFilter(this);
    middle_->installEventFilter(this);
    connect(middle_, &QSplitter::splitterMoved, this, [this] { middle_->removeEventFilter(this); });

    addUndoCommands();
    addDecisionCommands();
    addReadingCommands();
    addAnnotationCommands();
    addSearchCommands();
    addMovingCommands();
    addJumpCommands();

    DecisionPanel& decisions = detail_->decisions();
    rememberReason({});
    const auto focusList = [this] { showPanel(lists_); };
    connect(&decisions, &DecisionPanel::decided, this, [this] {
        if (session_.assistance().movesOn) {
            findings_->advance();
            pointToReading();
        }
    });
    connect(&decisions, &DecisionPanel::reasonUsed, this, &ReviewPage::rememberReason);
    connect(&decisions, &DecisionPanel::left, this, focusList);
    connect(&detail_->composer(), &NoteComposer::left, this, focusList);
    connect(&notes_->composer(), &NoteComposer::left, editor_, qOverload<>(&QWidget::setFocus));
    connect(findings_, &FindingsPanel::menuWanted, this, [this](const QPoint& position) {
        showMenu({"confirm", "expect", "falsePositive", "secondLook", "withdraw", "acceptSuggestion", "", "editReason",
                  "changeSeverity", "reword", "addNote", "editFinding", "removeFinding"},
                 position);
    });
    editor_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(editor_, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        showMenu({"copy", "", "addNote", "addFileNote", "addFinding", "addLocation", "", "goToDefinition",
                  "findReferences", "", "markRead", "findInFile"},
                 editor_->mapToGlobal(position));
    });
}

void ReviewPage::addEditorPanel(QWidget* panel) {
    middle_->addWidget(panel);
}

void ReviewPage::addDetailLead(QWidget* section) {
    detail_->addLead(section);
}

void ReviewPage::addDetailSection(QWidget* section) {
    detail_->addSection(section);
}

void ReviewPage::shareLists() {
    const std::pair counts(session_.isOpen() ? session_.state()->groups.size() : 0, session_.readingList().size());
    const auto& [groups, entries] = counts;
    const bool hasFindings = groups > 0 || entries == 0;
    findings_->setVisible(hasFindings);
    reading_->setVisible(entries > 0);
    QWidget* inUse = hasFindings && !session_.currentReading() ? static_cast<QWidget*>(findings_) : reading_;
    const bool hadFocus = lists_->focusProxy() != inUse && lists_->focusProxy()->hasFocus();
    lists_->setFocusProxy(inUse);
    if (hadFocus) {
        inUse->setFocus();
    }
    if (std::exchange(listed_, counts) != counts) {
        // In rows, of which a small screen holds this many. Each list's head takes about one.
        constexpr int rows = 14;
        const int least = std::min(static_cast<int>(entries) + 1, 4);
        const int above = std::min(static_cast<int>(groups) + 2, rows - least);
        lists_->setSizes({1000 * above, 1000 * (rows - above)});
    }
}

void ReviewPage::pointToReading() {
    std::optional<Severity> worstLeft;
    for (const audit::Group& group : session_.state()->groups) {
        if (group.decided < group.size) {
            worstLeft = std::max(worstLeft.value_or(Severity::Info), group.severity());
        }
    }
    if (worstLeft && *worstLeft < Severity::Medium &&
        std::ranges::any_of(session_.readingList(), &audit::Reading::isOpen)) {
        session_.tell(tr("Only minor findings are left. Space goes on to the reading list."));
    }
}

void ReviewPage::showReading() {
    if (!session_.currentReading() || !session_.currentReading()->isOpen()) {
        reading_->advance();
    }
    showPanel(lists_);
}

void ReviewPage::start() {
    findings_->start();
    if (session_.state()->decidedGroups() == session_.state()->groups.size() &&
        std::ranges::any_of(session_.readingList(), &audit::Reading::isOpen)) {
        reading_->advance();
    }
    showPanel(lists_);
    if (const bundle::Bundle& bundle = session_.state()->bundle(); !session_.location() && !bundle.files().empty()) {
        session_.goTo(
            {.file = bundle.manifests().empty() ? bundle.files().front().path() : bundle.manifests().front().path});
    }
}

void ReviewPage::showFindings(const Filter& filter) {
    showPanel(findings_);
    findings_->filterBar().setFilter(filter);
    findings_->start();
}

void ReviewPage::showPanel(QWidget* panel) {
    workbench_.showPage(name);
    panels_->setCurrentWidget(lists_->isAncestorOf(panel) ? lists_ : panel);
    panel->setFocus();
}

void ReviewPage::focusNextPane() {
    const QWidget* focus = window()->focusWidget();
    if (panels_->isAncestorOf(focus) && editor_->current()) {
        editor_->setFocus(Qt::ShortcutFocusReason);
    } else if (!detail_->isAncestorOf(focus) && session_.currentItem()) {
        detail_->setFocus(Qt::ShortcutFocusReason);
    } else {
        panels_->currentWidget()->setFocus(Qt::ShortcutFocusReason);
    }
}

void ReviewPage::rememberReason(const QString& reason) {
    constexpr qsizetype mostReasons = 50;
    QStringList reasons = workbench_.settings().value("reasons").toStringList();
    if (!reason.isEmpty()) {
        reasons.prepend(reason);
        reasons.removeDuplicates();
        workbench_.settings().setValue("reasons", reasons.mid(0, mostReasons));
    }
    detail_->decisions().setKnownReasons(reasons << tr("The key goes only to its own service.")
                                                 << tr("The skill documents this, and its purpose needs it.")
                                                 << tr("It is an example in the documentation, and is never run.")
                                                 << tr("The skill does not tell the user about this."));
}

void ReviewPage::showMenu(const QStringList& actions, const QPoint& position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& actionName : actions) {
        if (actionName.isEmpty()) {
            menu->addSeparator();
        } else if (auto* action = window()->findChild<QAction*>(actionName); action->isEnabled()) {
            menu->addAction(action);
        }
    }
    menu->popup(position);
}

bool ReviewPage::event(QEvent* event) {
    // Space reads on, except on a button that was reached with Tab, which it must still press.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        qobject_cast<QAbstractButton*>(focusWidget())) {
        event->accept();
        return true;
    }
    return QSplitter::event(event);
}

bool ReviewPage::eventFilter(QObject* watched, QEvent* event) {
    // The reading list keeps the focus while its entries are read, so it turns the editor's pages.
    if (watched == reading_->focusProxy() && event->type() == QEvent::KeyPress && editor_->current()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (QWidget* text = editor_->current()->focusProxy();
            text && (key == Qt::Key_PageDown || key == Qt::Key_PageUp)) {
            QCoreApplication::sendEvent(text, event);
            return true;
        }
    }
    // The panels under the editor get the height that they ask for, until the reviewer drags the handle.
    if (watched == middle_ && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)) {
        QList<int> sizes{middle_->height()};
        for (int index = 1; index < middle_->count(); ++index) {
            const QWidget* panel = middle_->widget(index);
            sizes << (panel->isHidden() ? 0 : std::min(panel->sizeHint().height(), middle_->height() / 2));
            sizes.front() -= sizes.back();
        }
        middle_->setSizes(sizes);
    }
    return false;
}

void ReviewPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        showPanel(lists_);
    } else {
        QSplitter::keyPressEvent(event);
    }
}

} // namespace assayer::gui
