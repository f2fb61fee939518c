#include "views/theme/focus_order.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace assayer::views {

namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        if (QWidget* widget = layout.itemAt(index)->widget()) {
            widgets << widget;
        } else if (const QLayout* inner = layout.itemAt(index)->layout()) {
            addLaidOut(*inner, widgets);
        }
    }
}

QWidgetList childrenOf(const QWidget& parent) {
    QWidgetList children;
    if (parent.layout() && !parent.inherits("QMainWindow")) {
        addLaidOut(*parent.layout(), children);
    } else {
        children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        std::ranges::stable_sort(children, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    }
    return children;
}

/// The widget that has the focus is among them, even where Tab would pass it by.
void addStops(const QWidget& parent, QWidgetList& stops) {
    for (QWidget* child : childrenOf(parent)) {
        if (child->isVisible() && child->isEnabled() && !child->isWindow()) {
            if (!child->focusProxy() && (child->hasFocus() || (child->focusPolicy() & Qt::TabFocus) != 0)) {
                stops << child;
            }
            addStops(*child, stops);
        }
    }
}

} // namespace

bool moveFocus(QWidget& window, bool forward) {
    QWidgetList stops;
    addStops(window, stops);
    if (stops.empty()) {
        return false;
    }
    if (!forward) {
        std::ranges::reverse(stops);
    }
    stops[(stops.indexOf(window.focusWidget()) + 1) % stops.size()]->setFocus(forward ? Qt::TabFocusReason
                                                                                      : Qt::BacktabFocusReason);
    return true;
}

} // namespace assayer::views
