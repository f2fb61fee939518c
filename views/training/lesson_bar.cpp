#include "views/training/lesson_bar.h"

#include "core/model/strings.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/training/grade_widgets.h"
#include "views/training/trainer.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace assayer::views {

LessonBar::LessonBar(Trainer& trainer)
    : trainer_(trainer), heading_(new ElidedLabel(TextRole::Strong)), verdict_(new BadgeLabel), text_(makeParagraph()),
      brief_(makeButton(tr("Brief"), "lessonBrief")), hint_(makeButton(tr("Hint"), "lessonHint")),
      finish_(makeButton(tr("Finish…"), "lessonFinish", ButtonRole::Primary)) {
    named(this, "lessonBar", tr("Lesson"));
    setRole(this, FrameRole::Notice);
    // Taking the focus makes the Report page save an overview that is still being typed.
    finish_->setFocusPolicy(Qt::StrongFocus);
    auto* outcomes = new QMenu(finish_);
    for (const auto& [outcome, text] : {std::pair(Outcome::Pass, tr("Pass: it is fit to install")),
                                        std::pair(Outcome::Review, tr("Review: users must know of a real risk")),
                                        std::pair(Outcome::Malicious, tr("Malicious: it is an attack"))}) {
        outcomes->addAction(iconOf(outcome), text, this, [&trainer, chosen = outcome] { trainer.finish(chosen); })
            ->setObjectName("finish-" + toQString(nameOf(outcome)));
    }
    connect(finish_, &QPushButton::clicked, this,
            [this, outcomes] { outcomes->popup(finish_->mapToGlobal(finish_->rect().bottomLeft())); });
    QPushButton* course = makeButton(tr("Course"), "lessonCourse");

    QHBoxLayout* head = makeRow(nullptr, 0, space::s);
    head->addWidget(verdict_);
    head->addWidget(heading_, 1);
    QVBoxLayout* words = makeColumn(nullptr, 0, 2);
    words->addLayout(head);
    words->addWidget(text_, 1);
    text_->setAlignment(Qt::AlignTop);
    QHBoxLayout* row = makeRow(this, 0, space::s);
    row->setContentsMargins(space::m, space::xs, space::m, space::xs);
    row->addLayout(words, 1);
    for (QPushButton* button : {brief_, hint_, course, finish_}) {
        row->addWidget(button);
    }
    // The window below would jump if the bar's height followed its text.
    onThemeChange(this, [this] {
        text_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
        heading_->setMinimumHeight(badgeOf({}).size().height());
    });

    connect(brief_, &QPushButton::clicked, this, &LessonBar::showBrief);
    connect(hint_, &QPushButton::clicked, this, &LessonBar::showHint);
    connect(course, &QPushButton::clicked, this, &LessonBar::courseWanted);
    connect(&trainer, &Trainer::switched, this, &LessonBar::showLesson);
    connect(&trainer, &Trainer::finished, this, &LessonBar::showLesson);
    connect(&trainer, &Trainer::graded, this, [this](const training::Grade& grade) {
        say(shown(grade.title), (comparisonOf(grade) + ' ' + shown(oneLine(grade.reasoning, 500))).trimmed());
        verdict_->setBadge([verdict = grade.verdict] { return badgeOf(verdict); });
        verdict_->show();
    });
    hide();
}

void LessonBar::showLesson() {
    setVisible(trainer_.attempt() != nullptr);
    if (trainer_.attempt()) {
        hintsGiven_ = 0;
        hint_->setVisible(!trainer_.attempt()->lesson().hints.empty());
        finish_->setEnabled(!trainer_.result());
        showBrief();
    }
}

void LessonBar::showBrief() {
    const training::Lesson& lesson = trainer_.attempt()->lesson();
    const auto& course = trainer_.course();
    const auto found = std::ranges::find(course, lesson.id, &training::Lesson::id);
    say(found == course.end()
            ? tr("Lesson: %1").arg(shown(lesson.title))
            : tr("Lesson %1 of %2: %3").arg(found - course.begin() + 1).arg(course.size()).arg(shown(lesson.title)),
        shown(oneLine(lesson.brief, 700)));
    brief_->setEnabled(false);
}

void LessonBar::showHint() {
    const std::vector<std::string>& hints = trainer_.attempt()->lesson().hints;
    const std::size_t index = hintsGiven_++ % hints.size();
    say(tr("Hint %1 of %2").arg(index + 1).arg(hints.size()), shown(oneLine(hints[index], 700)));
}

void LessonBar::say(const QString& heading, const QString& text) {
    verdict_->hide();
    heading_->setText(heading);
    text_->setText(breakable(text));
    brief_->setEnabled(true);
}

} // namespace assayer::views
