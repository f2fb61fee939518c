#pragma once

#include <QKeySequence>
#include <QString>

#include <functional>

class QAction;
class QObject;
class QSettings;
class QWidget;

namespace assayer::views {
class Session;
struct Filter;
} // namespace assayer::views

namespace assayer::gui {

/// The sections of the menus, in their order.
enum class Menu {
    Open,
    Import, ///< Also under the bar's Import button.
    Export, ///< Also under the bar's Export button.
    Close,
    Undo,
    Find,
    Preferences,
    Decide,
    Annotate,
    Audit,
    Services,
    Go,
    Pages,
    View,
    Help,
};

/// An action in a menu, in the command palette and, where it has a shortcut, on the shortcut sheet.
struct Command {
    Menu menu = Menu::Audit;
    QString name; ///< The action's object name.
    QString text;
    QString icon;
    QKeySequence shortcut;
    bool needsAudit = true; ///< It is disabled while no audit is open.
    std::function<void()> run;
    std::function<bool()> enabled; ///< Optional. Asked after each change of the audit or of the place in it.
};

/// A tab at the top of the window while an audit is open. Tabs stand in the order in which they were added.
struct Page {
    QString name;
    QString title;
    QString icon;
    QWidget* widget = nullptr;
};

/// A page of the settings dialog, made anew each time that the dialog opens.
struct SettingsPage {
    QWidget* widget = nullptr;
    std::function<void()> save; ///< Called on OK. If it throws `Error`, the dialog shows that and stays open.
};

struct StartEntry {
    QString section; ///< The heading that it stands under.
    QString name;
    QString title;
    QString description;
    QString icon;
    std::function<void()> open;
};

struct FileQuestion {
    enum class Kind { Open, Folder, Save };

    Kind kind = Kind::Open;
    QString title;
    QString filter; ///< As for `QFileDialog`: "Reports (*.json *.sarif)".
    QString suggestedName;
    QString folder; ///< Where the dialog starts. By default, where the last one ended.
};

/// What a feature can ask of the window. The window takes ownership of the widgets that it is given.
class Workbench {
public:
    virtual ~Workbench() = default;

    virtual views::Session& session() = 0;
    virtual QSettings& settings() = 0;
    /// Where a feature can keep files of its own.
    virtual QString dataFolder() const = 0;
    /// The parent for dialogs and for a feature's own objects.
    virtual QWidget* widget() = 0;

    virtual QAction* addCommand(Command command) = 0;
    virtual void addPage(const Page& page) = 0;
    virtual void showPage(const QString& name) = 0;
    virtual void setPageVisible(const QString& name, bool visible) = 0;
    /// Goes to the Review page, with its list narrowed.
    virtual void showFindings(const views::Filter& filter) = 0;
    /// Across the window, on every screen. The bar shows and hides itself.
    virtual void addBar(QWidget* bar) = 0;
    /// Under the editor. The panel shows and hides itself.
    virtual void addEditorPanel(QWidget* panel) = 0;
    /// In the detail panel, above the finding. The section shows and hides itself.
    virtual void addDetailLead(QWidget* section) = 0;
    /// In the detail panel, under the finding's explanation. The section shows and hides itself.
    virtual void addDetailSection(QWidget* section) = 0;
    /// Asked about each dropped file before it is opened as a bundle. It answers true to take the file.
    virtual void addDropHandler(std::function<bool(const QString& path)> handler) = 0;
    /// Takes each file whose name ends so, however it is opened.
    virtual void addFileType(const QString& ending, std::function<void(const QString& path)> open) = 0;
    virtual void addSettingsPage(const QString& title, std::function<SettingsPage()> make) = 0;
    virtual void showSettings(const QString& title) = 0;
    virtual void addStartEntry(const StartEntry& entry) = 0;

    /// A bundle, an audit file or a folder of bundles. An audit that is given straight to `Session::open` instead
    /// stays out of the library and of the recent list.
    virtual void openPath(const QString& path) = 0;
    /// Returns at once. `chosen` is called later, unless the user cancels.
    virtual void chooseFile(const FileQuestion& question, std::function<void(const QString& path)> chosen) = 0;
    /// Shows the text, a busy bar and Cancel in the status bar for as long as `job` lives.
    virtual void showJob(QObject* job, const QString& text, std::function<void()> cancel) = 0;
};

} // namespace assayer::gui
