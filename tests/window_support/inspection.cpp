#include "tests/window_support/inspection.h"

#include "views/theme/widgets.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

namespace assayer::test {

namespace {

QString describe(const QWidget& widget) {
    const QWidget* named = &widget;
    while (named->objectName().isEmpty() && named->parentWidget()) {
        named = named->parentWidget();
    }
    return QString("%1 in %2 \"%3\"")
        .arg(widget.metaObject()->className(), named->objectName(), widget.property("text").toString().left(60));
}

QWidgetList visibleIn(const QWidget& window) {
    QWidgetList widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    return widgets;
}

bool hasName(QWidget& widget) {
    const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(&widget);
    // On Unix, a combo box gives its current entry for a name.
    return !widget.accessibleName().isEmpty() || widget.inherits("QTabBar") ||
           (!widget.inherits("QComboBox") && spoken && !spoken->text(QAccessible::Name).trimmed().isEmpty());
}

bool isClipped(const QWidget& widget) {
    if (widget.inherits("assayer::views::ElidedLabel") || widget.property("elided").toBool()) {
        return false;
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->wordWrap()) {
        return !label->text().isEmpty() && label->height() < label->heightForWidth(label->width());
    }
    if (widget.inherits("assayer::views::TextBox")) {
        return static_cast<const QAbstractScrollArea&>(widget).verticalScrollBar()->maximum() > 0;
    }
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget)) {
        return area->widget()->width() > area->viewport()->width();
    }
    const bool hasText = widget.inherits("QLabel") || widget.inherits("QPushButton") || widget.inherits("QCheckBox") ||
                         widget.inherits("QComboBox") || widget.inherits("assayer::views::BadgeLabel") ||
                         (widget.inherits("QTabBar") && widget.objectName() != "editorTabs");
    return hasText &&
           (widget.width() < widget.sizeHint().width() || widget.height() < widget.minimumSizeHint().height());
}

} // namespace

QStringList keyboardFaultsOf(QWidget& window) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        return {"the window did not become active"};
    }
    const auto pressTab = [&window] {
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
        QCoreApplication::processEvents();
        return window.focusWidget();
    };
    QStringList faults;
    QList<QPointer<QWidget>> reached;
    for (QPointer<QWidget> widget = pressTab(); widget && !reached.contains(widget);) {
        reached << widget;
        const QImage focused = widget->grab().toImage();
        QWidget* next = pressTab();
        if (widget && !hasName(*widget)) {
            faults << "no name: " + describe(*widget);
        }
        if (widget && next != widget && widget->grab().toImage() == focused) {
            faults << "no visible focus: " + describe(*widget);
        }
        widget = next;
    }
    for (QWidget* widget : visibleIn(window)) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isEnabled() && !widget->focusProxy() &&
            !reached.contains(widget)) {
            faults << "not reached by Tab: " + describe(*widget);
        }
    }
    return faults;
}

QStringList clippedTextsOf(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : visibleIn(window)) {
        if (isClipped(*widget)) {
            faults << "clipped: " + describe(*widget);
        }
    }
    return faults;
}

} // namespace assayer::test
