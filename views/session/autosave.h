#pragma once

#include <QTimer>

#include <functional>

namespace assayer::views {

/// Saves what is typed in a widget after a short pause, and at once when the focus moves, the widget hides or the
/// program ends.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `save` says whether it worked. If not, the edit stays pending.
    Autosave(QWidget* widget, std::function<bool()> save);

    void edited();
    void flush();
    /// Forgets the pending edit.
    void discard();
    bool isPending() const { return pending_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<bool()> save_;
    QTimer timer_;
    bool pending_ = false;
};

} // namespace assayer::views
