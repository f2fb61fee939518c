#pragma once

#include "core/model/finding.h"
#include "core/model/flow.h"

#include <set>
#include <span>
#include <stop_token>

/// Flows as pictures. A graph comes laid out, in pixels, and both the window and the SVG draw it as it is. Text is
/// measured by counting characters, so the same flows give the same picture whatever fonts a machine has.
namespace assayer::report {

/// A flow with what its finding says of it.
struct RatedFlow {
    Flow flow;
    std::string finding; ///< Its id.
    Severity severity = Severity::Info;
    bool decided = false;
    bool dismissed = false; ///< It was decided to be expected or a false positive.

    bool operator==(const RatedFlow&) const = default;
};

/// The flows that one of the findings stands for, in the order of the findings.
std::vector<RatedFlow> rateFlows(std::span<const Flow> flows, std::span<const Finding> findings);

/// The part that a colour plays. Whoever draws picks the colour.
enum class Ink { Background, Frame, Card, Border, Line, Muted, Text, Accent, Medium, High, Critical };
constexpr auto namesOf(Ink) {
    return std::to_array<std::string_view>(
        {"background", "frame", "card", "border", "line", "muted", "text", "accent", "medium", "high", "critical"});
}

struct Point {
    double x = 0;
    double y = 0;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    double right() const { return x + width; }
    double bottom() const { return y + height; }
};

struct Font {
    int size = 12;
    bool mono = false;
    bool bold = false;
};

/// One line of plain text, centred vertically in its box and already shortened to fit it.
struct Label {
    Box box; ///< Relative to the node or frame.
    std::string text;
    Font font;
    Ink ink = Ink::Text;
    bool alignRight = false;
};

/// Positions in the list of flows that a graph was made from.
using FlowSet = std::set<std::size_t>;

struct GraphNode {
    enum class Kind { Source, Step, Sink };

    Kind kind = Kind::Step;
    Box box;
    Ink ink = Ink::Border;   ///< Of its outline.
    bool unresolved = false; ///< Drawn with a broken outline.
    std::vector<Label> labels;
    std::string description; ///< All that it says, not shortened.
    std::optional<Location> location;
    FlowSet flows;
};

struct GraphEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    std::vector<Point> curve; ///< A start, then three points for each cubic Bézier segment.
    Ink ink = Ink::Line;
    double width = 1;
    bool overrides = false; ///< From a setting to the host that it can replace. Drawn broken.
    std::string description;
    FlowSet flows;

    /// The corners of the arrowhead at the edge's end.
    std::array<Point, 3> arrowHead() const;
};

/// Surrounds the steps that lie in one file.
struct GraphFrame {
    Box box;
    Label title;
};

struct FlowGraph {
    double width = 0;
    double height = 0;
    std::vector<GraphFrame> frames;
    std::vector<GraphEdge> edges; ///< In drawing order: the riskiest last.
    std::vector<GraphNode> nodes;
};

inline constexpr double graphCornerRadius = 6;

/// One flow, step by step, in rows no wider than `width`. Its first nodes are its steps, in order.
FlowGraph graphOfFlow(const RatedFlow& flow, double width = 860);

/// Sources on the left and sinks on the right, with one edge for all the flows that share both ends.
FlowGraph graphOfBundle(std::span<const RatedFlow> flows);

/// The same with the steps of some flows between the two sides, shared steps merged. This waits for Graphviz, so keep
/// it off the interface's thread. Throws `Error` when Graphviz is missing, fails or is stopped.
FlowGraph graphOfBundle(std::span<const RatedFlow> flows, const FlowSet& expanded, const std::stop_token& stop = {});

/// One `<svg>` element in light colours, without ids, scripts or style sheets: fit for a file and for a page.
std::string toSvg(const FlowGraph& graph);

/// CSS rules that give such elements dark colours, for a page to put inside its own media query.
std::string darkSvgRules();

} // namespace assayer::report
