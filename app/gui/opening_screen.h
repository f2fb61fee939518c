#pragma once

#include "views/theme/widgets.h"

class QStatusBar;

namespace assayer::views {
class Opener;
}

namespace assayer::gui {

/// Shows the opener's progress, with a way to cancel: in the status bar, and as a screen for when nothing else is open.
class OpeningScreen : public views::EmptyState {
    Q_OBJECT

public:
    OpeningScreen(views::Opener& opener, QStatusBar& statusBar);
};

} // namespace assayer::gui
