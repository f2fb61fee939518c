#pragma once

#include "core/model/decision.h"
#include "core/model/severity.h"

#include <QColor>
#include <QFont>

#include <functional>

class QWidget;

namespace assayer::views {

/// The one spacing scale, in device-independent pixels.
namespace space {
inline constexpr int xs = 4;
inline constexpr int s = 8;
inline constexpr int m = 12;
inline constexpr int l = 16;
inline constexpr int xl = 24;
inline constexpr int radius = 6;
inline constexpr int icon = 16;
} // namespace space

/// Every colour for text meets WCAG AA on `window`, `surface`, `raised`, `selection` and on its own `tint`.
struct Colours {
    bool dark = false;
    QColor window;  ///< Behind bars, and behind the cards of a page.
    QColor surface; ///< Behind lists, editors and cards.
    QColor raised;  ///< A box or a hovered row on a surface.
    QColor selection;
    QColor border;  ///< Between areas.
    QColor outline; ///< Around controls, and for lines that carry meaning.

    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor danger;
    QColor critical;
    QColor notice;
    QColor violet;
};

const Colours& lightColours();
const Colours& darkColours();
/// Those of the theme in use. Read them when painting, or in `onThemeChange`.
const Colours& colours();

QColor colourOf(Severity severity);
QColor colourOf(DecisionState state);
QColor colourOf(Outcome outcome);
/// An opaque wash of the colour, to stand behind text in that colour.
QColor tint(const QColor& colour, const Colours& theme = colours());

QFont codeFont();
/// The interface's font, one step smaller.
QFont smallFont();

inline constexpr int defaultFontSize = 10;

/// Styles the whole application. The font size is in points.
void applyTheme(bool dark, int fontSize = defaultFontSize);

/// Calls `restyle` now, and after each change of the theme or the font size for as long as the widget lives.
void onThemeChange(QWidget* widget, std::function<void()> restyle);

} // namespace assayer::views
