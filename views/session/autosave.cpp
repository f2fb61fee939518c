#include "views/session/autosave.h"

#include <QApplication>
#include <QWidget>

namespace assayer::views {

Autosave::Autosave(QWidget* widget, std::function<bool()> save) : QObject(widget), save_(std::move(save)) {
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::milliseconds(1200));
    widget->installEventFilter(this);
    connect(&timer_, &QTimer::timeout, this, &Autosave::flush);
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (timer_.isActive()) {
            flush();
        }
    });
    connect(qApp, &QApplication::aboutToQuit, this, &Autosave::flush);
}

void Autosave::edited() {
    pending_ = true;
    timer_.start();
}

void Autosave::flush() {
    timer_.stop();
    if (std::exchange(pending_, false)) {
        pending_ = !save_();
    }
}

void Autosave::discard() {
    timer_.stop();
    pending_ = false;
}

bool Autosave::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Hide && timer_.isActive()) {
        flush();
    }
    return false;
}

} // namespace assayer::views
