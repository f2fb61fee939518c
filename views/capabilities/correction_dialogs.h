#pragma once

#include "core/model/capability.h"

class QWidget;

/// Each opens a dialog and returns at once.
namespace assayer::views {

class Session;

void askToAddCapability(Session& session, QWidget* parent);
void askToStrikeCapability(Session& session, const Capability& capability, QWidget* parent);

} // namespace assayer::views
