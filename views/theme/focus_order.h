#pragma once

class QWidget;

namespace assayer::views {

/// For a window's `focusNextPrevChild`. It moves the focus in the order in which the widgets are laid out. Qt's own
/// order is that of their making, which scatters the panels that are filled anew.
bool moveFocus(QWidget& window, bool forward);

} // namespace assayer::views
