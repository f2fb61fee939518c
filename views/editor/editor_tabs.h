#pragma once

#include "core/model/location.h"

#include <QFrame>

class QStackedWidget;
class QTabBar;
class QToolButton;

namespace assayer::views {

class FileView;
class FindBar;
class Session;

/// The open files. It shows the session's location.
class EditorTabs : public QFrame {
    Q_OBJECT

public:
    explicit EditorTabs(Session& session);

    /// Null while no file is open.
    FileView* current() const;
    std::vector<Location> selections() const;
    FindBar& findBar() const { return *findBar_; }

    void closeCurrent();
    void switchTab(int distance);
    void setWrapped(bool wrapped);
    /// Marks the current file as read by this reviewer, or takes that mark away.
    void toggleRead();
    void toggleRendered();

signals:
    /// The reviewer wants to go to what is named at the caret.
    void followWanted();
    void outlineWanted();

private:
    void followLocation();
    FileView* open(const std::string& path);
    void bringToFront(FileView* view);
    void closeTab(int index);
    void closeAll();
    FileView* viewAt(int index) const;
    bool currentIsRead() const;

    Session& session_;
    QTabBar* tabs_;
    QToolButton* read_;
    QToolButton* render_;
    QToolButton* outline_;
    FindBar* findBar_;
    QStackedWidget* stack_;
    std::vector<FileView*> views_; ///< The one shown last stands last.
    bool wrapped_ = true;
};

} // namespace assayer::views
