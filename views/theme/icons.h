#pragma once

#include "views/theme/theme.h"

#include <QIcon>

class QPainter;

namespace assayer::views {

/// resources/icons/NAME.svg, drawn on a 16 by 16 grid in `currentColor`. It follows the theme by itself.
QIcon icon(const QString& name, QColor Colours::* colour = &Colours::muted);
/// The same in a fixed colour, for use while painting.
QIcon icon(const QString& name, const QColor& colour);

/// Each severity and each state has its own shape, so that none depends on colour alone.
QIcon iconOf(Severity severity);
QIcon iconOf(DecisionState state);
QIcon iconOf(Outcome outcome);

/// A word on a wash of its colour, after an icon if there is one.
struct Badge {
    QString text;
    QColor colour;
    QIcon icon;

    static Badge of(Severity severity);
    static Badge of(DecisionState state);
    static Badge of(Outcome outcome);

    QSize size() const;
    /// At the left of the area, centred in its height. Returns the width that it took.
    int paint(QPainter& painter, const QRect& area) const;
};

} // namespace assayer::views
