#pragma once

#include "core/report/flow_graph.h"

#include <QTreeWidget>

namespace assayer::audit {
struct State;
}

namespace assayer::views {

/// The flows as sortable rows.
class FlowTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit FlowTable(QWidget* parent = nullptr);

    void setFlows(std::span<const report::RatedFlow> flows, const audit::State& state);
    void select(const report::FlowSet& flows);

signals:
    /// By the user only.
    void flowsSelected(const assayer::report::FlowSet& flows);
    void flowActivated(std::size_t flow);

private:
    report::FlowSet selectedFlows() const;
};

} // namespace assayer::views
