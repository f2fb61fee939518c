#include "views/training/grade_widgets.h"

#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/training/trainer.h"

#include <QBoxLayout>

namespace assayer::views {

using training::Verdict;

Badge badgeOf(Verdict verdict) {
    const auto badge = [](const QString& text, const QColor& colour, const QString& iconName) {
        return Badge{text, colour, icon(iconName, colour)};
    };
    switch (verdict) {
    case Verdict::Right: return badge(ReferenceSection::tr("Right"), colours().good, "check");
    case Verdict::MissedThreat: return badge(ReferenceSection::tr("Missed threat"), colours().danger, "warning");
    case Verdict::FalseAlarm: return badge(ReferenceSection::tr("False alarm"), colours().warning, "flag");
    case Verdict::Undecided: return badge(ReferenceSection::tr("Not decided"), colours().muted, "help");
    case Verdict::LeftOut: return badge(ReferenceSection::tr("Left out"), colours().warning, "minus");
    }
    return {};
}

QString comparisonOf(const training::Grade& grade) {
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

ReferenceSection::ReferenceSection(Trainer& trainer) {
    named(this, "lessonReference", tr("The reference decision"));
    setRole(this, FrameRole::Box);
    QVBoxLayout* column = makeColumn(this, space::s, space::xs);
    const auto refresh = [this, column, &trainer] {
        const audit::Item* item = trainer.session().currentItem();
        const auto grade = item && trainer.attempt()
                               ? trainer.attempt()->gradeOf(item->finding, trainer.result().has_value())
                               : std::nullopt;
        clearLayout(column);
        setVisible(grade.has_value());
        if (grade) {
            auto* verdict = new BadgeLabel;
            verdict->setBadge([value = grade->verdict] { return badgeOf(value); });
            column->addWidget(verdict);
            column->addWidget(makeParagraph(comparisonOf(*grade), TextRole::Strong));
            column->addWidget(makeParagraph(breakable(shown(grade->reasoning))));
            column->addWidget(makeParagraph(creditOf(trainer.attempt()->lesson()), TextRole::Small));
        }
    };
    connect(&trainer.session(), &Session::currentChanged, this, refresh);
    connect(&trainer, &Trainer::graded, this, refresh);
    connect(&trainer, &Trainer::switched, this, refresh);
    connect(&trainer, &Trainer::finished, this, refresh);
    hide();
}

} // namespace assayer::views
