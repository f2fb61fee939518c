#include "app/gui/command_set.h"
#include "app/gui/examples.h"
#include "app/gui/main_window.h"
#include "app/gui/manual_window.h"
#include "app/gui/recent_list.h"
#include "app/gui/review_page.h"
#include "app/gui/start_screen.h"
#include "core/model/version.h"
#include "core/services/link.h"
#include "views/findings/arrangement.h"
#include "views/navigation/quick_pick.h"
#include "views/queue/queue_page.h"
#include "views/session/opener.h"
#include "views/theme/icons.h"
#include "views/theme/words.h"

#include <QMenu>
#include <QMessageBox>

namespace assayer::gui {

using namespace views;

namespace {

using Kind = FileQuestion::Kind;

QString bundleFilter() {
    return MainWindow::tr("Bundles and audits (*.zip *.skill *.tar *.tar.* *.tgz *.md *.assay);;All files (*)");
}

QString auditFilter() {
    return MainWindow::tr("Audits (*.assay);;All files (*)");
}

} // namespace

void MainWindow::addOpeningCommands() {
    const auto add = [this](const StartEntry& entry, const QString& text, const char* keys) {
        commands_->add({Menu::Open, entry.name, text, entry.icon, QKeySequence(keys), false, entry.open});
        StartEntry button = entry;
        button.name += "Entry";
        start_->addEntry(button);
    };
    const auto choose = [this](const FileQuestion& question) {
        return [this, question] { chooseFile(question, [this](const QString& path) { openPath(path); }); };
    };
    add({tr("Open"), "openFolder", tr("A folder"), tr("One skill, or many to review as a queue"), "open",
         choose({Kind::Folder, tr("Open a skill or a folder of skills")})},
        tr("Open a folder…"), "Ctrl+O");
    add({tr("Open"), "openFile", tr("A file"), tr("A .zip, .skill, tarball, Markdown file or audit"), "archive",
         choose({Kind::Open, tr("Open a bundle or an audit"), bundleFilter()})},
        tr("Open a file…"), "Ctrl+Shift+O");
    add({tr("Open"), "openLink", tr("A link"), tr("A Git repository or an archive on the web"), "globe",
         [this] { askForLink(); }},
        tr("Open a link…"), "");
    add({tr("Open"), "showInstalled", tr("Installed here"), tr("What your agents load, and what was audited"), "shield",
         [this] { showInstalled(); }},
        tr("Show what is installed here…"), "");
    add({tr("Open"), "openAudit", tr("An earlier audit"), tr("Any of yours, even if its bundle is gone"), "history",
         [this] { pickAudit(); }},
        tr("Open an earlier audit…"), "");

    auto* recent = new QMenu(tr("Open recent"), this);
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const StartEntry& entry : recent_->entries()) {
            recent->addAction(icon(entry.icon), plainCaption(entry.title), this, entry.open);
        }
        if (recent->isEmpty()) {
            recent->addAction(tr("Nothing yet"))->setEnabled(false);
        }
    });
    commands_->addMenu(Menu::Open, recent);

    for (const Example& example : examples()) {
        const auto open = [this, example] { openExample(example); };
        start_->addEntry({tr("Examples"), example.name + "Entry", example.name, example.description, "book", open});
        commands_->add(
            {Menu::Help, example.name, tr("Open the example %1").arg(example.name), "book", {}, false, open});
    }
}

void MainWindow::addAuditCommands() {
    const auto add = [this](const QString& name, const QString& text, const QString& icon, std::function<void()> run,
                            std::function<bool()> enabled = {}) {
        commands_->add({Menu::Audit, name, text, icon, {}, true, std::move(run), std::move(enabled)});
    };
    const auto update = [this](const FileQuestion& question) {
        return [this, question] { chooseFile(question, [this](const QString& path) { opener_->update(path); }); };
    };
    const auto isRealWork = [this] { return recent_->holdsOpenAudit(); };
    add("updateFromFolder", tr("Add a new version from a folder…"), "versions",
        update({Kind::Folder, tr("Choose the new version")}), isRealWork);
    add("updateFromFile", tr("Add a new version from a file…"), {},
        update({Kind::Open, tr("Choose the new version"), bundleFilter()}), isRealWork);
    const auto source = [this] { return session_.state()->newest().info.source; };
    add(
        "checkForVersion", tr("Check for a new version"), "globe",
        [this, source] { opener_->update(toQString(source())); },
        [isRealWork, source] { return isRealWork() && services::isLink(source()); });
    add("rescan", tr("Rescan with the current rules"), "refresh", [this] { opener_->rescan(); }, isRealWork);
    add("saveCopy", tr("Save a copy for another reviewer…"), "copy", [this] {
        const QString name = toQString(session_.audit()->file().filename().native());
        chooseFile({Kind::Save, tr("Save a copy of the audit"), auditFilter(), name}, [this](const QString& path) {
            session_.changeSoon([path](const audit::Audit& audit) { audit.saveCopy(path.toStdString()); },
                                [this, path] {
                                    session_.tell(
                                        tr("Saved %1. It holds the bundle's files and your private notes.").arg(path));
                                });
        });
    });
    add("merge", tr("Merge another reviewer's audit…"), "people", [this] {
        chooseFile({Kind::Open, tr("Choose the other audit"), auditFilter()},
                   [this](const QString& path) { merge(path); });
    });
    connect(opener_, &Opener::foundOtherAudit, this, [this](const QString& file) {
        emit opener_->asked(tr("This version has another audit too, with decisions and notes of its own."),
                            {{"mergeOther", tr("Merge it into this one"), [this, file] { merge(file); }}});
    });
    add(
        "showDisagreements", tr("List the disagreements"), {}, [this] { showDisagreements(); },
        [this] { return session_.state()->disagreements() > 0; });
}

void MainWindow::addWindowCommands() {
    const auto add = [this](Menu menu, const QString& name, const QString& text, const QString& icon, const char* keys,
                            std::function<void()> run, std::function<bool()> enabled = {}) {
        return commands_->add({menu, name, text, icon, QKeySequence(keys), false, std::move(run), std::move(enabled)});
    };
    const auto hasQueue = [this] { return queue_->isOpen(); };
    add(Menu::Go, "nextBundle", tr("Next bundle in the queue"), {}, "]", [this] { queue_->openNext(1); }, hasQueue);
    add(
        Menu::Go, "previousBundle", tr("Previous bundle in the queue"), {}, "[", [this] { queue_->openNext(-1); },
        hasQueue);
    add(
        Menu::Go, "showQueue", tr("Back to the queue"), "queue", "Q", [this] { session_.close(); },
        [this] { return queue_->isOpen() && session_.isOpen(); });
    add(
        Menu::Close, "closeAudit", tr("Close the audit"), {}, "Ctrl+Shift+W", [this] { session_.close(); },
        [this] { return session_.isOpen(); });
    add(Menu::Close, "quit", tr("Quit"), {}, "Ctrl+Q", [this] { close(); });
    add(Menu::Preferences, "settings", tr("Settings…"), "settings", "Ctrl+,", [this] { showSettings({}); });

    const auto resizeFont = [this](int step) {
        return [this, step] {
            Preferences changed = preferences_;
            changed.fontSize =
                step == 0 ? defaultFontSize
                          : std::clamp(changed.fontSize + step, Preferences::smallestFont, Preferences::largestFont);
            setPreferences(changed);
        };
    };
    add(Menu::View, "largerText", tr("Larger text"), "zoom-in", "Ctrl++", resizeFont(1))
        ->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
    add(Menu::View, "smallerText", tr("Smaller text"), "zoom-out", "Ctrl+-", resizeFont(-1));
    add(Menu::View, "normalText", tr("Normal text size"), {}, "Ctrl+0", resizeFont(0));
    add(Menu::View, "switchTheme", tr("Switch between light and dark"), {}, "", [this] {
        Preferences changed = preferences_;
        changed.theme = colours().dark ? ThemeChoice::Light : ThemeChoice::Dark;
        setPreferences(changed);
    });
    add(Menu::View, "commandPalette", tr("Command palette…"), "terminal", "Ctrl+Shift+P",
        [this] { commands_->showPalette(); });
    add(Menu::Help, "manual", tr("Manual"), "help", "F1", [this] {
        auto* manual = findChild<ManualWindow*>();
        manual = manual ? manual : new ManualWindow(this);
        manual->show();
        manual->activateWindow();
    });
    add(Menu::Help, "shortcuts", tr("Keyboard shortcuts"), "keyboard", "?", [this] { commands_->showShortcuts(); });
    add(Menu::Help, "about", tr("About Assayer"), "info", "", [this] { showAbout(); });
}

void MainWindow::pickAudit() {
    const auto show = [this](std::vector<audit::Summary> found) {
        const auto audits = std::make_shared<const std::vector<audit::Summary>>(std::move(found));
        QStringList names;
        for (const audit::Summary& summary : *audits) {
            names << toQString(summary.bundle.name);
        }
        new QuickPick(
            this, tr("Type a skill's name"), names,
            [audits](std::size_t index) {
                const audit::Summary& summary = (*audits)[index];
                return Row{.icon = iconOf(summary.outcome.value_or(summary.suggestedOutcome)),
                           .title = shown(summary.bundle.name + ' ' + summary.bundle.version),
                           .trailing = dateTimeText(summary.changed),
                           .lead = summary.changedSinceSigning ? tr("changed since signing") : QString(),
                           .leadColour = colours().warning,
                           .detail = tr("%1 of %n group(s) decided", nullptr, static_cast<int>(summary.groups))
                                         .arg(summary.decidedGroups)};
            },
            [this, audits](std::size_t index) { openPath(toQString((*audits)[index].file.native())); });
    };
    library_.run(
        this, [](const audit::Library& library) { return library.all(); }, show,
        [this](const QString& message) { session_.fail(message); });
}

void MainWindow::merge(const QString& path) {
    const auto steps = std::make_shared<std::size_t>();
    session_.changeSoon(
        [=](audit::Audit& audit) { *steps = audit.merge(path.toStdString()); },
        [=, this] {
            const std::size_t disputed = session_.state()->disagreements();
            session_.tell(*steps == 0
                              ? tr("This audit already held all of that work.")
                              : tr("Merged. New steps: %1. Disagreements to settle: %2.").arg(*steps).arg(disputed));
            if (disputed > 0) {
                showDisagreements();
            }
        });
}

void MainWindow::showDisagreements() {
    if (session_.state()->disputedFindings().empty()) {
        showPage("report");
        return;
    }
    review_->showFindings({.values = {{Facet::State, {std::string(disputedState)}}}});
}

void MainWindow::showAbout() {
    auto* box = new QMessageBox(this);
    box->setObjectName("aboutBox");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Assayer"));
    box->setIconPixmap(icon("assayer").pixmap(56));
    box->setText(QStringLiteral("Assayer ") + toQString(version()));
    box->setInformativeText(tr("A workbench for auditing AI-agent skill bundles. It is free software under the GNU "
                               "General Public License, version 3."));
    box->open();
}

} // namespace assayer::gui
