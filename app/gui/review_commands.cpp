#include "app/gui/review_page.h"
#include "core/bundle/bundle.h"
#include "views/editor/code_view.h"
#include "views/editor/editor_tabs.h"
#include "views/editor/file_view.h"
#include "views/editor/find_bar.h"
#include "views/findings/decision_panel.h"
#include "views/findings/detail_panel.h"
#include "views/findings/filter_bar.h"
#include "views/findings/finding_dialogs.h"
#include "views/findings/findings_panel.h"
#include "views/navigation/quick_pick.h"
#include "views/navigation/search_panel.h"
#include "views/notes/notes_panel.h"
#include "views/reading/reading_detail.h"
#include "views/reading/reading_panel.h"
#include "views/reading/sign_dialog.h"
#include "views/session/session.h"
#include "views/theme/icons.h"
#include "views/theme/words.h"

#include <QAction>
#include <QSettings>

namespace assayer::gui {

using namespace views;

namespace {

Command command(Menu menu, const QString& name, const QString& text, const char* keys, const QString& icon,
                std::function<void()> run, std::function<bool()> enabled = {}) {
    return {menu, name, text, icon, QKeySequence(keys), true, std::move(run), std::move(enabled)};
}

} // namespace

QAction* ReviewPage::addKey(Command command) {
    command.enabled = [this, enabled = std::move(command.enabled)] {
        return isVisible() && !keysPaused_ && (!enabled || enabled());
    };
    return workbench_.addCommand(std::move(command));
}

void ReviewPage::addUndoCommands() {
    const auto add = [this](const QString& name, const QString& text, const char* keys, const QString& told,
                            auto perform, auto next) {
        const auto run = [this, told, perform] {
            const auto taken = std::make_shared<std::optional<audit::Step>>();
            session_.changeSoon([=](audit::Audit& audit) { *taken = (audit.*perform)(); },
                                [=, this] {
                                    if (const std::optional<audit::Step>& step = *taken) {
                                        if (!step->findings.empty() && session_.state()->find(step->findings.front())) {
                                            session_.selectFindings(step->findings, step->findings.front());
                                        }
                                        session_.tell(told.arg(shown(step->summary)));
                                    }
                                });
        };
        workbench_.addCommand(command(Menu::Undo, name, text, keys, name, run, [this, next] {
            return session_.isChanging() || (session_.audit()->*next)().has_value();
        }));
    };
    add("undo", tr("Undo"), "Ctrl+Z", tr("Undone: %1"), &audit::Audit::undo, &audit::Audit::nextUndo);
    add("redo", tr("Redo"), "Ctrl+Shift+Z", tr("Redone: %1"), &audit::Audit::redo, &audit::Audit::nextRedo);
}

void ReviewPage::addDecisionCommands() {
    DecisionPanel* decisions = &detail_->decisions();
    const auto hasFinding = [this] { return session_.currentItem() != nullptr; };
    struct Key {
        DecisionState state;
        QString name;
        const char* key;
        QString text;
        QString textForAll;
    };
    const std::array keys = {
        Key{DecisionState::Confirmed, "confirm", "C", tr("Confirm"), tr("Confirm all shown")},
        Key{DecisionState::Expected, "expect", "E", tr("Mark as expected"), tr("Mark all shown as expected")},
        Key{DecisionState::FalsePositive, "falsePositive", "F", tr("Mark as false positive"),
            tr("Mark all shown as false positives")},
        Key{DecisionState::SecondLook, "secondLook", "S", tr("Mark for a second look"),
            tr("Mark all shown for a second look")}};
    for (const Key& key : keys) {
        // A key that is held down must not decide what nobody has seen.
        QAction* action = addKey(command(
            Menu::Decide, key.name, key.text, key.key, {}, [=, state = key.state] { decisions->decide(state); },
            hasFinding));
        action->setIcon(iconOf(key.state));
        action->setAutoRepeat(false);
    }
    addKey(command(
        Menu::Decide, "withdraw", tr("Withdraw my decision"), "U", "state-unreviewed",
        [this, decisions] {
            session_.currentReading() ? reading_->reopen() : decisions->decide(DecisionState::Unreviewed);
        },
        [this] { return session_.currentItem() || session_.currentReading(); }));
    addKey(command(
               Menu::Decide, "acceptSuggestion", tr("Accept the suggestion"), "A", "check",
               [=] { decisions->acceptSuggestions(); }, [=] { return decisions->hasSuggestion(); }))
        ->setAutoRepeat(false);
    addKey(command(
        Menu::Decide, "editReason", tr("Give a reason"), "R", {}, [=] { decisions->editReason(); }, hasFinding));
    for (const Key& key : keys) {
        addKey(command(
                   Menu::Decide, key.name + "All", key.textForAll, (std::string("Shift+") + key.key).c_str(), {},
                   [this, decisions, state = key.state] { decisions->decideAll(findings_->shownItems(), state); },
                   hasFinding))
            ->setAutoRepeat(false);
    }
}

void ReviewPage::addReadingCommands() {
    QAction* clear = addKey(command(Menu::Decide, "clearPassage", tr("Clear the passage and read on"), "Space", "check",
                                    [this] { reading_->clear(); }));
    QAction* harmful = addKey(command(
        Menu::Decide, "markHarmful", tr("Make the passage a finding"), "H", "flag", [this] { reading_->markHarmful(); },
        [this] { return session_.currentReading() != nullptr; }));
    QAction* sign = workbench_.addCommand(command(
        Menu::Audit, "sign", tr("Give the outcome and sign…"), "G", "edit", [this] { askToSign(session_, window()); },
        [this] { return !keysPaused_; }));
    for (QAction* action : {clear, harmful, sign}) {
        action->setAutoRepeat(false);
    }
    connect(readingDetail_, &ReadingDetail::clearWanted, clear, &QAction::trigger);
    connect(readingDetail_, &ReadingDetail::harmWanted, harmful, &QAction::trigger);
    connect(readingDetail_, &ReadingDetail::signWanted, sign, &QAction::trigger);
}

void ReviewPage::addAnnotationCommands() {
    const auto hasFinding = [this] { return session_.currentItem() != nullptr; };
    const auto isManual = [this] {
        return session_.currentItem() && session_.currentItem()->finding.engine == audit::manualEngine;
    };
    const auto hasFile = [this] { return editor_->current() != nullptr; };
    const auto add = [this](auto&&... parts) {
        addKey(command(Menu::Annotate, std::forward<decltype(parts)>(parts)...));
    };
    add(
        "changeSeverity", tr("Change the severity…"), "V", "", [this] { askForSeverity(session_, window()); },
        hasFinding);
    add(
        "reword", tr("Word the finding for the page…"), "W", "edit", [this] { askForWording(session_, window()); },
        hasFinding);
    add("addNote", tr("Note on the selection or finding"), "N", "note", [this] { writeNote(); });
    add(
        "addFileNote", tr("Note on this file"), "Shift+N", "",
        [this] {
            showPanel(notes_);
            notes_->write(Location{.file = editor_->current()->file().path()});
        },
        hasFile);
    add("addAuditNote", tr("Note on the audit"), "Ctrl+Shift+N", "", [this] {
        showPanel(notes_);
        notes_->write(std::nullopt);
    });
    add(
        "addFinding", tr("New finding from the selection…"), "M", "flag",
        [this] { askForNewFinding(session_, placesForFinding(), window()); }, hasFile);
    add(
        "addLocation", tr("Add the selection to my finding…"), "Shift+M", "",
        [this] { askToEditFinding(session_, placesForFinding(), window()); }, [=] { return isManual() && hasFile(); });
    add("editFinding", tr("Edit my finding…"), "", "", [this] { askToEditFinding(session_, {}, window()); }, isManual);
    add(
        "removeFinding", tr("Remove my finding"), "", "delete",
        [this] {
            session_.change(
                [id = session_.currentItem()->finding.id](audit::Audit& audit) { audit.removeFinding(id); });
        },
        isManual);
    add("markRead", tr("Mark this file as read"), "X", "file-read", [this] { editor_->toggleRead(); }, hasFile);
}

void ReviewPage::writeNote() {
    const std::vector<Location> selected = editor_->selections();
    if (selected.empty() && session_.currentItem()) {
        detail_->writeNote();
        return;
    }
    showPanel(notes_);
    if (!selected.empty()) {
        notes_->write(selected.front());
    } else {
        notes_->write(editor_->current() ? std::optional(Location{.file = editor_->current()->file().path()})
                                         : std::nullopt);
    }
}

/// The selections, or else the passage that was just gone to, or else the caret's line, or else the whole of a file
/// that is not text.
std::vector<Location> ReviewPage::placesForFinding() const {
    const FileView& view = *editor_->current();
    if (!view.code()) {
        return {{.file = view.file().path()}};
    }
    if (std::vector<Location> selected = view.selections(); !selected.empty()) {
        return selected;
    }
    if (const audit::Reading* reading = session_.currentReading();
        reading && !reading->isFile() && reading->location == session_.location() &&
        view.code()->caret() == view.file().text->spanOf(reading->location).begin) {
        return {reading->location};
    }
    const std::size_t caret = view.code()->caret();
    const int line = view.file().locate({caret, caret}).line;
    return {view.file().locate(view.file().text->spanOf({.line = line, .endLine = line}))};
}

void ReviewPage::addSearchCommands() {
    const auto hasText = [this] { return editor_->current() && editor_->current()->code(); };
    addKey(command(
        Menu::Find, "copy", tr("Copy the selected text"), "", "copy",
        [this] { editor_->current()->code()->SendScintilla(CodeView::SCI_COPY); }, hasText));
    addKey(command(
        Menu::Find, "findInFile", tr("Find in this file"), "Ctrl+F", "search", [this] { editor_->findBar().open(); },
        hasText));
    addKey(command(
        Menu::Find, "findNext", tr("Next match"), "F3", {}, [this] { editor_->findBar().step(true); }, hasText));
    addKey(command(
        Menu::Find, "findPrevious", tr("Previous match"), "Shift+F3", {}, [this] { editor_->findBar().step(false); },
        hasText));
    workbench_.addCommand(command(Menu::Find, "searchFiles", tr("Search all files"), "Ctrl+Shift+F", {}, [this] {
        showPanel(search_);
        search_->start();
    }));
    addKey(command(Menu::Find, "filterFindings", tr("Filter the findings"), "/", "filter", [this] {
        showPanel(findings_);
        findings_->filterBar().setFocus();
    }));

    QAction* wrap = workbench_.addCommand({.menu = Menu::View,
                                           .name = "wrapLines",
                                           .text = tr("Wrap long lines"),
                                           .shortcut = QKeySequence("Alt+Z"),
                                           .needsAudit = false,
                                           .run = [this] {
                                               const bool wrapped =
                                                   !workbench_.settings().value("layout/wrap", true).toBool();
                                               workbench_.settings().setValue("layout/wrap", wrapped);
                                               editor_->setWrapped(wrapped);
                                           }});
    wrap->setCheckable(true);
    wrap->setChecked(workbench_.settings().value("layout/wrap", true).toBool());
    editor_->setWrapped(wrap->isChecked());
}

void ReviewPage::addMovingCommands() {
    const auto hasFile = [this] { return editor_->current() != nullptr; };
    const auto step = [this](int distance) {
        lists_->focusProxy() == reading_ ? reading_->step(distance) : findings_->step(distance);
    };
    addKey(command(Menu::Go, "nextFinding", tr("Next finding or passage"), "J", "down", [step] { step(1); }));
    addKey(command(Menu::Go, "previousFinding", tr("Previous finding or passage"), "K", "up", [step] { step(-1); }));
    addKey(
        command(Menu::Go, "nextOpen", tr("Next undecided finding"), "Shift+J", {}, [this] { findings_->advance(); }));
    workbench_.addCommand(command(
        Menu::Go, "back", tr("Back"), "Alt+Left", "back", [this] { session_.goBack(); },
        [this] { return session_.canGoBack(); }));
    workbench_.addCommand(command(
        Menu::Go, "forward", tr("Forward"), "Alt+Right", "forward", [this] { session_.goForward(); },
        [this] { return session_.canGoForward(); }));
    workbench_.addCommand(command(Menu::Go, "goToFile", tr("Go to file…"), "Ctrl+P", "file", [this] { goToFile(); }));
    addKey(command(
        Menu::Go, "nextTab", tr("Next open file"), "Ctrl+PgDown", {}, [this] { editor_->switchTab(1); }, hasFile));
    addKey(command(
        Menu::Go, "previousTab", tr("Previous open file"), "Ctrl+PgUp", {}, [this] { editor_->switchTab(-1); },
        hasFile));
    addKey(command(Menu::Go, "nextPane", tr("Next pane"), "F6", {}, [this] { focusNextPane(); }));
    addKey(command(
        Menu::Close, "closeFile", tr("Close this file"), "Ctrl+W", {}, [this] { editor_->closeCurrent(); }, hasFile));
}

void ReviewPage::goToFile() {
    const auto state = session_.state();
    QStringList names;
    for (const FileReport& file : state->scan().files) {
        names << toQString(file.path);
    }
    new QuickPick(
        window(), tr("Type a file's name"), names,
        [state](std::size_t index) {
            const QString path = shown(state->scan().files[index].path);
            return Row{.icon = icon("file"), .title = path.section('/', -1), .detail = path.section('/', 0, -2)};
        },
        [this, state](std::size_t index) {
            if (session_.isOpen()) {
                session_.reveal({.file = state->scan().files[index].path});
                editor_->setFocus();
            }
        });
}

} // namespace assayer::gui
