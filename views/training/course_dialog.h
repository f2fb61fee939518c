#pragma once

#include "core/training/lesson.h"
#include "views/session/background.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace assayer::views {

class RowList;
class Trainer;
struct Row;

/// The lessons, the drills, the final test and the team's own lessons, with the trainee's progress. It deletes itself
/// when it is closed.
class CourseDialog : public QDialog {
    Q_OBJECT

public:
    CourseDialog(Trainer& trainer, QWidget* parent);

signals:
    void exportWanted();
    void teamFolderWanted();

private:
    struct Entry {
        training::LessonKind kind = training::LessonKind::Course;
        std::size_t index = 0; ///< In the course, or in `team_`.
    };

    QLayout* makeButtons();
    void readTeamLessons();
    /// Null for the drill and the test, which are made as they start.
    const training::Lesson* lessonOf(Entry entry) const;
    Row rowOf(Entry entry) const;
    void showProgress();
    void showEntry(std::size_t row);
    void startEntry();

    Trainer& trainer_;
    std::vector<training::TeamLesson> team_;
    std::vector<Entry> entries_;
    RowList* lessons_;
    QLabel* progress_;
    QLabel* title_;
    QLabel* summary_;
    QLabel* brief_;
    QLabel* credit_;
    QLineEdit* seed_;
    QPushButton* remove_;
    QPushButton* start_;
    QPushButton* afresh_;
    std::size_t current_ = 0;
    LatestTask reading_;
};

} // namespace assayer::views
