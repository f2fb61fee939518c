#pragma once

#include "core/audit/state.h"

namespace assayer::views {

class Session;

/// It is undecided, and belongs in the advice or is worse.
bool waitsForDecision(const audit::Group& group);

void selectGroup(Session& session, const audit::Group& group);

} // namespace assayer::views
