#pragma once

#include "core/report/flow_graph.h"

#include <QGraphicsItem>

/// The parts of a flow graph on a scene. Each refers to its part, which must outlive it.
namespace assayer::views {

QColor colourOf(report::Ink ink);

class FrameItem : public QGraphicsItem {
public:
    explicit FrameItem(const report::GraphFrame& frame) : frame_(frame) {}

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    const report::GraphFrame& frame_;
};

class EdgeItem : public QGraphicsItem {
public:
    explicit EdgeItem(const report::GraphEdge& edge);

    const report::GraphEdge& edge() const { return edge_; }
    void setStressed(bool stressed);

    QRectF boundingRect() const override { return bounds_; }
    /// Wider than the line, so that it is easy to hit.
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    const report::GraphEdge& edge_;
    QPainterPath path_;
    QRectF bounds_;
    bool stressed_ = false;
};

class NodeItem : public QGraphicsItem {
public:
    explicit NodeItem(const report::GraphNode& node);

    const report::GraphNode& node() const { return node_; }
    void setCurrent(bool current);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    const report::GraphNode& node_;
    bool current_ = false;
};

} // namespace assayer::views
