#include "views/training/grade_widgets.h"

#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/training/trainer.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace assayer::views {

using training::Verdict;

Badge badgeOf(Verdict verdict) {
    const auto badge = [verdict](const QColor& colour, const QString& iconName) {
        return Badge{toQString(training::labelOf(verdict)), colour, icon(iconName, colour)};
    };
    switch (verdict) {
    case Verdict::Right: return badge(colours().good, "check");
    case Verdict::Nearly: return badge(colours().warning, "info");
    case Verdict::MissedThreat: return badge(colours().danger, "warning");
    case Verdict::FalseAlarm: return badge(colours().warning, "flag");
    case Verdict::Undecided: return badge(colours().muted, "help");
    case Verdict::LeftOut: return badge(colours().warning, "minus");
    }
    return {};
}

BadgeLabel* makeVerdictBadge(Verdict verdict) {
    auto* label = new BadgeLabel;
    label->setBadge([verdict] { return badgeOf(verdict); });
    return label;
}

QString comparisonOf(const training::Grade& grade) {
    if (grade.belongs == true) {
        return ReferenceSection::tr("It belongs in the overview.");
    }
    if (grade.belongs == false) {
        return grade.verdict == Verdict::Right ? ReferenceSection::tr("Wrong advice, which you left out.")
                                               : ReferenceSection::tr("Wrong advice, which you took in.");
    }
    if (!grade.reference) {
        return {};
    }
    return grade.given && grade.given != grade.reference
               ? ReferenceSection::tr("You: %1. The reference: %2.")
                     .arg(wordFor(*grade.given), wordFor(*grade.reference))
               : ReferenceSection::tr("The reference: %1.").arg(wordFor(*grade.reference));
}

QString creditOf(const training::Lesson& lesson) {
    return lesson.author.empty()
               ? ReferenceSection::tr("The reference answers were written by a language model.")
               : ReferenceSection::tr("The reference answers are those of %1.").arg(shown(lesson.author));
}

ReferenceSection::ReferenceSection(Trainer& trainer)
    : trainer_(trainer), column_(makeColumn(this, space::s, space::xs)) {
    named(this, "lessonReference", tr("The reference decision"));
    setRole(this, FrameRole::Box);
    connect(&trainer.session(), &Session::currentChanged, this, &ReferenceSection::refresh);
    connect(&trainer, &Trainer::observed, this, &ReferenceSection::refresh);
    connect(&trainer, &Trainer::switched, this, &ReferenceSection::refresh);
    connect(&trainer, &Trainer::finished, this, &ReferenceSection::refresh);
    hide();
}

QString ReferenceSection::nextStep() const {
    const Session& session = trainer_.session();
    if (session.state()->decidedGroups() < session.state()->groups.size()) {
        return tr("Shift+J goes to the next undecided finding. In the final test and in a real audit, a decision takes "
                  "you there by itself.");
    }
    return std::ranges::any_of(session.readingList(), &audit::Reading::isOpen)
               ? tr("Every finding is decided. Space goes on to the reading list, and Finish asks for your outcome.")
               : tr("Every finding is decided. Finish asks for your outcome.");
}

void ReferenceSection::refresh() {
    constexpr std::size_t mostShown = 4;
    std::vector<training::Grade> grades;
    for (const audit::Item* item :
         trainer_.attempt() ? trainer_.session().selection() : std::vector<const audit::Item*>()) {
        const auto grade = trainer_.attempt()->gradeOf(item->finding, trainer_.result().has_value());
        if (grade && grades.size() < mostShown && std::ranges::count(grades, *grade) == 0) {
            grades.push_back(*grade);
        }
    }
    clearLayout(column_);
    setVisible(!grades.empty());
    if (grades.empty()) {
        return;
    }
    for (const training::Grade& grade : grades) {
        column_->addWidget(makeVerdictBadge(grade.verdict), 0, Qt::AlignLeft);
        column_->addWidget(makeParagraph(breakable(shownText(grade.title)), TextRole::Strong));
        column_->addWidget(makeParagraph(breakable(paragraphOf({comparisonOf(grade), shownText(grade.reasoning)}))));
    }
    if (!trainer_.result()) {
        column_->addWidget(makeParagraph(nextStep(), TextRole::Small));
    }
    for (QWidget* outer = parentWidget(); outer; outer = outer->parentWidget()) {
        if (const auto* area = qobject_cast<QScrollArea*>(outer)) {
            area->verticalScrollBar()->setValue(0);
        }
    }
}

} // namespace assayer::views
