#pragma once

#include "core/model/location.h"

#include <QString>

#include <optional>

class QPushButton;

namespace assayer::views {

class Session;

/// "sync.py:12", which shows that place in the editor.
QPushButton* makePlaceLink(Session& session, const Location& place, const QString& objectName);
/// Shows a finding or, without one, a place in the editor.
QPushButton* makeEvidenceLink(Session& session, const QString& text, const std::string& finding,
                              const std::optional<Location>& location);

} // namespace assayer::views
