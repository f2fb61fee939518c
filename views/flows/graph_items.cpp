#include "views/flows/graph_items.h"

#include "views/theme/theme.h"
#include "views/theme/words.h"

#include <QCursor>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace assayer::views {
namespace {

using report::Ink;

constexpr double hitWidth = 10;
constexpr double smallestReadableScale = 0.25;

QRectF rectOf(const report::Box& box) {
    return {box.x, box.y, box.width, box.height};
}

QPointF pointOf(const report::Point& point) {
    return {point.x, point.y};
}

QPen penOf(const QColor& colour, double width, bool broken) {
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    if (broken) {
        pen.setDashPattern({5 / width, 4 / width});
    }
    return pen;
}

void paintLabel(QPainter& painter, const report::Label& label, const report::Box& parent) {
    QFont font = label.font.mono ? codeFont() : smallFont();
    font.setPixelSize(label.font.size);
    font.setBold(label.font.bold);
    // Hinted glyphs change their width with the zoom.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    painter.setFont(font);
    painter.setPen(colourOf(label.ink));
    const QRectF area = rectOf(label.box).translated(parent.x, parent.y);
    const QString text = QFontMetricsF(font).elidedText(toQString(label.text), Qt::ElideMiddle, area.width() + 6);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextDontClip | (label.alignRight ? Qt::AlignRight : Qt::AlignLeft),
                     text);
}

bool isHovered(const QStyleOptionGraphicsItem& option) {
    return option.state.testFlag(QStyle::State_MouseOver);
}

void makeClickable(QGraphicsItem& item, const std::string& description) {
    item.setAcceptHoverEvents(true);
    item.setCursor(Qt::PointingHandCursor);
    if (!description.empty()) {
        item.setToolTip(plainTip(toQString(description)));
    }
}

} // namespace

QColor colourOf(Ink ink) {
    const Colours& theme = colours();
    switch (ink) {
    case Ink::Background:
    case Ink::Card: return theme.surface;
    case Ink::Frame: return theme.window;
    case Ink::Border:
    case Ink::Line: return theme.outline;
    case Ink::Muted: return theme.muted;
    case Ink::Text: return theme.text;
    case Ink::Accent: return theme.accent;
    case Ink::Medium: return colourOf(Severity::Medium);
    case Ink::High: return colourOf(Severity::High);
    case Ink::Critical: return colourOf(Severity::Critical);
    }
    return theme.text;
}

QRectF FrameItem::boundingRect() const {
    return rectOf(frame_.box).adjusted(-1, -1, 1, 1);
}

void FrameItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    painter->setPen(colours().border);
    painter->setBrush(colourOf(Ink::Frame));
    painter->drawRoundedRect(rectOf(frame_.box), report::graphCornerRadius, report::graphCornerRadius);
    paintLabel(*painter, frame_.title, frame_.box);
}

EdgeItem::EdgeItem(const report::GraphEdge& edge) : edge_(edge), path_(pointOf(edge.curve.front())) {
    for (std::size_t index = 1; index + 2 < edge.curve.size(); index += 3) {
        path_.cubicTo(pointOf(edge.curve[index]), pointOf(edge.curve[index + 1]), pointOf(edge.curve[index + 2]));
    }
    bounds_ = path_.controlPointRect().adjusted(-hitWidth, -hitWidth, hitWidth, hitWidth);
    makeClickable(*this, edge.description);
}

void EdgeItem::setStressed(bool stressed) {
    stressed_ = stressed;
    update();
}

QPainterPath EdgeItem::shape() const {
    return QPainterPathStroker(QPen(Qt::black, hitWidth)).createStroke(path_);
}

void EdgeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    const bool stressed = stressed_ || isHovered(*option);
    const QColor colour = colourOf(stressed && edge_.ink == Ink::Line ? Ink::Text : edge_.ink);
    const auto head = edge_.arrowHead();
    QPainterPath line = path_;
    // The line stops inside the head, which would otherwise have a blunt tip.
    const QPointF inside = pointOf(head[0]) / 2 + (pointOf(head[1]) + pointOf(head[2])) / 4;
    line.setElementPositionAt(line.elementCount() - 1, inside.x(), inside.y());
    // However far the view is zoomed out, a line stays visible.
    const double thinnest = 0.8 / QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    painter->strokePath(line, penOf(colour, std::max(edge_.width + (stressed ? 0.8 : 0), thinnest), edge_.overrides));
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    painter->drawPolygon(QPolygonF({pointOf(head[0]), pointOf(head[1]), pointOf(head[2])}));
}

NodeItem::NodeItem(const report::GraphNode& node) : node_(node) {
    makeClickable(*this, node.description);
}

void NodeItem::setCurrent(bool current) {
    current_ = current;
    update();
}

QRectF NodeItem::boundingRect() const {
    return rectOf(node_.box).adjusted(-2, -2, 2, 2);
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    const bool coloured = node_.ink >= Ink::Accent;
    QColor outline = colourOf(current_ && !coloured ? Ink::Accent : node_.ink);
    QColor fill = coloured ? tint(outline) : colourOf(Ink::Card);
    if (current_) {
        fill = coloured ? fill : colours().selection;
    } else if (!isHovered(*option) && !node_.unresolved) {
        outline.setAlphaF(0.6F);
    }
    painter->setPen(penOf(outline, current_ ? 2.4 : 1.1, node_.unresolved));
    painter->setBrush(fill);
    painter->drawRoundedRect(rectOf(node_.box), report::graphCornerRadius, report::graphCornerRadius);
    if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) >= smallestReadableScale) {
        for (const report::Label& label : node_.labels) {
            paintLabel(*painter, label, node_.box);
        }
    }
}

} // namespace assayer::views
