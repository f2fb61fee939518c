#pragma once

#include <QStringList>

class QWidget;

namespace assayer::test {

/// Presses Tab all the way round a window. Gives a line for each widget that it misses, that has no name for a screen
/// reader, or that looks the same with and without the focus.
QStringList keyboardFaultsOf(QWidget& window);

/// A line for each text that is cut off without an ellipsis.
QStringList clippedTextsOf(const QWidget& window);

} // namespace assayer::test
