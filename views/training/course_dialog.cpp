#include "views/training/course_dialog.h"

#include "views/theme/form_dialog.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/training/grade_widgets.h"
#include "views/training/trainer.h"

#include <QFormLayout>
#include <QPushButton>

namespace assayer::views {

CourseDialog::CourseDialog(Trainer& trainer, QWidget* parent)
    : QDialog(parent), trainer_(trainer), lessons_(named(new RowList(1), "courseLessons", tr("Lessons"))),
      progress_(makeLabel({}, TextRole::Muted)), title_(makeParagraph({}, TextRole::Title)),
      summary_(makeParagraph({}, TextRole::Strong)), brief_(makeParagraph()),
      start_(makeButton({}, "startLesson", ButtonRole::Primary)),
      afresh_(makeButton(tr("Start afresh"), "startLessonAfresh")) {
    named(this, "courseDialog", tr("The course"));
    setWindowTitle(tr("The course"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(820, 500);
    start_->setDefault(true);
    QPushButton* close = makeButton(tr("Close"), "closeCourse");
    QPushButton* reset = makeButton(tr("Reset progress…"), "resetProgress", ButtonRole::Link);

    QFrame* list = makeFrame(FrameRole::Card);
    makeColumn(list, space::xs)->addWidget(lessons_);
    QVBoxLayout* words = makeColumn(nullptr, 0, space::s);
    for (QLabel* label : {title_, summary_, brief_}) {
        words->addWidget(label);
    }
    words->addStretch();
    words->addWidget(makeParagraph(tr("You decide first, and then see the reference. Your first decision counts. Every "
                                      "bundle here is made up and harmless.") +
                                       ' ' + creditOf({}),
                                   TextRole::Small));
    QHBoxLayout* sides = makeRow(nullptr, 0, space::xl);
    sides->addWidget(list, 4);
    sides->addLayout(words, 5);
    QHBoxLayout* buttons = makeRow(nullptr, 0, space::s);
    buttons->addWidget(progress_);
    buttons->addWidget(reset);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(afresh_);
    buttons->addWidget(start_);
    QVBoxLayout* column = makeColumn(this, space::l, space::m);
    column->addLayout(sides, 1);
    column->addLayout(buttons);

    connect(lessons_, &RowList::picked, this, &CourseDialog::showLesson);
    connect(lessons_, &RowList::activated, this, &QDialog::accept);
    connect(start_, &QPushButton::clicked, this, &QDialog::accept);
    connect(afresh_, &QPushButton::clicked, this, [this] {
        trainer_.forget(trainer_.course().at(current_));
        accept();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { trainer_.start(trainer_.course().at(current_)); });
    connect(&trainer, &Trainer::progressChanged, this, &CourseDialog::showProgress);
    connect(reset, &QPushButton::clicked, this, [this] {
        auto* question = new FormDialog(this, "resetQuestion", tr("Reset progress"), tr("Reset"));
        question->form().addRow(makeParagraph(tr("Your results of all lessons will be forgotten.")));
        question->onAccept([this] { trainer_.resetProgress(); });
        question->open();
    });
    showProgress();
    lessons_->setFocus();
}

void CourseDialog::showProgress() {
    const auto& course = trainer_.course();
    const training::Progress progress = trainer_.progress();
    std::vector<bool> begun;
    std::ranges::transform(course, std::back_inserter(begun),
                           [this](const training::Lesson& lesson) { return trainer_.isUnfinished(lesson); });
    lessons_->setRows(course.size(), [&course, progress, begun](std::size_t index) {
        const auto best = progress.find(course[index].id);
        const bool taken = best != progress.end();
        return Row{.icon = !taken                ? iconOf(DecisionState::Unreviewed)
                           : best->second == 100 ? icon("check", &Colours::good)
                                                 : icon("refresh", &Colours::warning),
                   .title = tr("%1. %2").arg(index + 1).arg(shown(course[index].title)),
                   .trailing = begun[index] ? tr("Begun")
                               : taken      ? tr("%1%").arg(best->second)
                                            : QString()};
    });
    const auto taken =
        std::ranges::count_if(course, [&](const training::Lesson& lesson) { return progress.contains(lesson.id); });
    progress_->setText(tr("%1 of %2 lessons taken").arg(taken).arg(course.size()));
    const training::Lesson* next = training::nextLesson(course, progress);
    const auto unfinished = std::ranges::find(begun, true);
    showLesson(unfinished != begun.end() ? unfinished - begun.begin() : next ? next - course.data() : 0);
    lessons_->setCurrentRow(static_cast<int>(current_));
}

void CourseDialog::showLesson(std::size_t index) {
    current_ = index;
    const training::Lesson& lesson = trainer_.course().at(index);
    title_->setText(shown(lesson.title));
    summary_->setText(shown(lesson.summary));
    brief_->setText(shown(lesson.brief));
    const bool begun = trainer_.isUnfinished(lesson);
    start_->setText(begun ? tr("Continue the lesson") : tr("Start the lesson"));
    afresh_->setVisible(begun);
}

} // namespace assayer::views
