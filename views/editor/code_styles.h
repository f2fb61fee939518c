#pragma once

#include "core/model/decision.h"
#include "core/model/severity.h"

class QsciScintillaBase;

/// The numbers under which the editor knows its styles, indicators and markers, and what each looks like.
namespace assayer::views::code {

/// Plus a `Remark::Tone`. The styles below are those of the tokens, and Scintilla's own.
inline constexpr int firstRemarkStyle = 40;

inline constexpr int firstSeverityIndicator = 8;
inline constexpr int decidedIndicator = 13;
inline constexpr int focusIndicator = 14;
inline constexpr int matchIndicator = 15;
inline constexpr int addedIndicator = 16;
inline constexpr int removedIndicator = 17;

/// Of several on one line, the highest is shown: the states come first, then the severities.
constexpr int markerOf(DecisionState state) {
    return static_cast<int>(state);
}
constexpr int markerOf(Severity severity) {
    return 5 + static_cast<int>(severity);
}
/// A band's marker is this number plus its `Band::Kind`.
inline constexpr int firstBandMarker = 10;
inline constexpr int bandMarkers = 4;

inline constexpr int numberMargin = 0;
inline constexpr int markerMargin = 1;

void applyStyles(QsciScintillaBase& editor);

} // namespace assayer::views::code
