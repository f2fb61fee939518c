#pragma once

#include "core/report/flow_graph.h"

/// What the layouts of flow graphs share.
namespace assayer::report {

inline constexpr Font titleFont{.size = 12, .bold = true};
inline constexpr Font nameFont{.size = 12, .mono = true, .bold = true};
inline constexpr Font codeFont{.size = 11, .mono = true};
inline constexpr Font captionFont{.size = 11};

inline constexpr double graphMargin = 10;
inline constexpr double cardPadding = 9;
inline constexpr double textLineHeight = 16;
inline constexpr double framePadding = 7;
inline constexpr double frameTitleHeight = 20;

double textWidth(std::string_view text, Font font);
/// Makes invisible characters visible, and shortens the text to the box.
Label makeLabel(Box box, std::string_view text, Font font, Ink ink = Ink::Text, bool alignRight = false);

/// Risk decides the colour. Without risk, a secret's path still stands out from the rest.
Ink inkOf(const RatedFlow& flow);
double strokeWidthOf(Ink ink);

/// A card with a title, the step's line number and its code.
GraphNode stepCard(const FlowStep& step, std::string_view title, Font font, double width, int codeLines);
/// A card of one line: a small word, then a name.
GraphNode nameCard(std::string_view word, std::string_view name, double width);
double nameCardWidth(std::string_view name);
GraphFrame frameAround(std::span<const Box> boxes, std::string_view file);

/// A curve that passes each point horizontally.
std::vector<Point> curveThrough(std::span<const Point> points);
/// Moves the drawing to the margin and sets the graph's size.
void crop(FlowGraph& graph);

/// Has Graphviz place the nodes, sources first and sinks last, with the steps of each file together. It is told
/// sizes and numbers only, never a bundle's text. Returns the points that each edge should pass on its way.
std::vector<std::vector<Point>> placeWithDot(FlowGraph& graph, const std::stop_token& stop);

} // namespace assayer::report
