#pragma once

#include "core/audit/state.h"
#include "views/session/background.h"

#include <QWidget>

class QStackedWidget;

namespace assayer::views {

class CodeView;
class ElidedLabel;
class EmptyState;

/// One file in two versions, side by side.
class DiffView : public QWidget {
    Q_OBJECT

public:
    DiffView();

    /// Scrolls to `line` of the newer side, or with a negative one of the older side, or with 0 to the first change.
    void compare(const audit::Version& before, const audit::Version& after, const audit::FileChange& file,
                 int line = 0);
    void showNothing(const QString& heading, const QString& advice);

private:
    struct Side;
    struct Comparison;

    void present(const Comparison& comparison, int line);
    void stepToChange(int distance);
    /// Scrolls the other side to where this one is.
    void follow(std::size_t side);

    std::array<ElidedLabel*, 2> titles_{};
    std::array<CodeView*, 2> codes_{};
    QStackedWidget* stack_;
    EmptyState* empty_;
    std::vector<std::size_t> changes_; ///< Where each run of changed rows starts, in the newer side's text.
    int change_ = 0;
    LatestTask comparing_;
};

} // namespace assayer::views
