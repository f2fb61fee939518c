#pragma once

#include "core/airq/scores.h"

namespace assayer::airq {

/// CSS colours.
struct ChartColours {
    std::string cell;
    std::string ownCell; ///< The quadrant that the bubble is in.
    std::string text;
    std::string muted;
    std::string bubble;
};

/// Defense controls across, attack surface up, and the blast radius as the bubble's area: one `<svg>` element.
std::string quadrantSvg(const Scores& scores, const ChartColours& colours);

/// Says what the chart shows in one sentence, for those who cannot see it.
std::string describeChart(const Scores& scores);

} // namespace assayer::airq
