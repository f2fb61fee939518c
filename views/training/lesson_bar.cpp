#include "views/training/lesson_bar.h"

#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/training/points_dialog.h"
#include "views/training/trainer.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace assayer::views {

LessonBar::LessonBar(Trainer& trainer)
    : trainer_(trainer), heading_(new ElidedLabel(TextRole::Strong)), text_(makeParagraph()),
      brief_(makeButton(tr("Brief"), "lessonBrief")), hint_(makeButton(tr("Hint"), "lessonHint")),
      finish_(makeButton(tr("Finish…"), "lessonFinish", ButtonRole::Primary)), outcomes_(new QMenu(finish_)) {
    named(this, "lessonBar", tr("Lesson"));
    setRole(this, FrameRole::Notice);
    for (const auto& [outcome, text] : {std::pair(Outcome::Pass, tr("Pass: you found no risk that should stop a user")),
                                        std::pair(Outcome::Review, tr("Review: users must know of a real risk")),
                                        std::pair(Outcome::Malicious, tr("Malicious: it is an attack"))}) {
        outcomes_->addAction(iconOf(outcome), text, this, [this, chosen = outcome] { finish(chosen); })
            ->setObjectName("finish-" + toQString(nameOf(outcome)));
    }
    connect(finish_, &QPushButton::clicked, this, &LessonBar::askForOutcome);
    QPushButton* course = makeButton(tr("Course"), "lessonCourse");

    QVBoxLayout* words = makeColumn(nullptr, 0, 2);
    words->addWidget(heading_);
    words->addWidget(text_, 1);
    text_->setAlignment(Qt::AlignTop);
    QHBoxLayout* row = makeRow(this, 0, space::s);
    row->setContentsMargins(space::m, space::xs, space::m, space::xs);
    row->addLayout(words, 1);
    for (QPushButton* button : {brief_, hint_, course, finish_}) {
        row->addWidget(button);
    }
    // The window below would jump if the bar's height followed its text.
    onThemeChange(this, [this] { text_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2); });

    connect(brief_, &QPushButton::clicked, this, &LessonBar::showBrief);
    connect(hint_, &QPushButton::clicked, this, &LessonBar::showHint);
    connect(course, &QPushButton::clicked, this, &LessonBar::courseWanted);
    connect(&trainer, &Trainer::switched, this, &LessonBar::showLesson);
    connect(&trainer, &Trainer::finished, this, &LessonBar::showLesson);
    // Queued, since finishing changes the audit whose change is being told of.
    connect(&trainer, &Trainer::observed, this, &LessonBar::followSignature, Qt::QueuedConnection);
    hide();
}

void LessonBar::followSignature() {
    if (const auto state = trainer_.session().state();
        state && state->signedOutcome() && !state->changedSinceSigning()) {
        finish(*state->signedOutcome());
    }
}

void LessonBar::askForOutcome() {
    if (!saysWorkLeft()) {
        outcomes_->popup(finish_->mapToGlobal(finish_->rect().bottomLeft()));
    }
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

QString LessonBar::heading() const {
    const training::Lesson& lesson = trainer_.attempt()->lesson();
    const QString number = toQString(lesson.id).section('-', -1);
    const auto& course = trainer_.course();
    switch (lesson.kind) {
    case training::LessonKind::Course:
        return tr("Lesson %1 of %2: %3")
            .arg(std::ranges::find(course, lesson.id, &training::Lesson::id) - course.begin() + 1)
            .arg(course.size())
            .arg(shownText(lesson.title));
    case training::LessonKind::Team: return tr("Lesson: %1").arg(shown(lesson.title));
    case training::LessonKind::Drill: return tr("Drill %1").arg(number);
    case training::LessonKind::Test: return tr("Final test: skill %1 of %2").arg(number).arg(training::testParts);
    }
    return {};
}

void LessonBar::showBrief() {
    say(heading(), shown(oneLine(translated(trainer_.attempt()->lesson().brief), 900)));
    brief_->setEnabled(false);
}

bool LessonBar::saysWorkLeft() {
    const std::string left = training::workLeftIn(*trainer_.session().state());
    if (!left.empty()) {
        say(tr("Not finished yet"), toQString(left));
    }
    return !left.empty();
}

void LessonBar::finish(Outcome outcome) {
    if (!trainer_.attempt() || trainer_.result() || saysWorkLeft()) {
        return;
    }
    if (trainer_.attempt()->lesson().overview.empty()) {
        trainer_.finish(outcome);
    } else {
        askForOverviewPoints(trainer_, outcome, window());
    }
}

void LessonBar::showHint() {
    const std::vector<std::string>& hints = trainer_.attempt()->lesson().hints;
    const std::size_t index = hintsGiven_++ % hints.size();
    say(tr("Hint %1 of %2").arg(index + 1).arg(hints.size()), shown(oneLine(translated(hints[index]), 900)));
}

void LessonBar::say(const QString& heading, const QString& text) {
    heading_->setText(heading);
    text_->setText(breakable(text));
    brief_->setEnabled(true);
}

} // namespace assayer::views
