#pragma once

#include <QFrame>
#include <QPointer>

class QLabel;
class QPushButton;

namespace assayer::views {

/// A bar that offers a tour of the window and then leads through it, outlining one part at a time.
class Tour : public QFrame {
    Q_OBJECT

public:
    Tour();

    void offer();
    /// An audit must be open.
    void begin();
    void end();

signals:
    void accepted();
    /// The user has seen it or skipped it.
    void dismissed();
    void pageWanted(const QString& page);
    void courseWanted();

private:
    void advance();

    QLabel* heading_;
    QLabel* text_;
    QPushButton* next_;
    QPushButton* skip_;
    QPointer<QWidget> outline_;
    std::optional<std::size_t> stop_;
};

} // namespace assayer::views
