#include "views/theme/outline.h"

#include "views/theme/theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QPainter>

namespace assayer::views {
namespace {

bool needsOutline(const QWidget* widget) {
    return qobject_cast<const QAbstractScrollArea*>(widget) && !widget->isWindow() &&
           !widget->inherits("QPlainTextEdit") && !widget->inherits("QTextEdit");
}

} // namespace

Outline::Outline(QWidget* target, int thickness) : QWidget(target), thickness_(thickness) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    target->installEventFilter(this);
    follow();
    show();
}

bool Outline::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        follow();
    }
    return false;
}

void Outline::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), colours().accent);
}

void Outline::follow() {
    setGeometry(parentWidget()->rect());
    setMask(QRegion(rect()) - rect().adjusted(thickness_, thickness_, -thickness_, -thickness_));
    raise();
}

FocusOutline::FocusOutline(QObject* parent) : QObject(parent) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        delete outline_;
        if (needsOutline(focused) && QApplication::mouseButtons() == Qt::NoButton &&
            focused->window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
            outline_ = new Outline(focused, 2);
        }
    });
}

} // namespace assayer::views
