// The commands of the Review page that lead a reader through the files.
#include "app/gui/review_page.h"
#include "core/bundle/bundle.h"
#include "views/editor/code_view.h"
#include "views/editor/editor_tabs.h"
#include "views/editor/file_view.h"
#include "views/editor/symbols.h"
#include "views/findings/arrangement.h"
#include "views/navigation/quick_pick.h"
#include "views/navigation/search_panel.h"
#include "views/session/session.h"
#include "views/theme/form_dialog.h"
#include "views/theme/icons.h"
#include "views/theme/words.h"

#include <QSpinBox>

namespace assayer::gui {

using namespace views;

void ReviewPage::addJumpCommands() {
    const auto hasText = [this] { return editor_->current() && editor_->current()->code(); };
    const auto add = [&](const QString& name, const QString& text, const char* keys, std::function<void()> run) {
        addKey({Menu::Go, name, text, {}, QKeySequence(keys), true, std::move(run), hasText});
    };
    add("showOutline", tr("Go to a heading or function…"), "O", [this] { showOutline(); });
    add("goToLine", tr("Go to line…"), "Ctrl+G", [this] { goToLine(); });
    add("goToDefinition", tr("Go to the definition or script"), "F12", [this] { goToDefinition(); });
    add("findReferences", tr("Find references"), "Shift+F12", [this] {
        const FileView& view = *editor_->current();
        if (const QString word = toQString(nameAt(view.file().text->view(), view.code()->caret())); word.isEmpty()) {
            session_.tell(tr("Put the caret on a name first."));
        } else {
            showPanel(search_);
            search_->findReferences(word);
        }
    });
    addKey({Menu::Go, "nextUnreadFile", tr("Next unread file"), {}, QKeySequence("Shift+X"), true, [this] {
                goToUnreadFile();
            }});
    addKey({Menu::View, "renderDocument", tr("Show the document rendered"), "report", QKeySequence("D"), true,
            [this] { editor_->toggleRendered(); },
            [this] { return editor_->current() && editor_->current()->canRender(); }});
    connect(editor_, &EditorTabs::followWanted, this, &ReviewPage::goToDefinition);
    connect(editor_, &EditorTabs::outlineWanted, this, &ReviewPage::showOutline);
    connect(&session_, &Session::scanChanged, this, [this] { lookingUp_.cancel(); });
}

void ReviewPage::jumpTo(const Location& location) {
    if (session_.isOpen()) {
        session_.reveal(location);
        editor_->setFocus();
    }
}

void ReviewPage::goToLine() {
    const bundle::File& file = editor_->current()->file();
    auto* dialog = new FormDialog(window(), "lineDialog", tr("Go to line"), tr("Go"));
    const int last = std::max(1, file.text->lineCount());
    auto* number = dialog->add(tr("Line, from 1 to %1").arg(last), "lineNumber", new QSpinBox);
    number->setRange(1, last);
    number->selectAll();
    dialog->onAccept([this, number, path = file.path()] {
        jumpTo({.file = path, .line = number->value(), .endLine = number->value()});
    });
    dialog->open();
}

void ReviewPage::showOutline() {
    const auto offer = [this](std::vector<Symbol> found) {
        if (found.empty()) {
            session_.tell(tr("No heading or function was found in this file."));
            return;
        }
        const auto symbols = std::make_shared<const std::vector<Symbol>>(std::move(found));
        QStringList names;
        for (const Symbol& symbol : *symbols) {
            names << toQString(symbol.name);
        }
        const auto rowAt = [symbols](std::size_t index) {
            constexpr std::array icons{"book", "code", "archive", "settings"};
            const Symbol& symbol = (*symbols)[index];
            return Row{.icon = icon(icons.at(static_cast<std::size_t>(symbol.kind))),
                       .title = QString(4 * std::min(symbol.depth, 6), ' ') + shown(symbol.name),
                       .trailing = QString::number(symbol.location.line)};
        };
        new QuickPick(window(), tr("Type a heading or a function's name"), names, rowAt,
                      [this, symbols](std::size_t index) { jumpTo((*symbols)[index].location); });
    };
    lookingUp_ = Task::start(
        this, [state = session_.state(), file = &editor_->current()->file()] { return symbolsOf(*state, *file); },
        offer);
}

void ReviewPage::goToDefinition() {
    const bundle::File* file = &editor_->current()->file();
    const std::size_t caret = editor_->current()->code()->caret();
    const int line = file->text->lineAt(caret);
    Span around = file->text->spanOf({.line = line, .endLine = line});
    if (const audit::Reading* reading = session_.currentReading();
        reading && reading->location.file == file->path() && reading->location.line == line) {
        around = file->text->spanOf(reading->location);
    }
    const auto state = session_.state();
    const auto offer = [this, state](const std::vector<Location>& targets) {
        if (targets.empty()) {
            session_.tell(tr("Nothing here names a file or a definition in the bundle."));
        } else if (targets.size() == 1) {
            jumpTo(targets.front());
        } else {
            QStringList names;
            std::ranges::transform(targets, std::back_inserter(names),
                                   [](const Location& target) { return placeOf(target); });
            new QuickPick(
                window(), tr("Choose where to go"), names,
                [state, targets](std::size_t index) {
                    return Row{.title = placeOf(targets[index]),
                               .detail = excerptOf(state->bundle(), targets[index]),
                               .detailIsCode = true};
                },
                [this, targets](std::size_t index) { jumpTo(targets[index]); });
        }
    };
    lookingUp_ =
        Task::start(this, [state, file, caret, around] { return targetsOf(*state, *file, caret, around); }, offer);
}

void ReviewPage::goToUnreadFile() {
    const auto state = session_.state();
    std::vector<const FileReport*> files;
    for (const FileReport& file : state->scan().files) {
        if (file.status != FileStatus::Asset) {
            files.push_back(&file);
        }
    }
    std::ranges::stable_sort(files, std::greater(), &FileReport::reach);
    // The search starts after the open file, unless that has been read, so that the most pressing comes first again.
    const std::string open = editor_->current() ? editor_->current()->file().path() : std::string();
    if (const auto current = std::ranges::find(files, open, &FileReport::path);
        current != files.end() && !state->filesRead.contains(open)) {
        std::ranges::rotate(files, std::next(current));
    }
    const auto next =
        std::ranges::find_if(files, [&](const FileReport* file) { return !state->filesRead.contains(file->path); });
    if (next == files.end()) {
        session_.tell(tr("Every file is marked as read."));
    } else {
        jumpTo({.file = (*next)->path});
    }
}

} // namespace assayer::gui
