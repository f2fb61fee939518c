#pragma once

#include "core/model/location.h"

#include <vector>

class QWidget;

/// Each opens a dialog and returns at once.
namespace assayer::views {

class Session;

void askForNewFinding(Session& session, std::vector<Location> locations, QWidget* parent);
/// For the current finding, which a reviewer made. The locations are added to those that it has.
void askToEditFinding(Session& session, const std::vector<Location>& added, QWidget* parent);
/// These two dialogs change all the findings that are selected.
void askForSeverity(Session& session, QWidget* parent);
void askForWording(Session& session, QWidget* parent);

} // namespace assayer::views
