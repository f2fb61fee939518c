#include "views/flows/graph_view.h"

#include "views/flows/graph_items.h"
#include "views/theme/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollBar>
#include <QToolButton>

#include <cmath>
#include <numeric>

namespace assayer::views {
namespace {

constexpr double zoomStep = 1.25;
constexpr double smallestZoom = 0.03;
constexpr double largestZoom = 4;
/// Below this the text is hard to read, so a larger graph scrolls until the user asks for all of it.
constexpr double readableZoom = 0.76;
constexpr int toTheEnd = 1'000'000;

/// The flow in at most so many cards: its two ends, a stretch that holds the wanted step, and one card for each gap.
std::pair<report::RatedFlow, std::vector<std::size_t>> foldedTo(const report::RatedFlow& flow, std::size_t cards,
                                                                std::size_t wanted) {
    const std::vector<FlowStep>& all = flow.flow.steps;
    std::vector<std::size_t> steps;
    if (cards >= all.size()) {
        steps.resize(all.size());
        std::iota(steps.begin(), steps.end(), 0);
        return {flow, steps};
    }
    const std::size_t last = all.size() - 1;
    // A stretch that touches an end needs only one gap, and so has room for one more step.
    const std::size_t atEnd = cards - 3;
    Span stretch{wanted - std::min(wanted, (atEnd - 1) / 2), 0};
    stretch.end = stretch.begin + atEnd - 1;
    if (wanted <= atEnd) {
        stretch = {1, 1 + atEnd};
    } else if (wanted + atEnd >= last) {
        stretch = {last - atEnd, last};
    }
    report::RatedFlow folded = flow;
    folded.flow.steps.clear();
    for (std::size_t step = 0; step <= last;) {
        const bool kept = step == 0 || step == last || stretch.contains({step, step + 1});
        const std::size_t next = kept ? step + 1 : step < stretch.begin ? stretch.begin : last;
        steps.push_back(step);
        folded.flow.steps.push_back(
            next == step + 1
                ? all[step]
                : FlowStep{.location = {.file = all[step].location.file},
                           .label =
                               GraphView::tr("%n more step(s)", nullptr, static_cast<int>(next - step)).toStdString(),
                           .code = "…"});
        step = next;
    }
    return {folded, steps};
}

bool intersect(const report::FlowSet& some, const report::FlowSet& others) {
    return std::ranges::any_of(some, [&](std::size_t flow) { return others.contains(flow); });
}

} // namespace

GraphView::GraphView(QWidget* parent) : QGraphicsView(parent), smallestFit_(readableZoom) {
    setScene(new QGraphicsScene(this));
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate);
    onThemeChange(this, [this] { scene()->setBackgroundBrush(colourOf(report::Ink::Background)); });
}

GraphView::~GraphView() {
    scene()->clear();
}

void GraphView::setGraph(report::FlowGraph graph) {
    const bool sameSize = graph.width == graph_.width && graph.height == graph_.height;
    scene()->clear();
    edges_.clear();
    nodes_.clear();
    current_ = nullptr;
    graph_ = std::move(graph);
    for (const report::GraphFrame& frame : graph_.frames) {
        scene()->addItem(new FrameItem(frame));
    }
    for (const report::GraphEdge& edge : graph_.edges) {
        scene()->addItem(edges_.emplace_back(new EdgeItem(edge)));
    }
    for (const report::GraphNode& node : graph_.nodes) {
        scene()->addItem(nodes_.emplace_back(new NodeItem(node)));
        nodes_.back()->setZValue(2);
    }
    if (!sameSize) {
        scene()->setSceneRect(0, 0, std::max(graph_.width, 1.0), std::max(graph_.height, 1.0));
        smallestFit_ = readableZoom;
        refit();
        horizontalScrollBar()->setValue(horizontalScrollBar()->minimum());
        verticalScrollBar()->setValue(verticalScrollBar()->minimum());
    }
}

std::vector<std::size_t> GraphView::setFlow(const report::RatedFlow& flow, std::optional<std::size_t> wanted) {
    constexpr std::size_t mostCards = 24;
    constexpr std::size_t fewestCards = 5;
    const std::size_t count = flow.flow.steps.size();
    for (std::size_t cards = std::min(count, mostCards);; --cards) {
        auto [folded, steps] = foldedTo(flow, cards, wanted.value_or(count - 1));
        for (const double scale : {1.0, 0.92, 0.84, readableZoom}) {
            report::FlowGraph graph = report::graphOfFlow(folded, (width() - space::m) / scale);
            if (graph.height * scale <= height() || (cards <= fewestCards && scale == readableZoom)) {
                setGraph(std::move(graph));
                return steps;
            }
        }
    }
}

void GraphView::highlight(const report::FlowSet& flows) {
    for (EdgeItem* item : edges_) {
        const bool chosen = intersect(item->edge().flows, flows);
        item->setOpacity(chosen || flows.empty() ? 1 : 0.14);
        item->setStressed(chosen);
        item->setZValue(chosen ? 1 : 0);
    }
    for (NodeItem* item : nodes_) {
        item->setOpacity(flows.empty() || intersect(item->node().flows, flows) ? 1 : 0.4);
    }
}

void GraphView::setCurrentNode(std::optional<std::size_t> node) {
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        nodes_[index]->setCurrent(index == node);
    }
    current_ = node && *node < nodes_.size() ? &graph_.nodes[*node] : nullptr;
    if (current_) {
        bringIntoView(current_->box);
    }
}

void GraphView::bringIntoView(const report::Box& box) {
    ensureVisible(box.x, box.y, box.width, box.height, space::xl, space::xl);
}

void GraphView::zoomBy(double factor) {
    smallestFit_.reset();
    const double scale = std::clamp(zoom() * factor, smallestZoom, largestZoom);
    setTransform(QTransform::fromScale(scale, scale));
}

void GraphView::fit() {
    smallestFit_ = smallestZoom;
    refit();
}

void GraphView::refit() {
    if (smallestFit_) {
        const QSizeF room = maximumViewportSize() - QSize(2, 2);
        const double whole = std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height());
        // What has to scroll up and down anyway can use the whole width.
        const double across = (room.width() - verticalScrollBar()->sizeHint().width()) / sceneRect().width();
        const double scale = std::clamp(whole < *smallestFit_ ? across : whole, *smallestFit_, 1.0);
        setTransform(QTransform::fromScale(scale, scale));
    }
}

void GraphView::addZoomButtons(QBoxLayout& bar) {
    const auto add = [&](const QString& iconName, const QString& text, const QString& name, auto action) {
        QToolButton* button = makeToolButton(iconName, text, objectName() + name);
        connect(button, &QToolButton::clicked, this, action);
        bar.addWidget(button);
    };
    add("zoom-out", tr("Zoom out (-)"), "ZoomOut", [this] { zoomBy(1 / zoomStep); });
    add("zoom-in", tr("Zoom in (+)"), "ZoomIn", [this] { zoomBy(zoomStep); });
    add("fit", tr("Fit the whole graph (0)"), "Fit", [this] { fit(); });
}

QImage GraphView::toImage() const {
    constexpr double longestSide = 8000;
    const QSizeF size = sceneRect().size();
    const double scale = std::min(2.0, longestSide / std::max(size.width(), size.height()));
    QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(colourOf(report::Ink::Background));
    QPainter painter(&image);
    painter.setRenderHints(renderHints());
    scene()->render(&painter);
    return image;
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    emit resized();
    refit();
}

void GraphView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    setTransformationAnchor(AnchorUnderMouse);
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0));
    setTransformationAnchor(AnchorViewCenter);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    // With Shift, the arrow keys pan.
    const bool pans = event->modifiers().testFlag(Qt::ShiftModifier) && event->text().isEmpty();
    switch (pans ? 0 : event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(zoomStep); break;
    case Qt::Key_Minus: zoomBy(1 / zoomStep); break;
    case Qt::Key_0: fit(); break;
    case Qt::Key_Left:
    case Qt::Key_Up: emit stepped(-1); break;
    case Qt::Key_Right:
    case Qt::Key_Down: emit stepped(1); break;
    case Qt::Key_Home: emit stepped(-toTheEnd); break;
    case Qt::Key_End: emit stepped(toTheEnd); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: emit activated(); break;
    case Qt::Key_Escape: emit backgroundClicked(); break;
    default: QGraphicsView::keyPressEvent(event);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pressed_ = event->pos();
    }
    QGraphicsView::mousePressEvent(event);
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    const auto pressed = std::exchange(pressed_, std::nullopt);
    if (pressed && (event->pos() - *pressed).manhattanLength() < QApplication::startDragDistance()) {
        clickAt(event->pos());
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        clickAt(event->pos());
        emit activated();
    }
}

void GraphView::clickAt(const QPoint& position) {
    const QGraphicsItem* item = itemAt(position);
    if (const auto node = std::ranges::find(nodes_, item); node != nodes_.end()) {
        emit nodeClicked(node - nodes_.begin());
    } else if (const auto edge = std::ranges::find(edges_, item); edge != edges_.end()) {
        emit edgeClicked(edge - edges_.begin());
    } else {
        emit backgroundClicked();
    }
}

} // namespace assayer::views
