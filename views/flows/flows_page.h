#pragma once

#include "core/audit/state.h"
#include "core/report/flow_graph.h"
#include "views/session/background.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QStackedWidget;

namespace assayer::views {

class EmptyState;
class FlowInspector;
class FlowTable;
class GraphView;
class Session;

/// All flows of the bundle, as a graph or as a table.
class FlowsPage : public QWidget {
    Q_OBJECT

public:
    explicit FlowsPage(Session& session, QWidget* parent = nullptr);
    ~FlowsPage() override;

    /// The graph as it stands, as PNG where the name ends so and otherwise as SVG. Throws `Error`.
    void save(const QString& path) const;

    /// Goes back to the graph without steps, which also ends a wait for their places.
    void hideSteps();

signals:
    void saveWanted();
    /// This can take seconds. It lasts as long as `job` lives.
    void placingSteps(QObject* job);

private:
    QWidget* makeBar();
    void connectGraph();
    void readAudit();
    void applyFilters();
    void layOut();
    void showGraph(report::FlowGraph graph);
    void select(const report::FlowSet& flows);
    void showSelection();
    void stepThroughEdges(int distance);
    void toggleSteps(const report::FlowSet& flows);
    void showContent();
    report::FlowSet indicesOf(const std::set<std::string>& findings) const;
    bool areExpanded(const report::FlowSet& flows) const;

    Session& session_;
    std::shared_ptr<const audit::State> state_;
    std::vector<std::pair<const audit::Item*, const Flow*>> all_; ///< They belong to `state_`.
    /// Those that pass the filters. Every `FlowSet` here counts in it, and the layout's thread shares it.
    std::shared_ptr<const std::vector<report::RatedFlow>> shown_ = std::make_shared<std::vector<report::RatedFlow>>();
    std::set<std::string> selected_; ///< By finding id, like `expanded_`.
    std::set<std::string> expanded_;
    std::optional<std::size_t> currentEdge_;
    std::stop_source layout_; ///< Of the layout that is awaited.
    LatestTask task_;

    QComboBox* source_;
    QComboBox* sink_;
    QComboBox* severity_;
    QPushButton* allSteps_;
    QPushButton* asTable_;
    QWidget* bar_;
    QWidget* graphTools_;
    QStackedWidget* content_;
    GraphView* graph_;
    FlowTable* table_;
    EmptyState* empty_;
    FlowInspector* inspector_;
};

} // namespace assayer::views
