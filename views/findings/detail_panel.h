#pragma once

#include "core/audit/state.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QStackedWidget;
class QVBoxLayout;

namespace assayer::views {

class DecisionPanel;
class NoteComposer;
class NoteList;
class RouteTable;
class RowList;
class Session;

/// All about the current finding, above the means to decide it.
class DetailPanel : public QWidget {
    Q_OBJECT

public:
    /// `otherwise` shows while no finding is current.
    DetailPanel(Session& session, QWidget* otherwise);

    DecisionPanel& decisions() const { return *decisions_; }
    NoteComposer& composer() const { return *composer_; }
    void addLead(QWidget* section);
    void addSection(QWidget* section);
    void writeNote();

private:
    void refresh();
    void fillHead(const audit::Item& item);
    void fillStanding(const audit::Item& item);
    void fillExplanation(const audit::Item& item);
    void fillMatches();
    void fillHistory(const std::string& findingId);
    QWidget* linkTo(const Location& location);

    Session& session_;
    QStackedWidget* stack_;
    QScrollArea* scroller_ = nullptr;
    QVBoxLayout* head_;
    QLabel* matchesHeading_;
    RouteTable* routes_;
    RowList* matches_;
    QVBoxLayout* explanation_;
    QVBoxLayout* sections_;
    NoteList* notes_;
    NoteComposer* composer_;
    QVBoxLayout* history_;
    DecisionPanel* decisions_;
    std::optional<audit::Item> shown_;
    std::vector<std::string> matched_;
    bool hasRoutes_ = false; ///< The table of routes stands for the matched lines.
};

} // namespace assayer::views
