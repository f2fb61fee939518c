#pragma once

#include "core/training/attempt.h"
#include "views/theme/icons.h"

#include <QFrame>

namespace assayer::views {

class Trainer;

Badge badgeOf(training::Verdict verdict);
/// Sets the learner's decision beside the lesson's: "You: Expected. The reference: Confirmed."
QString comparisonOf(const training::Grade& grade);
/// Says who wrote the reference.
QString creditOf(const training::Lesson& lesson);

/// In the detail panel: the reference for the current finding, once the trainee has decided it.
class ReferenceSection : public QFrame {
    Q_OBJECT

public:
    explicit ReferenceSection(Trainer& trainer);
};

} // namespace assayer::views
