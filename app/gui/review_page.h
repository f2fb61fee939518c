#pragma once

#include "app/gui/workbench.h"
#include "core/model/location.h"
#include "views/session/background.h"

#include <QSplitter>

class QTabWidget;

namespace assayer::views {
class DetailPanel;
class EditorTabs;
class FindingsPanel;
class NotesPanel;
class ReadingDetail;
class ReadingPanel;
class SearchPanel;
struct Filter;
} // namespace assayer::views

namespace assayer::gui {

/// The lists, the editor and the detail panel side by side, with the commands that work on them.
class ReviewPage : public QSplitter {
    Q_OBJECT

public:
    static constexpr auto name = "review";

    explicit ReviewPage(Workbench& workbench);

    void addEditorPanel(QWidget* panel);
    void addDetailLead(QWidget* section);
    void addDetailSection(QWidget* section);
    /// Selects the first open finding or, without one, the first open entry of the reading list.
    void start();
    /// Goes to the current entry of the reading list if it is open, and else to the next that is.
    void showReading();
    void showFindings(const views::Filter& filter);

    /// While the next bundle is on its way, a key that is meant for it must not act on this one.
    void setKeysPaused(bool paused) { keysPaused_ = paused; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// It only works while this page is in front, so that its key is free on the others.
    QAction* addKey(Command command);
    void addDecisionCommands();
    void addAnnotationCommands();
    void addSearchCommands();
    void addMovingCommands();
    void addUndoCommands();
    void addReadingCommands();
    /// Gives the findings the room that they need, and the reading list the rest.
    void shareLists();
    /// Says how to go on once the findings that are left matter less than the reading.
    void pointToReading();

    void showPanel(QWidget* panel);
    void focusNextPane();
    void writeNote();
    std::vector<Location> placesForFinding() const;
    void goToFile();

    // In jump_commands.cpp.
    void addJumpCommands();
    void goToLine();
    void showOutline();
    void goToDefinition();
    void goToUnreadFile();
    void jumpTo(const Location& location);

    void rememberReason(const QString& reason);
    void showMenu(const QStringList& actions, const QPoint& position);

    Workbench& workbench_;
    views::Session& session_;
    QTabWidget* panels_;
    QSplitter* lists_; ///< The findings above the reading list.
    views::FindingsPanel* findings_;
    views::ReadingPanel* reading_;
    views::SearchPanel* search_;
    views::NotesPanel* notes_;
    QSplitter* middle_;
    views::EditorTabs* editor_;
    views::ReadingDetail* readingDetail_;
    views::DetailPanel* detail_;
    std::pair<std::size_t, std::size_t> listed_; ///< The counts of groups and of entries that the lists were sized for.
    views::LatestTask lookingUp_;
    bool keysPaused_ = false;
};

} // namespace assayer::gui
