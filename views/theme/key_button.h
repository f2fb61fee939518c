#pragma once

#include <QPushButton>

namespace assayer::views {

/// A button with its icon and text at the left, and at the right the key that does the same.
class KeyButton : public QPushButton {
public:
    KeyButton(QIcon picture, const QString& text, const QKeySequence& key);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    /// Whoever makes it checkable also sets its state.
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon picture_;
    QString key_;
};

} // namespace assayer::views
