#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace assayer::views {

class BadgeLabel;
class ElidedLabel;
class Trainer;

/// Across the window while a lesson is open: its brief, its hints, and the reference for the latest decision.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    explicit LessonBar(Trainer& trainer);

signals:
    void courseWanted();

private:
    void showLesson();
    void showBrief();
    void showHint();
    void say(const QString& heading, const QString& text);

    Trainer& trainer_;
    ElidedLabel* heading_;
    BadgeLabel* verdict_;
    QLabel* text_;
    QPushButton* brief_;
    QPushButton* hint_;
    QPushButton* finish_;
    std::size_t hintsGiven_ = 0;
};

} // namespace assayer::views
