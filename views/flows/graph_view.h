#pragma once

#include "core/report/flow_graph.h"

#include <QGraphicsView>

class QBoxLayout;

namespace assayer::views {

class EdgeItem;
class NodeItem;

/// Shows a flow graph, with zooming and panning. It keeps the graph fitted until the user zooms.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);
    ~GraphView() override;

    /// A graph of the same size as the last keeps the zoom and the position.
    void setGraph(report::FlowGraph graph);
    /// One flow, in the rows that fit the view best. Where its steps cannot all be read at once, those far from its
    /// ends and from `wanted` are folded. Returns the step that each card shows, which for a fold is its first.
    std::vector<std::size_t> setFlow(const report::RatedFlow& flow, std::optional<std::size_t> wanted = {});
    const report::FlowGraph& graph() const { return graph_; }

    /// Fades all that belongs to none of these flows. An empty set fades nothing.
    void highlight(const report::FlowSet& flows);
    void setCurrentNode(std::optional<std::size_t> node);
    const report::GraphNode* currentNode() const { return current_; }
    void bringIntoView(const report::Box& box);

    double zoom() const { return transform().m11(); }
    void zoomBy(double factor);
    /// Shows the whole graph, however small that makes it.
    void fit();
    void addZoomButtons(QBoxLayout& bar);

    /// The whole graph at twice its size, or as near to that as an image can be.
    QImage toImage() const;

signals:
    void nodeClicked(std::size_t node);
    void edgeClicked(std::size_t edge);
    void backgroundClicked();
    /// A double click on a node or an edge, or Enter.
    void activated();
    /// An arrow key, Home or End: the count of places to move by.
    void stepped(int distance);
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refit();
    void clickAt(const QPoint& position);

    report::FlowGraph graph_;
    std::vector<EdgeItem*> edges_;
    std::vector<NodeItem*> nodes_;
    const report::GraphNode* current_ = nullptr;
    std::optional<double> smallestFit_; ///< Absent once the user has zoomed.
    std::optional<QPoint> pressed_;
};

} // namespace assayer::views
