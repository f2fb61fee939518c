#pragma once

#include "app/gui/settings_dialog.h"
#include "core/bundle/discovery.h"
#include "views/session/library_thread.h"
#include "views/session/session.h"

#include <QMainWindow>
#include <QSettings>

class QLabel;
class QStackedWidget;

namespace assayer::views {

class Kin;
class Opener;
class QueuePage;
} // namespace assayer::views

namespace assayer::gui {

class AuditScreen;
class CommandSet;
class MessageBar;
class RecentList;
class ReviewPage;
class StartScreen;
struct Example;

/// Where the window keeps what outlasts it.
struct Home {
    QString settingsFile;
    std::filesystem::path library; ///< Features keep their files beside it.

    static Home ofUser();
};

class MainWindow : public QMainWindow, public Workbench {
    Q_OBJECT

public:
    /// A `path` is opened as by `openPath`, but a skill's folder is scanned while the window is still being built.
    explicit MainWindow(const Home& home, bool systemIsDark = false, const QString& path = {});
    ~MainWindow() override;

    void openExample(const Example& example);
    void setSystemIsDark(bool dark);

    views::Session& session() override { return session_; }
    QSettings& settings() override { return settings_; }
    QString dataFolder() const override { return dataFolder_; }
    QWidget* widget() override { return this; }
    QAction* addCommand(Command command) override;
    void addPage(const Page& page) override;
    void showPage(const QString& name) override;
    void setPageVisible(const QString& name, bool visible) override;
    void showFindings(const views::Filter& filter) override;
    void addBar(QWidget* bar) override;
    void addEditorPanel(QWidget* panel) override;
    void addDetailLead(QWidget* section) override;
    void addDetailSection(QWidget* section) override;
    void addDropHandler(std::function<bool(const QString&)> handler) override;
    void addFileType(const QString& ending, std::function<void(const QString&)> open) override;
    void addSettingsPage(const QString& title, std::function<SettingsPage()> make) override;
    void showSettings(const QString& title) override;
    void addStartEntry(const StartEntry& entry) override;
    void openPath(const QString& path) override;
    void chooseFile(const FileQuestion& question, std::function<void(const QString&)> chosen) override;
    void showJob(QObject* job, const QString& text, std::function<void()> cancel) override;

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void followSession();
    void followOpener();
    void followQueue();
    void addScreens(const Home& home);
    void addOverview();
    void showScreen(QWidget* screen);
    /// The audit, or else the queue, or else what is being opened, or else the start screen.
    void showWhatIsOpen();
    void openQueue(const QString& place, const bundle::Discovery* discovery);
    void takeDropped(QStringList files);
    void applyAppearance();
    void applyReviewer();
    void applyPreferences();
    void setPreferences(const Preferences& preferences);

    // In window_commands.cpp.
    void addOpeningCommands();
    void addAuditCommands();
    void addWindowCommands();
    void pickAudit();
    void merge(const QString& path);
    void showDisagreements();
    void showAbout();

    // In registry_commands.cpp.
    void addRegistry();
    void addFamilies(views::Kin& kin);
    void addQueueExports();
    void followTerms();
    void signAndGoOn(const views::Kin& kin);

    // In source_commands.cpp.
    void askForLink();
    void showInstalled();

    QSettings settings_;
    QString dataFolder_;
    Preferences preferences_;
    bool systemIsDark_;
    views::LibraryThread library_;
    views::Session session_;
    views::Opener* opener_;
    RecentList* recent_;
    CommandSet* commands_ = nullptr;
    MessageBar* messages_ = nullptr;
    QStackedWidget* screens_ = nullptr;
    StartScreen* start_ = nullptr;
    QWidget* opening_ = nullptr;
    views::QueuePage* queue_ = nullptr;
    AuditScreen* audit_ = nullptr;
    ReviewPage* review_ = nullptr;
    QLabel* reviewer_ = nullptr;
    QString signedLast_; ///< Said once the next bundle is open, since opening clears the status bar.
    std::map<QString, std::function<void(const QString&)>> fileTypes_;
    std::vector<std::function<bool(const QString&)>> dropHandlers_;
    SettingsPages settingsPages_;
};

} // namespace assayer::gui
