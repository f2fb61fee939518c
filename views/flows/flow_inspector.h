#pragma once

#include "core/model/decision.h"
#include "core/report/flow_graph.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QStackedLayout;

namespace assayer::views {

class DecisionButtons;
class Session;

/// Beside the graph: how to read it or, for the selected flows, what they are and the means to decide them.
class FlowInspector : public QFrame {
    Q_OBJECT

public:
    explicit FlowInspector(Session& session, QWidget* parent = nullptr);

    void setFlows(std::span<const report::RatedFlow> flows, const report::FlowSet& selected, bool expanded);
    /// Decides the flows that are picked in the list or, where none is, all in it.
    void decide(DecisionState state);

signals:
    void stepsToggled();
    /// The flows that `decide` would decide have changed.
    void picked(const assayer::report::FlowSet& flows);

private:
    QWidget* makeGuide();
    QWidget* makeDetails();

    void describeSecrets();
    void describePicked();
    report::FlowSet pickedFlows() const;

    Session& session_;
    std::map<std::size_t, report::RatedFlow> selected_;
    QStackedLayout* pages_;
    QLabel* totals_;
    QWidget* secrets_;
    QLabel* fates_;
    QLabel* heading_;
    QLabel* message_;
    QLabel* scope_;
    QListWidget* list_;
    QLineEdit* reason_;
    QPushButton* steps_;
    DecisionButtons* buttons_;
};

} // namespace assayer::views
