#pragma once

#include "app/gui/settings_dialog.h"
#include "views/session/library_thread.h"
#include "views/session/session.h"

#include <QMainWindow>
#include <QSettings>

class QLabel;
class QStackedWidget;

namespace assayer::views {
class EmptyState;
class Opener;
class QueuePage;
} // namespace assayer::views

namespace assayer::gui {

class AuditScreen;
class CommandSet;
class MessageBar;
class ReviewPage;
class StartScreen;
struct Example;

/// Where the window keeps what outlasts it.
struct Home {
    QString settingsFile;
    std::filesystem::path library;

    static Home ofUser();
};

class MainWindow : public QMainWindow, public Workbench {
    Q_OBJECT

public:
    explicit MainWindow(const Home& home, bool systemIsDark = false);
    ~MainWindow() override;

    void openExample(const Example& example);
    void setSystemIsDark(bool dark);

    views::Session& session() override { return session_; }
    QSettings& settings() override { return settings_; }
    QWidget* widget() override { return this; }
    QAction* addCommand(Command command) override;
    void addPage(const Page& page) override;
    void showPage(const QString& name) override;
    void setPageVisible(const QString& name, bool visible) override;
    void addBar(QWidget* bar) override;
    void addEditorPanel(QWidget* panel) override;
    void addDetailSection(QWidget* section) override;
    void addDropHandler(std::function<bool(const QString&)> handler) override;
    void addSettingsPage(const QString& title, std::function<SettingsPage()> make) override;
    void showSettings(const QString& title) override;
    void addStartEntry(const StartEntry& entry) override;
    void openPath(const QString& path) override;
    void chooseFile(const FileQuestion& question, std::function<void(const QString&)> chosen) override;
    void showJob(QObject* job, const QString& text, std::function<void()> cancel) override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void followSession();
    void followOpener();
    void followQueue();
    void addChangesPage();
    void showScreen(QWidget* screen);
    /// The audit, or else the queue, or else the start screen.
    void showWhatIsOpen();
    void openQueue(const QString& folder, const std::vector<std::filesystem::path>& bundles);
    void rememberAudit(const QString& path);
    std::vector<StartEntry> recentEntries();
    void applyAppearance();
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

    QSettings settings_;
    Preferences preferences_;
    bool systemIsDark_;
    views::LibraryThread library_;
    views::Session session_;
    views::Opener* opener_;
    CommandSet* commands_ = nullptr;
    MessageBar* messages_ = nullptr;
    QStackedWidget* screens_ = nullptr;
    StartScreen* start_ = nullptr;
    views::EmptyState* opening_ = nullptr;
    views::QueuePage* queue_ = nullptr;
    AuditScreen* audit_ = nullptr;
    ReviewPage* review_ = nullptr;
    QLabel* reviewer_ = nullptr;
    bool remembersAudit_ = false; ///< It came through the opener, so it belongs in the recent list.
    std::vector<std::function<bool(const QString&)>> dropHandlers_;
    SettingsPages settingsPages_;
};

} // namespace assayer::gui
