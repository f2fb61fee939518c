#include "views/theme/key_button.h"

#include "views/theme/theme.h"

#include <QPainter>
#include <QStyleOptionButton>

namespace assayer::views {

KeyButton::KeyButton(QIcon picture, const QString& text, const QKeySequence& key)
    : QPushButton(text), picture_(std::move(picture)), key_(key.toString(QKeySequence::NativeText)) {
    setFocusPolicy(Qt::TabFocus);
}

QSize KeyButton::sizeHint() const {
    return QPushButton::sizeHint() + QSize(space::l + space::xs + QFontMetrics(smallFont()).horizontalAdvance(key_), 0);
}

void KeyButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text.clear();
    style()->drawControl(QStyle::CE_PushButton, &option, &painter, this);
    const QRect inner = rect().adjusted(space::s, 0, -space::s, 0);
    picture_.paint(&painter, QRect(inner.left(), (height() - space::icon) / 2, space::icon, space::icon),
                   Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
    painter.setPen(isEnabled() ? colours().text : colours().outline);
    painter.drawText(inner.adjusted(space::icon + 6, 0, 0, 0), Qt::AlignVCenter, text());
    painter.setPen(colours().muted);
    painter.setFont(smallFont());
    painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight, key_);
}

} // namespace assayer::views
