#pragma once

#include "core/report/flow_graph.h"

#include <QTreeView>

namespace assayer::audit {
struct State;
}

namespace assayer::views {

/// The flows as sortable rows.
class FlowTable : public QTreeView {
    Q_OBJECT

public:
    explicit FlowTable(QWidget* parent = nullptr);

    /// The flows must stay as they are until the next call.
    void setFlows(std::span<const report::RatedFlow> flows, std::shared_ptr<const audit::State> state);
    void select(const report::FlowSet& flows);

signals:
    /// Emitted when the user selects rows, and not when the program does.
    void flowsSelected(const assayer::report::FlowSet& flows);
    void flowActivated(std::size_t flow);

private:
    class Model;

    report::FlowSet selectedFlows() const;

    Model* model_;
};

} // namespace assayer::views
