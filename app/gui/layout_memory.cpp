#include "app/gui/layout_memory.h"

#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace assayer::gui {

namespace {

constexpr auto windowKey = "layout/window";

QList<QSplitter*> splittersOf(const QWidget& window) {
    return window.findChildren<QSplitter*>(QRegularExpression("(Page|Panes)$"));
}

} // namespace

void saveLayout(const QWidget& window, QSettings& settings) {
    settings.setValue(windowKey, window.saveGeometry());
    for (const QSplitter* splitter : splittersOf(window)) {
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    }
}

void restoreLayout(QWidget& window, const QSettings& settings) {
    // The frame has no size until the window is shown.
    constexpr QSize frame(8, 40);
    window.resize(QSize(1440, 860).boundedTo(window.screen()->availableSize() - frame));
    window.restoreGeometry(settings.value(windowKey).toByteArray());
    for (QSplitter* splitter : splittersOf(window)) {
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
    }
}

} // namespace assayer::gui
