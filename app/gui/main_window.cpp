#include "app/gui/main_window.h"

#include "app/gui/audit_screen.h"
#include "app/gui/command_set.h"
#include "app/gui/examples.h"
#include "app/gui/features.h"
#include "app/gui/messages.h"
#include "app/gui/review_page.h"
#include "app/gui/start_screen.h"
#include "core/model/error.h"
#include "views/findings/arrangement.h"
#include "views/queue/queue_page.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/versions/changes_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QStatusBar>
#include <QToolButton>

namespace assayer::gui {

using namespace views;

namespace {

constexpr auto changesPage = "changes";
constexpr int statusMilliseconds = 8000;

QStringList localFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

Home Home::ofUser() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/assayer/assayer.ini",
            audit::Library::defaultFolder()};
}

MainWindow::MainWindow(const Home& home, bool systemIsDark)
    : settings_(home.settingsFile, QSettings::IniFormat), preferences_(Preferences::load(settings_)),
      systemIsDark_(systemIsDark), library_(home.library), opener_(new Opener(session_, library_, this)) {
    applyAppearance();
    setWindowIcon(QIcon(":/icons/assayer.svg"));
    setAcceptDrops(true);
    commands_ = new CommandSet(*this, session_);
    messages_ = new MessageBar;
    start_ = new StartScreen;
    opening_ = new EmptyState("search", {}, {});
    queue_ = new QueuePage(session_, library_);
    audit_ = new AuditScreen(session_);
    review_ = new ReviewPage(*this);
    screens_ = new QStackedWidget;
    for (QWidget* screen : std::initializer_list<QWidget*>{start_, opening_, queue_, audit_}) {
        screens_->addWidget(screen);
    }
    setCentralWidget(new QWidget);
    QVBoxLayout* column = makeColumn(centralWidget());
    column->addWidget(messages_);
    column->addWidget(screens_, 1);
    reviewer_ = makeLabel({}, TextRole::Small);
    reviewer_->setContentsMargins(space::s, 0, space::s, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(reviewer_);

    MainWindow::addPage({ReviewPage::name, tr("Review", "page"), "review", review_});
    addOpeningCommands();
    addAuditCommands();
    addFeatures(*this);
    addChangesPage();
    addWindowCommands();
    audit_->addButton("importButton", tr("Import"), "import", commands_->actionsIn(Menu::Import));
    audit_->addButton("exportButton", tr("Export"), "export", commands_->actionsIn(Menu::Export));

    followSession();
    followOpener();
    followQueue();
    opener_->setOptions(preferences_.options);
    applyPreferences();
    resize(QSize(1440, 860).boundedTo(screen()->availableSize()));
    restoreGeometry(settings_.value("layout/window").toByteArray());
    showWhatIsOpen();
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

void MainWindow::followSession() {
    connect(&session_, &Session::failed, messages_, &MessageBar::fail);
    connect(&session_, &Session::told, this,
            [this](const QString& message) { statusBar()->showMessage(message, statusMilliseconds); });
    connect(&session_, &Session::editorWanted, this, [this] { showPage(ReviewPage::name); });
    connect(&session_, &Session::aboutToClose, this, [this] {
        if (std::exchange(remembersAudit_, false)) {
            rememberAudit({});
        }
    });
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
    const auto cancel = [this] { opener_->cancel(); };
    auto* job = new JobIndicator({}, cancel);
    job->setObjectName("openingJob");
    statusBar()->insertPermanentWidget(0, job);
    job->hide();
    opening_->setObjectName("openingScreen");
    connect(opening_->addButton(tr("Cancel"), "cancelOpening"), &QPushButton::clicked, this, cancel);

    connect(opener_, &Opener::started, this, [this, job](const QString& name) {
        messages_->hide();
        job->setProgress(tr("Scanning %1").arg(name), 0, 0);
        job->show();
        opening_->setText(tr("Scanning %1").arg(name), tr("The bundle is only read. Nothing in it is run."));
        if (screens_->currentWidget() == start_) {
            showScreen(opening_);
        }
    });
    connect(opener_, &Opener::progressed, job, [job](const QString& file, int number, int count) {
        job->setProgress(tr("File %1 of %2: %3").arg(number).arg(count).arg(file), number, count);
    });
    connect(opener_, &Opener::stopped, this, [this, job] {
        job->hide();
        if (screens_->currentWidget() == opening_) {
            showWhatIsOpen();
        }
    });
    connect(opener_, &Opener::opened, this, [this](const QString& path) {
        remembersAudit_ = true;
        rememberAudit(path);
    });
    connect(opener_, &Opener::updated, this, [this] { showPage(changesPage); });
    connect(opener_, &Opener::asked, messages_, &MessageBar::ask);
    connect(opener_, &Opener::foundBundles, this, &MainWindow::openQueue);
}

void MainWindow::followQueue() {
    connect(queue_, &QueuePage::bundleChosen, this, [this](const QString& path) {
        opener_->openBundle(path);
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

void MainWindow::addChangesPage() {
    auto* page = new ChangesPage(session_);
    MainWindow::addPage({changesPage, tr("Changes"), "versions", page});
    audit_->setPageVisible(changesPage, false);
    connect(&session_, &Session::scanChanged, this,
            [this] { audit_->setPageVisible(changesPage, session_.isOpen() && session_.state()->changes); });
    connect(page, &ChangesPage::reviewWanted, this, [this] {
        review_->showFindings(
            {.values = {{Facet::Change,
                         {std::string(nameOf(audit::Change::New)), std::string(nameOf(audit::Change::Changed))}}}});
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
    } else {
        start_->setRecent(recentEntries());
        showScreen(start_);
    }
}

void MainWindow::openQueue(const QString& folder, const std::vector<std::filesystem::path>& bundles) {
    session_.close();
    queue_->open(folder, bundles, preferences_.options);
    addRecent(settings_, {.path = folder, .title = shown(QDir(folder).dirName().toStdString())});
    showWhatIsOpen();
}

void MainWindow::rememberAudit(const QString& path) {
    const audit::Summary summary = audit::summarise(*session_.audit());
    addRecent(settings_, {path, toQString(summary.file.native()),
                          shown(summary.bundle.name + ' ' + summary.bundle.version).simplified(),
                          static_cast<int>(summary.groups), static_cast<int>(summary.decidedGroups)});
}

std::vector<StartEntry> MainWindow::recentEntries() {
    std::vector<StartEntry> entries;
    for (const Recent& recent : loadRecent(settings_)) {
        const bool isQueue = recent.auditFile.isEmpty();
        QString description = isQueue ? tr("Queue")
                              : recent.groups == 0
                                  ? tr("No findings")
                                  : tr("%1 of %n group(s) decided", nullptr, recent.groups).arg(recent.decidedGroups);
        if (!recent.path.isEmpty()) {
            description += " · " + shown(recent.path.toStdString());
        }
        entries.push_back({.name = "recent" + QString::number(entries.size() + 1),
                           .title = recent.title,
                           .description = description,
                           .icon = isQueue ? "queue" : "review",
                           .open = [this, recent] { openPath(recent.pathToOpen()); }});
    }
    return entries;
}

void MainWindow::setSystemIsDark(bool dark) {
    systemIsDark_ = dark;
    applyAppearance();
}

void MainWindow::applyAppearance() {
    const ThemeChoice choice = preferences_.theme;
    applyTheme(choice == ThemeChoice::System ? systemIsDark_ : choice == ThemeChoice::Dark, preferences_.fontSize);
}

void MainWindow::applyPreferences() {
    session_.setReviewer(preferences_.reviewer.isEmpty() ? audit::defaultReviewer()
                                                         : preferences_.reviewer.toStdString());
    reviewer_->setText(tr("Reviewing as %1").arg(shown(session_.reviewer())));
    try {
        session_.setCatalogue(rules::Catalogue(preferences_.options.rules));
    } catch (const Error& error) {
        messages_->fail(tr("%1\nMend the file, or remove it under Edit ▸ Settings ▸ Rules.").arg(error.what()));
    }
}

void MainWindow::setPreferences(const Preferences& preferences) {
    if (preferences.options != preferences_.options) {
        opener_->setOptions(preferences.options);
    }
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

void MainWindow::addBar(QWidget* bar) {
    auto* column = static_cast<QVBoxLayout*>(centralWidget()->layout());
    column->insertWidget(column->indexOf(screens_), bar);
}

void MainWindow::addEditorPanel(QWidget* panel) {
    review_->addEditorPanel(panel);
}

void MainWindow::addDetailSection(QWidget* section) {
    review_->addDetailSection(section);
}

void MainWindow::addDropHandler(std::function<bool(const QString&)> handler) {
    dropHandlers_.push_back(std::move(handler));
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
    opener_->open(file.exists() ? file.canonicalFilePath() : path);
}

void MainWindow::openExample(const Example& example) {
    opener_->openEntries(example.name, example.entries());
}

void MainWindow::chooseFile(const FileQuestion& question, std::function<void(const QString&)> chosen) {
    QWidget* modal = QApplication::activeModalWidget();
    auto* dialog = new QFileDialog(modal ? modal : this, question.title,
                                   settings_.value("lastFolder", QDir::homePath()).toString(), question.filter);
    dialog->setObjectName("fileDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (question.kind == FileQuestion::Kind::Save) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(question.suggestedName).suffix());
        dialog->selectFile(QString(question.suggestedName).replace('/', '-'));
    } else {
        dialog->setFileMode(question.kind == FileQuestion::Kind::Folder ? QFileDialog::Directory
                                                                        : QFileDialog::ExistingFile);
    }
    connect(dialog, &QFileDialog::accepted, this, [this, dialog, chosen = std::move(chosen)] {
        const QString path = dialog->selectedFiles().value(0);
        settings_.setValue("lastFolder", QFileInfo(path).path());
        chosen(path);
    });
    dialog->open();
}

void MainWindow::showJob(QObject* job, const QString& text, std::function<void()> cancel) {
    auto* indicator = new JobIndicator(text, std::move(cancel));
    statusBar()->insertPermanentWidget(0, indicator);
    connect(job, &QObject::destroyed, indicator, [indicator] {
        indicator->hide();
        indicator->deleteLater();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesIn(*event->mimeData()).empty()) {
        // Never a move, after which the source would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QStringList files = localFilesIn(*event->mimeData());
    files.removeIf([this](const QString& file) {
        return std::ranges::any_of(dropHandlers_, [&file](const auto& takes) { return takes(file); });
    });
    if (files.size() > 1) {
        session_.fail(tr("Drop one bundle at a time, or the folder that holds them all."));
    } else if (!files.empty()) {
        openPath(files.front());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    opener_->cancel();
    queue_->closeQueue();
    settings_.setValue("layout/window", saveGeometry());
    review_->saveLayout();
    session_.close();
    event->accept();
}

} // namespace assayer::gui
