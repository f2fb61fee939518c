#pragma once

#include "core/model/severity.h"

class QWidget;

namespace assayer::views {

class Trainer;

/// Asks which of the open lesson's points belong in its overview, and on what evidence. Then it finishes the lesson.
void askForOverviewPoints(Trainer& trainer, Outcome outcome, QWidget* parent);

} // namespace assayer::views
