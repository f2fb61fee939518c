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
    column->addWidget(
        makeParagraph(tr("Missed threats: %1. False alarms: %2.")
                              .arg(result.count(Verdict::MissedThreat))
                              .arg(result.count(Verdict::FalseAlarm)) +
                          ' ' +
                          (result.outcomeRight ? tr("Your outcome, %1, is right.").arg(wordFor(lesson.outcome))
                                               : tr("Your outcome is %1, and the reference is %2.")
                                                     .arg(wordFor(*result.outcome), wordFor(lesson.outcome))),
                      TextRole::Strong));
    column->addWidget(makeParagraph(breakable(shown(lesson.debrief))));
    column->addStretch();
    column->addLayout(makeNextSteps());
    return card;
}

QLayout* ResultPage::makeNextSteps() {
    const training::Lesson& lesson = trainer_.attempt()->lesson();
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    const auto offer = [&](const QString& text, const QString& name, const training::Lesson& target) {
        QPushButton* button =
            makeButton(plainCaption(text), name, row->count() == 0 ? ButtonRole::Primary : ButtonRole::Normal);
        connect(button, &QPushButton::clicked, this, [this, target] { trainer_.start(target); });
        row->addWidget(button);
        if (row->count() == 1) {
            setFocusProxy(button);
        }
    };
    const training::Progress progress = trainer_.progress();
    const training::Lesson* practice = training::nextLesson(trainer_.course(), progress, lesson.id, *trainer_.result());
    const training::Lesson* next = training::nextLesson(trainer_.course(), progress, lesson.id);
    if (next && next->id != lesson.id) {
        offer(tr("Next: %1").arg(shown(next->title)), "nextLesson", *next);
    }
    if (practice && practice != next && practice->id != lesson.id) {
        offer(tr("Practise: %1").arg(shown(practice->title)), "practiseLesson", *practice);
    }
    offer(tr("Try again"), "retryLesson", lesson);
    if (!next) {
        row->addWidget(makeParagraph(tr("You have mastered the course. Open a real skill next.")), 1);
    }
    row->addStretch();
    return row;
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
    const std::array columns{std::pair(Verdict::Right, tr("Right")), std::pair(Verdict::MissedThreat, tr("Missed")),
                             std::pair(Verdict::FalseAlarm, tr("False alarms"))};
    grid->addWidget(makeLabel(tr("Category"), TextRole::Section), 0, 0);
    for (int cell = 1; const auto& [verdict, title] : columns) {
        grid->addWidget(makeLabel(title, TextRole::Section), 0, cell++, Qt::AlignRight);
    }
    for (int row = 1; auto& [category, tally] : counts) {
        tally[Verdict::MissedThreat] += tally[Verdict::LeftOut];
        grid->addWidget(makeLabel(category.empty() ? tr("Other") : shown(category)), row, 0);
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
    auto* verdict = new BadgeLabel;
    verdict->setBadge([value = grade.verdict] { return badgeOf(value); });
    auto* title = new ElidedLabel(TextRole::Strong);
    title->setText(shown(grade.title));
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    row->addWidget(verdict);
    row->addWidget(title, 1);
    row->addWidget(makeLabel(comparisonOf(grade), TextRole::Muted));
    if (grade.place) {
        row->addWidget(makePlaceLink(trainer_.session(), *grade.place, "gradePlace"));
    }
    QVBoxLayout* column = makeColumn(card, space::m, space::xs);
    column->addLayout(row);
    if (!grade.reasoning.empty()) {
        column->addWidget(makeParagraph(breakable(shown(grade.reasoning))));
    }
    return card;
}

} // namespace assayer::views
