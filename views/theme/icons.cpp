#include "views/theme/icons.h"

#include "views/theme/words.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace assayer::views {
namespace {

constexpr int badgeIconSize = 13;
constexpr int badgePadding = 6;

/// Asks for its colour each time that it is drawn.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, std::function<QColor()> colour) : name_(std::move(name)), colour_(std::move(colour)) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, colour_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        const qreal scale = painter->device()->devicePixelRatioF() * std::max(1.0, painter->worldTransform().m11());
        painter->drawPixmap(area, pixmap(area.size() * scale, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const QString colour = (mode == QIcon::Disabled ? colours().outline : colour_()).name();
        const QString key = QStringLiteral("icon %1 %2 %3 %4").arg(name_, colour).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn) && !size.isEmpty()) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QFile file(QStringLiteral(":/icons/%1.svg").arg(name_));
            if (file.open(QIODevice::ReadOnly)) {
                QSvgRenderer renderer(file.readAll().replace("currentColor", colour.toLatin1()));
                renderer.setAspectRatioMode(Qt::KeepAspectRatio);
                QPainter painter(&drawn);
                renderer.render(&painter);
            }
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString name_;
    std::function<QColor()> colour_;
};

template <typename Value>
QIcon iconIn(const QString& name, Value value) {
    return QIcon(new TintedIcon(name, [value] { return colourOf(value); }));
}

QFont badgeFont() {
    QFont font = smallFont();
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

QIcon icon(const QString& name, QColor Colours::* colour) {
    return QIcon(new TintedIcon(name, [colour] { return colours().*colour; }));
}

QIcon icon(const QString& name, const QColor& colour) {
    return QIcon(new TintedIcon(name, [colour] { return colour; }));
}

QIcon iconOf(Severity severity) {
    return iconIn("severity-" + toQString(nameOf(severity)), severity);
}

QIcon iconOf(DecisionState state) {
    return iconIn("state-" + toQString(nameOf(state)), state);
}

QIcon iconOf(Outcome outcome) {
    constexpr std::array names{"state-expected", "warning", "severity-critical"};
    return iconIn(names.at(static_cast<std::size_t>(outcome)), outcome);
}

Badge Badge::of(Severity severity) {
    return {wordFor(severity), colourOf(severity), iconOf(severity)};
}

Badge Badge::of(DecisionState state) {
    return {wordFor(state), colourOf(state), iconOf(state)};
}

Badge Badge::of(Outcome outcome) {
    return {wordFor(outcome), colourOf(outcome), iconOf(outcome)};
}

QSize Badge::size() const {
    const QFontMetrics metrics(badgeFont());
    return {metrics.horizontalAdvance(text) + (2 * badgePadding) + (icon.isNull() ? 0 : badgeIconSize + 3),
            metrics.height() + space::xs};
}

int Badge::paint(QPainter& painter, const QRect& area) const {
    const QSize extent = size();
    QRect box(QPoint(area.left(), area.top() + ((area.height() - extent.height()) / 2)), extent);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint(colour));
    painter.drawRoundedRect(box, space::xs, space::xs);
    box.adjust(badgePadding, 0, 0, 0);
    if (!icon.isNull()) {
        icon.paint(&painter, QRect(box.left() - 1, box.top() + ((box.height() - badgeIconSize) / 2), badgeIconSize,
                                   badgeIconSize));
        box.adjust(badgeIconSize + 3, 0, 0, 0);
    }
    painter.setFont(badgeFont());
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignLeft | Qt::AlignVCenter, text);
    painter.restore();
    return extent.width();
}

} // namespace assayer::views
