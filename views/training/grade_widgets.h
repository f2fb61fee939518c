#pragma once

#include "core/training/attempt.h"
#include "views/theme/icons.h"

#include <QFrame>

class QVBoxLayout;

namespace assayer::views {

class BadgeLabel;
class Trainer;

Badge badgeOf(training::Verdict verdict);
BadgeLabel* makeVerdictBadge(training::Verdict verdict);
/// Sets the trainee's decision beside the lesson's: "You: Expected. The reference: Confirmed."
QString comparisonOf(const training::Grade& grade);
/// Says who wrote the reference.
QString creditOf(const training::Lesson& lesson);

/// At the top of the detail panel: the reference for the selected findings, once the trainee has decided them.
class ReferenceSection : public QFrame {
    Q_OBJECT

public:
    explicit ReferenceSection(Trainer& trainer);

private:
    QString nextStep() const;
    void refresh();

    Trainer& trainer_;
    QVBoxLayout* column_;
};

} // namespace assayer::views
