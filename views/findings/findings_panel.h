#pragma once

#include "views/findings/findings_model.h"

#include <QWidget>

class QStackedWidget;
class QTreeView;

namespace assayer::views {

class EmptyState;
class FilterBar;
class Session;

/// The list of findings. What is selected in it is the session's selection.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Session& session);

    FilterBar& filterBar() const { return *filterBar_; }
    std::vector<const audit::Item*> shownItems() const { return model_->shownItems(); }

    /// Selects the first row with work left, or else the first row.
    void start();
    /// Selects the next row with work left, and says so where there is none.
    void advance();
    void step(int distance);

signals:
    void menuWanted(const QPoint& globalPosition);

private:
    void rememberPlace();
    void restorePlace();
    void rearrange();
    void select(const QModelIndex& index);
    void publishSelection();
    void followSession();
    QModelIndex nextRow(const QModelIndex& from, const std::function<bool(const audit::Item*)>& open) const;

    Session& session_;
    FindingsModel* model_;
    FilterBar* filterBar_;
    QTreeView* tree_;
    EmptyState* empty_;
    QStackedWidget* stack_;
    std::set<std::string> expanded_;
    int scrolled_ = 0;
    bool syncing_ = false;
};

} // namespace assayer::views
