#pragma once

#include "core/model/location.h"

#include <QString>

#include <optional>

class QPushButton;
class QWidget;

namespace assayer::views {

class Session;

/// "sync.py:12", which shows that place in the editor.
QPushButton* makePlaceLink(Session& session, const Location& place, const QString& objectName);
/// Shows a finding or, without one, a place in the editor.
QPushButton* makeEvidenceLink(Session& session, const QString& text, const std::string& finding,
                              const std::optional<Location>& location);
/// Lists the bundles that have a term, such as `publisher:name`.
QPushButton* makeTermLink(Session& session, const QString& text, const QString& term);
/// The same for a host, with its mark under it where it has one.
QWidget* makeHostLink(Session& session, const std::string& host);

} // namespace assayer::views
