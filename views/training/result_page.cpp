#include "views/training/result_page.h"

#include "views/session/links.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/training/grade_widgets.h"
#include "views/training/trainer.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

#include <ranges>

namespace assayer::views {

using training::Grade;
using training::Verdict;

namespace {

QString mistakesIn(const training::Result& result) {
    return ResultPage::tr("Missed threats: %1. False alarms: %2.")
        .arg(result.count(Verdict::MissedThreat))
        .arg(result.count(Verdict::FalseAlarm));
}

QString outcomeIn(const training::Result& result) {
    return result.outcomeRight() ? ResultPage::tr("Your outcome, %1, is right.").arg(wordFor(result.reference))
                                 : ResultPage::tr("Your outcome is %1, and the reference is %2.")
                                       .arg(wordFor(result.outcome.value_or(Outcome::Pass)), wordFor(result.reference));
}

} // namespace

ResultPage::ResultPage(Trainer& trainer) : trainer_(trainer) {
    named(this, "lessonResult", tr("The lesson's result"));
    auto* content = new QWidget;

    column_ = makeColumn(content, space::l, space::s);
    makeColumn(this)->addWidget(makeScrollPage(content, accessibleName(), 1100));
    connect(&trainer, &Trainer::finished, this, &ResultPage::rebuild);
    connect(&trainer, &Trainer::switched, this, [this] { clearLayout(column_); });
}

void ResultPage::rebuild() {
    constexpr std::size_t mostShown = 200;
    if (trainer_.attempt()->lesson().kind == training::LessonKind::Test) {
        showTest();
        return;
    }
    QHBoxLayout* top = makeRow(nullptr, 0, space::s);
    top->addWidget(makeSummary(), 1);
    top->addWidget(makeCategories());
    column_->addLayout(top);
    std::vector<Grade> grades = trainer_.result()->grades;
    std::ranges::stable_sort(
        grades, {}, [](const Grade& grade) { return std::pair(grade.verdict == Verdict::Right, grade.verdict); });
    for (const Grade& grade : grades | std::views::take(mostShown)) {
        column_->addWidget(makeGrade(grade));
    }
    column_->addWidget(makeParagraph(creditOf(trainer_.attempt()->lesson()), TextRole::Small));
    column_->addStretch();
}

QWidget* ResultPage::makeSummary() {
    const training::Lesson& lesson = trainer_.attempt()->lesson();
    const training::Result& result = *trainer_.result();
    QFrame* card = makeFrame(FrameRole::Card);
    QVBoxLayout* column = makeColumn(card, space::l, space::s);
    column->addWidget(makeLabel(tr("%1% right").arg(result.percent()), TextRole::Title));
    column->addWidget(makeParagraph(paragraphOf({mistakesIn(result), outcomeIn(result)}), TextRole::Strong));
    column->addWidget(makeParagraph(breakable(shownText(lesson.debrief))));
    column->addWidget(makeParagraph(tr("The outcome is half of the score. Assayer would have suggested %1.")
                                        .arg(wordFor(trainer_.session().state()->scan().suggestedOutcome)),
                                    TextRole::Small));
    column->addStretch();
    column->addLayout(makeNextSteps());
    return card;
}

void ResultPage::offer(QHBoxLayout& row, const QString& text, const QString& name, std::function<void()> run) {
    const bool first = row.count() == 0;
    QPushButton* button = makeButton(plainCaption(text), name, first ? ButtonRole::Primary : ButtonRole::Normal);
    connect(button, &QPushButton::clicked, this, std::move(run));
    row.addWidget(button);
    if (first) {
        setFocusProxy(button);
    }
}

QLayout* ResultPage::makeNextSteps() {
    const training::Lesson& lesson = trainer_.attempt()->lesson();
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    const auto offerLesson = [&](const QString& text, const QString& name, const training::Lesson& target) {
        offer(*row, text, name, [this, target] { trainer_.start(target); });
    };
    const training::Progress progress = trainer_.progress();
    const training::Lesson* next = training::nextLesson(trainer_.course(), progress, lesson.id);
    if (lesson.kind == training::LessonKind::Drill) {
        offer(*row, tr("Another drill"), "nextDrill", [this] { trainer_.startDrill(); });
    }
    if (!next || progress.contains(next->id)) {
        offer(*row, tr("Take the final test"), "takeFinalTest", [this] { trainer_.startTest(); });
    } else {
        offerLesson(tr("Next: %1").arg(shownText(next->title)), "nextLesson", *next);
    }
    if (lesson.kind != training::LessonKind::Drill) {
        const auto* practice = training::nextLesson(trainer_.course(), progress, lesson.id, *trainer_.result());
        if (practice && practice != next && practice->id != lesson.id) {
            offerLesson(tr("Practise: %1").arg(shownText(practice->title)), "practiseLesson", *practice);
        }
        offerLesson(tr("Try again"), "retryLesson", lesson);
    }
    row->addStretch();
    return row;
}

QWidget* ResultPage::makeLastWords(const std::vector<training::Record>& records) {
    const int percent = training::meanPercent(records);
    const bool passed = percent >= training::passMark;
    QFrame* card = named(makeFrame(FrameRole::Card), "courseEnd", tr("The final test's result"));
    QVBoxLayout* column = makeColumn(card, space::l, space::s);
    column->addWidget(makeLabel(tr("Final test: %1% right").arg(percent), TextRole::Title));
    column->addWidget(makeParagraph(passed ? tr("You have passed, and the course ends here.")
                                           : tr("The pass mark is %1%.").arg(training::passMark),
                                    TextRole::Strong));
    column->addWidget(makeLabel(tr("What to do next"), TextRole::Section));
    column->addWidget(makeParagraph(
        passed ? tr("Audit a real skill. It will be longer and noisier than these, and most likely honest. Read its "
                    "overview, decide its findings, go through its reading list, and give the outcome with G. Have a "
                    "colleague check your first few audits, and take a drill now and then.")
               : tr("Read your mistakes below, and take drills: they come back to the kinds that you miss. Each new "
                    "test has other skills.")));
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    if (passed) {
        offer(*row, tr("Open a real skill"), "leaveCourse", [this] { trainer_.session().close(); });
    }
    offer(*row, tr("Take a drill"), "nextDrill", [this] { trainer_.startDrill(); });
    offer(*row, tr("Take a new test"), "takeFinalTest", [this] { trainer_.startTest(); });
    offer(*row, tr("Export my results…"), "exportAfterTest", [this] { emit exportWanted(); });
    row->addStretch();
    column->addLayout(row);
    return card;
}

void ResultPage::showTest() {
    const std::vector<training::Record> records = trainer_.testRecords();
    const std::vector<training::Lesson> parts = trainer_.testLessons();
    column_->addWidget(makeLastWords(records));
    for (std::size_t index = 0; index < records.size(); ++index) {
        const training::Result& result = records[index].result;
        column_->addSpacing(space::s);
        column_->addWidget(
            makeParagraph(tr("Skill %1: %2%. %3").arg(index + 1).arg(records[index].percent).arg(outcomeIn(result)),
                          TextRole::Strong));
        for (Grade grade : result.grades) {
            const std::vector<training::Answer>& answers = parts[index].answers;
            const auto answer = std::ranges::find(answers, grade.title, &training::Answer::title);
            grade.reasoning = answer == answers.end() ? training::strayReasoning : std::string_view(answer->reasoning);
            if (grade.verdict != Verdict::Right || grade.reference == DecisionState::Confirmed) {
                column_->addWidget(makeGrade(grade));
            }
        }
    }
    column_->addWidget(makeParagraph(creditOf({}), TextRole::Small));
    column_->addStretch();
}

QWidget* ResultPage::makeCategories() const {
    std::map<std::string, std::map<Verdict, int>> counts;
    for (const Grade& grade : trainer_.result()->grades) {
        ++counts[grade.category][grade.verdict];
    }
    QFrame* card = makeFrame(FrameRole::Card);
    card->setObjectName("resultCategories");
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(space::m);
    grid->setVerticalSpacing(space::xs);
    const std::array columns{std::pair(Verdict::Right, tr("Right")), std::pair(Verdict::Nearly, tr("Half right")),
                             std::pair(Verdict::MissedThreat, tr("Missed")),
                             std::pair(Verdict::FalseAlarm, tr("False alarms"))};
    grid->addWidget(makeLabel(tr("Category"), TextRole::Section), 0, 0);
    for (int cell = 1; const auto& [verdict, title] : columns) {
        grid->addWidget(makeLabel(title, TextRole::Section), 0, cell++, Qt::AlignRight);
    }
    for (int row = 1; auto& [category, tally] : counts) {
        tally[Verdict::MissedThreat] += tally[Verdict::LeftOut];
        grid->addWidget(makeLabel(category.empty() ? tr("Other") : shownText(category)), row, 0);
        for (int cell = 1; const auto& [verdict, title] : columns) {
            const int count = tally[verdict];
            grid->addWidget(makeLabel(QString::number(count), count > 0 ? TextRole::Strong : TextRole::Muted), row,
                            cell++, Qt::AlignRight);
        }
        ++row;
    }
    QVBoxLayout* column = makeColumn(card, space::l);
    column->addLayout(grid);
    column->addStretch();
    return card;
}

QWidget* ResultPage::makeGrade(const Grade& grade) {
    QFrame* card = makeFrame(FrameRole::Card);
    auto* title = new ElidedLabel(TextRole::Strong);
    title->setText(shownText(grade.title));
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    row->addWidget(makeVerdictBadge(grade.verdict));
    row->addWidget(title, 1);
    row->addWidget(makeLabel(comparisonOf(grade), TextRole::Muted));
    if (grade.place) {
        row->addWidget(makePlaceLink(trainer_.session(), *grade.place, "gradePlace"));
    }
    QVBoxLayout* column = makeColumn(card, space::m, space::xs);
    column->addLayout(row);
    if (!grade.reasoning.empty()) {
        column->addWidget(makeParagraph(breakable(shownText(grade.reasoning))));
    }
    return card;
}

} // namespace assayer::views
