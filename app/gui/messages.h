#pragma once

#include "views/session/opener.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QProgressBar;

namespace assayer::views {
class ElidedLabel;
}

namespace assayer::gui {

/// A failure or a question across the top of the window. It never takes the keyboard away from the work.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    void fail(const QString& message);
    void ask(const QString& question, const std::vector<views::Choice>& choices);

private:
    void present(bool failure, const QString& text, const std::vector<views::Choice>& choices);

    QLabel* icon_;
    QLabel* text_;
    QHBoxLayout* choices_;
};

/// A job under way, for the status bar.
class JobIndicator : public QWidget {
    Q_OBJECT

public:
    JobIndicator(const QString& text, std::function<void()> cancel);

    /// A count of 0 only shows that it is busy.
    void setProgress(const QString& text, int number, int count);

private:
    views::ElidedLabel* text_;
    QProgressBar* bar_;
};

} // namespace assayer::gui
