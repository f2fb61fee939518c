#pragma once

#include "core/model/severity.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;

namespace assayer::views {

class ElidedLabel;
class Trainer;

/// Across the window while a lesson is open: its brief, its hints and the way to finish it.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    explicit LessonBar(Trainer& trainer);

    /// Offers the outcomes, or says what is left to do.
    void askForOutcome();

signals:
    void courseWanted();

private:
    QString heading() const;
    /// Says what the trainee must do before finishing. False where there is nothing.
    bool saysWorkLeft();
    void finish(Outcome outcome);
    /// Signing is how real work ends, so it ends a lesson too.
    void followSignature();
    void showLesson();
    void showBrief();
    void showHint();
    void say(const QString& heading, const QString& text);

    Trainer& trainer_;
    ElidedLabel* heading_;
    QLabel* text_;
    QPushButton* brief_;
    QPushButton* hint_;
    QPushButton* finish_;
    QMenu* outcomes_;
    std::size_t hintsGiven_ = 0;
};

} // namespace assayer::views
