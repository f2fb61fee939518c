#pragma once

class QSettings;
class QWidget;

namespace assayer::gui {

/// The window's place and size, and the sizes of the panes in each splitter whose object name ends in "Page" or
/// "Panes".
void saveLayout(const QWidget& window, QSettings& settings);
void restoreLayout(QWidget& window, const QSettings& settings);

} // namespace assayer::gui
