#pragma once

class QWidget;

namespace assayer::views {

class Session;

/// Shows what was read and decided, offers the outcome that this points to, and signs with the reviewer's name.
void askToSign(Session& session, QWidget* parent);

} // namespace assayer::views
