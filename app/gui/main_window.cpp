#include "app/gui/main_window.h"

#include "app/gui/audit_screen.h"
#include "app/gui/command_set.h"
#include "app/gui/examples.h"
#include "app/gui/features.h"
#include "app/gui/file_input.h"
#include "app/gui/layout_memory.h"
#include "app/gui/messages.h"
#include "app/gui/opening_screen.h"
#include "app/gui/recent_list.h"
#include "app/gui/review_page.h"
#include "app/gui/start_screen.h"
#include "core/model/error.h"
#include "views/queue/queue_page.h"
#include "views/reading/overview_page.h"
#include "views/theme/focus_order.h"
#include "views/theme/outline.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QFileInfo>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QStatusBar>
#include <QToolButton>

namespace assayer::gui {

using namespace views;

namespace {

constexpr int statusMilliseconds = 8000;
constexpr auto overviewPage = "overview";

} // namespace

Home Home::ofUser() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/assayer/assayer.ini",
            audit::Library::defaultFolder()};
}

MainWindow::MainWindow(const Home& home, bool systemIsDark, const QString& path)
    : settings_(home.settingsFile, QSettings::IniFormat), dataFolder_(toQString(home.library.parent_path().native())),
      preferences_(Preferences::load(settings_)), systemIsDark_(systemIsDark), library_(home.library),
      opener_(new Opener(session_, library_, preferences_.options, this)), recent_(new RecentList(*this, *opener_)) {
    applyReviewer();
    const bool startsEarly = !path.isEmpty() && QFileInfo(path).isDir();
    if (startsEarly) {
        MainWindow::openPath(path);
    }
    applyAppearance();
    setWindowIcon(QIcon(":/icons/assayer.svg"));
    new DropTarget(this, [this](QStringList files) { takeDropped(std::move(files)); });
    new FocusOutline(this);
    commands_ = new CommandSet(*this, session_);
    addScreens(home);
    addOverview();
    MainWindow::addPage({ReviewPage::name, tr("Review", "page"), "review", review_});
    addOpeningCommands();
    addAuditCommands();
    addFeatures(*this);
    addWindowCommands();
    audit_->addButton("importButton", tr("Import"), "import", commands_->actionsIn(Menu::Import));
    audit_->addButton("exportButton", tr("Export"), "export", commands_->actionsIn(Menu::Export));

    followSession();
    followOpener();
    followQueue();
    addRegistry();

    applyPreferences();
    restoreLayout(*this, settings_);
    showWhatIsOpen();
    if (!path.isEmpty() && !startsEarly) {
        MainWindow::openPath(path);
    }
}

MainWindow::~MainWindow() {
    session_.close();
    // The views and the jobs refer to the members, which would otherwise go first.
    hide();
    delete opener_;
    const QList<QPointer<QObject>> owned(children().begin(), children().end());
    for (const QPointer<QObject>& child : owned) {
        if (child != layout()) {
            delete child;
        }
    }
}

void MainWindow::addScreens(const Home& home) {
    // Each move to another parent styles a widget anew, so the frame is built from the outside in.
    setCentralWidget(new QWidget);
    QVBoxLayout* column = makeColumn(centralWidget());
    column->addWidget(messages_ = new MessageBar);
    column->addWidget(screens_ = new QStackedWidget, 1);

    reviewer_ = makeLabel({}, TextRole::Small);
    reviewer_->setContentsMargins(space::s, 0, space::s, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(reviewer_);

    screens_->addWidget(start_ = new StartScreen);
    screens_->addWidget(opening_ = new OpeningScreen(*opener_, *statusBar()));
    screens_->addWidget(queue_ = new QueuePage(session_, home.library));
    screens_->addWidget(audit_ = new AuditScreen(session_));
    review_ = new ReviewPage(*this);
}

void MainWindow::addOverview() {
    auto* page = new OverviewPage(session_);
    MainWindow::addPage({overviewPage, OverviewPage::tr("Overview", "page"), "info", page});
    connect(page, &OverviewPage::findingsWanted, review_, &ReviewPage::start);
    connect(page, &OverviewPage::readingWanted, review_, &ReviewPage::showReading);
    connect(page, &OverviewPage::capabilitiesWanted, this, [this] { showPage("capabilities"); });
    // A lesson or the tour is given straight to the session, and begins on the Review page.
    connect(opener_, &Opener::opened, this, [this] { showPage(overviewPage); });
}

void MainWindow::followSession() {
    connect(&session_, &Session::failed, messages_, &MessageBar::fail);
    connect(&session_, &Session::recovered, messages_, &QWidget::hide);
    connect(&session_, &Session::told, this,
            [this](const QString& message) { statusBar()->showMessage(message, statusMilliseconds); });
    connect(&session_, &Session::editorWanted, this, [this] { showPage(ReviewPage::name); });

    connect(&session_, &Session::switched, this, [this] {
        messages_->hide();
        statusBar()->clearMessage();
        setWindowTitle(session_.isOpen() ? shown(session_.state()->newest().info.name) : QString());
        audit_->showPage(ReviewPage::name);
    });
    connect(&session_, &Session::ready, this, [this] {
        showWhatIsOpen();
        if (session_.isOpen()) {
            review_->start();
        }
    });
    // After the views have connected, since a command may ask them whether it can run.
    for (const auto signal : {&Session::changed, &Session::currentChanged, &Session::locationChanged}) {
        connect(&session_, signal, commands_, &CommandSet::refresh);
    }
    connect(audit_, &AuditScreen::pageChanged, commands_, &CommandSet::refresh);
}

void MainWindow::followOpener() {
    connect(opener_, &Opener::started, this, [this] {
        messages_->hide();
        if (screens_->currentWidget() == start_) {
            showWhatIsOpen();
        }
    });
    connect(opener_, &Opener::stopped, this, [this] {
        if (screens_->currentWidget() == opening_) {
            showWhatIsOpen();
        }
    });

    connect(opener_, &Opener::opened, commands_, &CommandSet::refresh);
    connect(opener_, &Opener::updated, this, [this] { showPage(changesPage); });
    connect(opener_, &Opener::asked, messages_, &MessageBar::ask);
    connect(opener_, &Opener::foundBundles, this,
            [this](const QString& folder, const bundle::Discovery& discovery) { openQueue(folder, &discovery); });
    connect(opener_, &Opener::foundIndex, this, [this](const QString& file) { openQueue(file, nullptr); });
}

void MainWindow::followQueue() {
    connect(queue_, &QueuePage::bundleChosen, this, [this](const bundle::Found& found) {
        opener_->openFound(found);
        review_->setKeysPaused(true);
    });
    connect(opener_, &Opener::stopped, this, [this] {
        review_->setKeysPaused(false);
        commands_->refresh();
    });
    connect(opener_, &Opener::opened, queue_, &QueuePage::takeProgress);
    connect(&audit_->queueButton(), &QToolButton::clicked, &session_, &Session::close);
    connect(queue_, &QueuePage::closeWanted, this, [this] {
        queue_->closeQueue();
        showWhatIsOpen();
    });
}

void MainWindow::showScreen(QWidget* screen) {
    screens_->setCurrentWidget(screen);
    if (screen != audit_) {
        screen->setFocus();
    }
    commands_->refresh();
}

void MainWindow::showWhatIsOpen() {
    audit_->queueButton().setVisible(queue_->isOpen());
    if (session_.isOpen()) {
        showScreen(audit_);
    } else if (queue_->isOpen()) {
        showScreen(queue_);
    } else if (opener_->subject()) {
        showScreen(opening_);
    } else {
        start_->setRecent(recent_->entries());
        showScreen(start_);
    }
}

void MainWindow::openQueue(const QString& place, const bundle::Discovery* discovery) {
    session_.close();
    queue_->open(place, discovery, preferences_.options);
    showWhatIsOpen();
}

void MainWindow::setSystemIsDark(bool dark) {
    systemIsDark_ = dark;
    applyAppearance();
}

void MainWindow::applyAppearance() {
    const ThemeChoice choice = preferences_.theme;
    applyTheme(choice == ThemeChoice::System ? systemIsDark_ : choice == ThemeChoice::Dark, preferences_.fontSize);
}

void MainWindow::applyReviewer() {
    session_.setReviewer(preferences_.reviewer.isEmpty() ? audit::defaultReviewer()
                                                         : preferences_.reviewer.toStdString());
}

void MainWindow::applyPreferences() {
    applyReviewer();
    reviewer_->setText(tr("Reviewing as %1").arg(shown(session_.reviewer())));
    try {
        session_.setCatalogue(rules::Catalogue(preferences_.options.rules));
    } catch (const Error& error) {
        messages_->fail(tr("%1\nMend the file, or remove it under Edit ▸ Settings ▸ Rules.").arg(error.what()));
    }
}

void MainWindow::setPreferences(const Preferences& preferences) {
    opener_->setOptions(preferences.options);
    preferences_ = preferences;
    preferences_.save(settings_);
    applyAppearance();
    applyPreferences();
    commands_->refresh();
}

QAction* MainWindow::addCommand(Command command) {
    return commands_->add(std::move(command));
}

void MainWindow::addPage(const Page& page) {
    audit_->addPage(page);
    const qsizetype number = commands_->actionsIn(Menu::Pages).size() + 1;
    commands_->add({.menu = Menu::Pages,
                    .name = "page-" + page.name,
                    .text = page.title,
                    .icon = page.icon,
                    .shortcut = QKeySequence(number < 10 ? QStringLiteral("Ctrl+%1").arg(number) : QString()),
                    .run = [this, name = page.name] { showPage(name); },
                    .enabled = [this, name = page.name] { return audit_->hasPage(name); }});
}

void MainWindow::showPage(const QString& name) {
    audit_->showPage(name);
}

void MainWindow::setPageVisible(const QString& name, bool visible) {
    audit_->setPageVisible(name, visible);
    commands_->refresh();
}

void MainWindow::showFindings(const Filter& filter) {
    review_->showFindings(filter);
}

void MainWindow::addBar(QWidget* bar) {
    auto* column = static_cast<QVBoxLayout*>(centralWidget()->layout());
    column->insertWidget(column->indexOf(screens_), bar);
}

void MainWindow::addEditorPanel(QWidget* panel) {
    review_->addEditorPanel(panel);
}

void MainWindow::addDetailLead(QWidget* section) {
    review_->addDetailLead(section);
}

void MainWindow::addDetailSection(QWidget* section) {
    review_->addDetailSection(section);
}

void MainWindow::addDropHandler(std::function<bool(const QString&)> handler) {
    dropHandlers_.push_back(std::move(handler));
}

void MainWindow::addFileType(const QString& ending, std::function<void(const QString&)> open) {
    fileTypes_[ending] = std::move(open);
}

void MainWindow::addSettingsPage(const QString& title, std::function<SettingsPage()> make) {
    settingsPages_.emplace_back(title, std::move(make));
}

void MainWindow::showSettings(const QString& title) {
    openSettings(*this, settingsPages_, title, [this](const Preferences& preferences) { setPreferences(preferences); });
}

void MainWindow::addStartEntry(const StartEntry& entry) {
    start_->addEntry(entry);
}

void MainWindow::openPath(const QString& path) {
    const QFileInfo file(path);
    for (const auto& [ending, open] : fileTypes_) {
        if (!file.isDir() && path.endsWith(ending, Qt::CaseInsensitive)) {
            open(path);
            return;
        }
    }
    opener_->open(file.exists() ? file.canonicalFilePath() : path);
}

void MainWindow::openExample(const Example& example) {
    opener_->openEntries(example.name, example.entries());
}

void MainWindow::chooseFile(const FileQuestion& question, std::function<void(const QString&)> chosen) {
    openFileDialog(this, settings_, question, std::move(chosen));
}

void MainWindow::showJob(QObject* job, const QString& text, std::function<void()> cancel) {
    auto* indicator = new JobIndicator(text, std::move(cancel));
    statusBar()->insertPermanentWidget(0, indicator);
    connect(job, &QObject::destroyed, indicator, [indicator] {
        indicator->hide();
        indicator->deleteLater();
    });
}

void MainWindow::takeDropped(QStringList files) {
    files.removeIf([this](const QString& file) {
        return std::ranges::any_of(dropHandlers_, [&file](const auto& takes) { return takes(file); });
    });
    if (files.size() > 1) {
        session_.fail(tr("Drop one bundle at a time, or the folder that holds them all."));
    } else if (!files.empty()) {
        openPath(files.front());
    }
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocus(*this, next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    opener_->cancel();
    queue_->closeQueue();
    saveLayout(*this, settings_);
    session_.close();
    event->accept();
}

} // namespace assayer::gui
