#include "views/training/course_dialog.h"

#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "views/theme/form_dialog.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/training/grade_widgets.h"
#include "views/training/trainer.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace assayer::views {

using training::LessonKind;

CourseDialog::CourseDialog(Trainer& trainer, QWidget* parent)
    : QDialog(parent), trainer_(trainer), lessons_(named(new RowList(1), "courseLessons", tr("Lessons"))),
      progress_(makeLabel({}, TextRole::Muted)), title_(makeParagraph({}, TextRole::Title)),
      summary_(makeParagraph({}, TextRole::Strong)), brief_(makeParagraph()),
      credit_(makeParagraph({}, TextRole::Small)), seed_(named(new QLineEdit, "drillSeed", tr("The drill's number"))),
      remove_(makeButton({}, "removeTeamLesson", ButtonRole::Link)),
      start_(makeButton({}, "startLesson", ButtonRole::Primary)),
      afresh_(makeButton(tr("Start afresh"), "startLessonAfresh")) {
    named(this, "courseDialog", tr("The course"));
    setWindowTitle(tr("The course"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(880, 600);
    seed_->setPlaceholderText(tr("A drill's number, to take the same one as a colleague"));
    seed_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}"), seed_));

    QFrame* list = makeFrame(FrameRole::Card);
    makeColumn(list, space::xs)->addWidget(lessons_);
    QVBoxLayout* words = makeColumn(nullptr, 0, space::s);
    for (QWidget* widget : std::initializer_list<QWidget*>{title_, summary_, brief_, seed_}) {
        words->addWidget(widget);
    }
    words->addWidget(remove_, 0, Qt::AlignLeft);
    words->addStretch();
    words->addWidget(credit_);
    QHBoxLayout* sides = makeRow(nullptr, 0, space::xl);
    sides->addWidget(list, 4);
    sides->addLayout(words, 5);
    QVBoxLayout* column = makeColumn(this, space::l, space::m);
    column->addLayout(sides, 1);
    column->addLayout(makeButtons());
    start_->setDefault(true);

    connect(lessons_, &RowList::picked, this, &CourseDialog::showEntry);
    connect(lessons_, &RowList::activated, start_, &QPushButton::click);
    connect(start_, &QPushButton::clicked, this, &QDialog::accept);
    connect(afresh_, &QPushButton::clicked, this, [this] {
        trainer_.forget(*lessonOf(entries_[current_]));
        accept();
    });
    connect(remove_, &QPushButton::clicked, this,
            [this] { trainer_.removeTeamSource(toQString(team_[entries_[current_].index].source.native())); });
    connect(this, &QDialog::accepted, this, &CourseDialog::startEntry);
    connect(&trainer, &Trainer::progressChanged, this, &CourseDialog::showProgress);
    connect(&trainer, &Trainer::teamSourcesChanged, this, &CourseDialog::readTeamLessons);

    const auto& course = trainer.course();
    const training::Progress progress = trainer.progress();
    auto first = std::ranges::find_if(course, [&](const auto& lesson) { return trainer.isUnfinished(lesson); });
    if (first == course.end()) {
        first = std::ranges::find_if(course, [&](const auto& lesson) { return !progress.contains(lesson.id); });
    }
    current_ = first - course.begin();
    showProgress();
    readTeamLessons();
    lessons_->setFocus();
}

QLayout* CourseDialog::makeButtons() {
    QPushButton* team = makeButton(tr("Add your team's lessons…"), "addTeamLessons", ButtonRole::Link);
    QPushButton* results = makeButton(tr("Export my results…"), "exportCourseResults", ButtonRole::Link);
    QPushButton* reset = makeButton(tr("Reset progress…"), "resetProgress", ButtonRole::Link);
    QPushButton* close = makeButton(tr("Close"), "closeCourse");
    connect(team, &QPushButton::clicked, this, &CourseDialog::teamFolderWanted);
    connect(results, &QPushButton::clicked, this, &CourseDialog::exportWanted);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(reset, &QPushButton::clicked, this, [this] {
        auto* question = new FormDialog(this, "resetQuestion", tr("Reset progress"), tr("Reset"));
        question->form().addRow(makeParagraph(tr("Your results of all lessons will be forgotten.")));
        question->onAccept([this] { trainer_.resetProgress(); });
        question->open();
    });
    QHBoxLayout* links = makeRow(nullptr, 0, space::m);
    for (QPushButton* link : {team, results, reset}) {
        links->addWidget(link);
    }
    links->addStretch();
    QHBoxLayout* buttons = makeRow(nullptr, 0, space::s);
    buttons->addWidget(progress_, 1);
    for (QPushButton* button : {close, afresh_, start_}) {
        buttons->addWidget(button);
    }
    QVBoxLayout* both = makeColumn(nullptr, 0, space::xs);
    both->addLayout(links);
    both->addLayout(buttons);
    return both;
}

void CourseDialog::readTeamLessons() {
    reading_ = Task::start(
        this, [sources = trainer_.teamSources()] { return training::readTeamLessons(sources); },
        [this](std::vector<training::TeamLesson> lessons) {
            team_ = std::move(lessons);
            showProgress();
        });
}

const training::Lesson* CourseDialog::lessonOf(Entry entry) const {
    if (entry.kind == LessonKind::Team) {
        return &team_[entry.index].lesson;
    }
    return entry.kind == LessonKind::Course ? &trainer_.course()[entry.index] : nullptr;
}

Row CourseDialog::rowOf(Entry entry) const {
    if (entry.kind == LessonKind::Drill) {
        return {.icon = icon("refresh"), .title = tr("Drills"), .strong = true};
    }
    if (entry.kind == LessonKind::Test) {
        const std::vector<training::Record> parts = trainer_.testRecords();
        Row row{.icon = icon("flag"), .title = tr("Final test"), .strong = true};
        if (!parts.empty()) {
            row.trailing =
                parts.size() < training::testParts ? tr("Begun") : tr("%1%").arg(training::meanPercent(parts));
        }
        return row;
    }
    const training::Lesson& lesson = *lessonOf(entry);
    const bool ours = entry.kind == LessonKind::Course;
    Row row{.icon = ours ? iconOf(DecisionState::Unreviewed) : icon("people"),
            .title = ours ? tr("%1. %2").arg(entry.index + 1).arg(shownText(lesson.title)) : shown(lesson.title)};
    if (!ours && !team_[entry.index].problem.empty()) {
        row.icon = icon("warning", &Colours::warning);
        return row;
    }
    const training::Progress progress = trainer_.progress();
    if (const auto best = progress.find(lesson.id); best != progress.end()) {
        row.icon = best->second == 100 ? icon("check", &Colours::good) : icon("refresh", &Colours::warning);
        row.trailing = tr("%1%").arg(best->second);
    }
    if (trainer_.isUnfinished(lesson)) {
        row.trailing = tr("Begun");
    }
    return row;
}

void CourseDialog::showProgress() {
    const auto& course = trainer_.course();
    entries_.clear();
    for (std::size_t index = 0; index < course.size(); ++index) {
        entries_.push_back({LessonKind::Course, index});
    }
    entries_.push_back({LessonKind::Drill});
    entries_.push_back({LessonKind::Test});
    for (std::size_t index = 0; index < team_.size(); ++index) {
        entries_.push_back({LessonKind::Team, index});
    }
    std::vector<Row> rows;
    std::ranges::transform(entries_, std::back_inserter(rows), [this](Entry entry) { return rowOf(entry); });
    lessons_->setRows(rows.size(), [rows](std::size_t row) { return rows[row]; });
    const training::Progress progress = trainer_.progress();
    const auto taken =
        std::ranges::count_if(course, [&](const training::Lesson& lesson) { return progress.contains(lesson.id); });
    progress_->setText(tr("%1 of %2 lessons taken").arg(taken).arg(course.size()));
    showEntry(std::min(current_, entries_.size() - 1));
    lessons_->setCurrentRow(static_cast<int>(current_));
}

void CourseDialog::showEntry(std::size_t row) {
    current_ = row;
    const Entry entry = entries_[row];
    const auto say = [this](const QString& title, const QString& summary, const QString& brief, const QString& start) {
        title_->setText(title);
        summary_->setText(summary);
        brief_->setText(breakable(brief));
        start_->setText(start);
    };
    const training::Lesson* lesson = lessonOf(entry);
    const training::TeamLesson* team = entry.kind == LessonKind::Team ? &team_[entry.index] : nullptr;
    const bool broken = team && !team->problem.empty();
    const bool begun = lesson && !broken && trainer_.isUnfinished(*lesson);
    if (lesson) {
        say(shownText(lesson->title), shownText(lesson->summary),
            shown(broken ? team->problem : oneLine(translated(lesson->brief), 900)),
            begun ? tr("Continue the lesson") : tr("Start the lesson"));
    } else if (entry.kind == LessonKind::Drill) {
        say(tr("Drills"), tr("A new skill each time, honest or not."),
            tr("Each is put together from an honest skill, and may get a harmful passage or a harmless one that looks "
               "like it. Drills come back to the kinds that you miss."),
            tr("Start a drill"));
    } else {
        say(tr("Final test"), tr("%1 new skills, with no hints.").arg(training::testParts),
            tr("You see the reference only after the last one, so you may change a decision until you finish its "
               "skill. You can leave the test and go on later."),
            tr("Take the test"));
    }
    if (team) {
        credit_->setText(broken ? QString() : creditOf(*lesson));
        remove_->setText(team->source.extension() == ".lesson" ? tr("Take it off this list")
                                                               : tr("Take its folder off this list"));
    } else {
        credit_->setText(paragraphOf(
            {tr("You decide first, and then see the reference. Every bundle here is made up, and nothing in "
                "it is run."),
             creditOf({})}));
    }
    seed_->setVisible(entry.kind == LessonKind::Drill);
    remove_->setVisible(team != nullptr);
    start_->setEnabled(!broken);
    afresh_->setVisible(begun);
}

void CourseDialog::startEntry() {
    const Entry entry = entries_[current_];
    if (const training::Lesson* lesson = lessonOf(entry)) {
        trainer_.start(*lesson);
    } else if (entry.kind == LessonKind::Drill) {
        trainer_.startDrill(seed_->text().isEmpty() ? std::nullopt : std::optional(seed_->text().toUInt()));
    } else {
        trainer_.startTest();
    }
}

} // namespace assayer::views
