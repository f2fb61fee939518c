#pragma once

#include <QDialog>

class QLabel;
class QPushButton;

namespace assayer::views {

class RowList;
class Trainer;

/// The lessons with the trainee's progress. It deletes itself when it is closed.
class CourseDialog : public QDialog {
    Q_OBJECT

public:
    CourseDialog(Trainer& trainer, QWidget* parent);

private:
    void showProgress();
    void showLesson(std::size_t index);

    Trainer& trainer_;
    RowList* lessons_;
    QLabel* progress_;
    QLabel* title_;
    QLabel* summary_;
    QLabel* brief_;
    QPushButton* start_;
    QPushButton* afresh_;
    std::size_t current_ = 0;
};

} // namespace assayer::views
