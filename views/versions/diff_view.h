#pragma once

#include "core/audit/state.h"
#include "views/session/background.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace assayer::bundle {
struct File;
}

namespace assayer::views {

class CodeView;
class ElidedLabel;
class EmptyState;
class Session;
struct UnifiedDiff;

/// One file in two versions, as one wrapped text with the changed words marked and the rest folded away.
class DiffView : public QWidget {
    Q_OBJECT

public:
    explicit DiffView(Session& session);

    /// Scrolls to `line` of the newer side, or with a negative one of the older side, or with 0 to the first change.
    void compare(const audit::Version& before, const audit::Version& after, const audit::FileChange& file,
                 int line = 0);
    void showNothing(const QString& heading, const QString& advice);

    void stepToChange(int distance);
    /// Both are about the selection or else the caret's line, as it stands in the newest version.
    void addFinding();
    void addNote();

signals:
    /// A step led past the file's last change, or before its first.
    void ranOut(int distance);

private:
    QWidget* makeBar();
    void present(int line);
    void decorate();
    void applyFolds();
    std::vector<Location> places() const;

    Session& session_;
    ElidedLabel* title_;
    QLabel* position_;
    QPushButton* unfold_ = nullptr;
    CodeView* code_;
    QStackedWidget* stack_;
    EmptyState* empty_;
    std::shared_ptr<const UnifiedDiff> diff_;
    std::shared_ptr<const bundle::Bundle> earlier_;
    std::shared_ptr<const bundle::Bundle> bundle_; ///< Holds `newer_`.
    const bundle::File* newer_ = nullptr;          ///< Null for a file that was removed.
    int change_ = 0;
    LatestTask comparing_;
};

} // namespace assayer::views
