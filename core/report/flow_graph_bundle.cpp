#include "core/model/error.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"
#include "core/report/flow_graph_parts.h"
#include "core/report/flow_graph_words.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace assayer::report {
namespace {

struct BundleGraph {
    Q_DECLARE_TR_FUNCTIONS(BundleGraph)
};

constexpr double widestSource = 290;
constexpr double widestSink = 440;
constexpr double widestSinkAfterSteps = 290;
constexpr double stepWidth = 214;
constexpr double sinkTitleHeight = 23;
constexpr double arrivalWidth = 64;
constexpr double riskWidth = 68;
constexpr double tickWidth = 18;
constexpr double sidesGap = 200;
/// A graph with few cards spreads out towards this height, which makes its edges easier to follow.
constexpr double roomyHeight = 440;
constexpr std::size_t mostNodesWithSteps = 1200;

/// One way into a sink: a line of its card, at which edges arrive.
struct Inlet {
    /// It redirects the host, or else it is this part of a request, or else this call.
    using Way = std::tuple<bool, std::optional<Position>, std::string>;

    Way way;
    std::string word;
    bool overrides = false;
    std::vector<std::string> sources;
    Ink ink = Ink::Line;
    bool decided = true;
    bool dismissed = true;
    double y = 0; ///< Below the top of the card.
};

struct Link {
    std::size_t from = 0;
    std::size_t to = 0;
    std::size_t inlet = 0;

    auto operator<=>(const Link&) const = default;
};

std::string riskWord(const Inlet& inlet) {
    const QString word = inlet.ink == Ink::Critical ? BundleGraph::tr("Critical")
                         : inlet.ink == Ink::High   ? BundleGraph::tr("High")
                         : inlet.ink == Ink::Medium ? BundleGraph::tr("Medium")
                                                    : QString();
    return (inlet.dismissed ? "✓ " : inlet.decided ? "⚑ " : "") + word.toStdString();
}

/// As many of the names as fit, and the count of the rest.
std::string listed(std::span<const std::string> names, double width) {
    for (std::size_t shown = std::min<std::size_t>(names.size(), 8);; --shown) {
        std::string text = join(names.first(shown), ", ");
        if (shown < names.size()) {
            text += " +" + std::to_string(names.size() - shown);
        }
        if (shown <= 1 || textWidth(text, codeFont) <= width) {
            return text;
        }
    }
}

/// Serious risks come first, then secrets, which are what a reviewer looks for, and settings last.
int bandOf(SourceKind kind, Ink ink) {
    return ink >= Ink::High ? 0 : isSensitive(kind) ? 1 : kind == SourceKind::Setting ? 3 : 2;
}

class Builder {
public:
    Builder(std::span<const RatedFlow> flows, const FlowSet& expanded) : flows_(flows) {
        for (std::size_t index = 0; index < flows.size(); ++index) {
            addFlow(index, expanded.contains(index));
        }
        for (std::size_t index = 0; index < flows.size(); ++index) {
            addOverrides(index);
        }
        drawSources();
        drawSinks();
    }

    FlowGraph inTwoColumns() && {
        std::vector<std::size_t> left = nodesIn(sources_);
        std::vector<std::size_t> right = nodesIn(sinks_);
        std::vector<int> bands(graph_.nodes.size(), 3);
        for (const auto& [source, node] : sources_) {
            bands[node] = bandOf(source.kind, graph_.nodes[node].ink);
        }
        for (const Link& link : links_) {
            bands[link.to] = std::min(bands[link.to], bands[link.from]);
        }
        std::ranges::stable_sort(right, {}, [&](std::size_t node) {
            return std::pair(bands[node], -static_cast<int>(graph_.nodes[node].ink));
        });
        const double tight = std::max(columnHeight(left), columnHeight(right));
        air_ = std::floor(
            std::clamp((roomyHeight - tight) / std::max({left.size(), right.size(), std::size_t{1}}), 0.0, 20.0));
        const double height = std::max(columnHeight(left), columnHeight(right));
        stack(right, std::vector<double>(graph_.nodes.size()), height);
        for (std::vector<std::size_t>* column : {&left, &right, &left}) {
            const std::vector<double> wanted = neighbourHeights();
            std::ranges::stable_sort(*column, {},
                                     [&](std::size_t node) { return std::pair(bands[node], wanted[node]); });
            stack(*column, wanted, height);
        }
        stack(right, neighbourHeights(), height);
        for (const std::size_t node : right) {
            graph_.nodes[node].box.x = graph_.nodes[left.front()].box.width + sidesGap;
        }
        return finished(std::vector<std::vector<Point>>(links_.size()));
    }

    FlowGraph inLayers(const std::stop_token& stop) && {
        if (graph_.nodes.size() > mostNodesWithSteps) {
            throw Error(
                BundleGraph::tr("These flows have too many steps to draw at once. Filter them, or expand fewer.")
                    .toStdString());
        }
        const auto waypoints = placeWithDot(graph_, stop);
        // The edges of a tall graph need room to fan out.
        const auto lowest =
            std::ranges::max_element(graph_.nodes, {}, [](const GraphNode& node) { return node.box.y; });
        const double fan = std::min(std::round(lowest->box.y / 30), sidesGap / 2);
        for (GraphNode& node : graph_.nodes) {
            node.box.x += node.kind == GraphNode::Kind::Source ? -fan : node.kind == GraphNode::Kind::Sink ? fan : 0;
        }
        std::map<std::string, std::vector<Box>> files;
        for (const auto& [location, node] : steps_) {
            files[location.file].push_back(graph_.nodes[node].box);
        }
        for (const auto& [file, boxes] : files) {
            graph_.frames.push_back(frameAround(boxes, file));
        }
        return finished(waypoints);
    }

private:
    template <typename Key>
    std::size_t nodeFor(std::map<Key, std::size_t>& nodes, const Key& key, std::size_t flow) {
        const auto [entry, added] = nodes.try_emplace(key, graph_.nodes.size());
        if (added) {
            graph_.nodes.emplace_back();
        }
        graph_.nodes[entry->second].flows.insert(flow);
        return entry->second;
    }

    template <typename Key>
    static std::vector<std::size_t> nodesIn(const std::map<Key, std::size_t>& nodes) {
        std::vector<std::size_t> found;
        found.reserve(nodes.size());
        for (const auto& [key, node] : nodes) {
            found.push_back(node);
        }
        return found;
    }

    std::size_t inletFor(std::size_t sink, const Sink& target, const std::string& word, bool overrides,
                         const Source& source) {
        const Inlet::Way way = overrides ? Inlet::Way(true, {}, {})
                                         : Inlet::Way(false, target.position, target.position ? "" : target.name);
        std::vector<Inlet>& inlets = inlets_[sink];
        auto inlet = std::ranges::find(inlets, way, &Inlet::way);
        if (inlet == inlets.end()) {
            inlet = inlets.insert(inlet, {.way = way, .word = word, .overrides = overrides});
        }
        if (const std::string title = sourceTitle(source); std::ranges::count(inlet->sources, title) == 0) {
            inlet->sources.insert(isSensitive(source.kind) ? inlet->sources.begin() : inlet->sources.end(), title);
        }
        return inlet - inlets.begin();
    }

    GraphEdge& connect(Link link, std::size_t flow, Ink ink, bool overrides) {
        const auto [entry, added] = edges_.try_emplace(link, links_.size());
        if (added) {
            links_.push_back(link);
            graph_.edges.push_back({.from = link.from, .to = link.to, .overrides = overrides});
        }
        GraphEdge& edge = graph_.edges[entry->second];
        edge.flows.insert(flow);
        edge.ink = std::max(edge.ink, ink);
        edge.width = strokeWidthOf(edge.ink);
        edge.overrides = edge.overrides && overrides;
        return edge;
    }

    void addFlow(std::size_t index, bool expanded) {
        const RatedFlow& rated = flows_[index];
        const Flow& flow = rated.flow;
        const Ink ink = inkOf(rated);
        const bool overrides = isOverride(flow);
        std::size_t last = nodeFor(sources_, flow.source, index);
        graph_.nodes[last].ink = std::max(graph_.nodes[last].ink, ink);
        if (!flow.steps.empty() && !graph_.nodes[last].location) {
            graph_.nodes[last].location = flow.steps.front().location;
        }
        for (const FlowStep& step : std::span(flow.steps).first(expanded ? flow.steps.size() : 0)) {
            const std::size_t node = nodeFor(steps_, step.location, index);
            if (GraphNode& card = graph_.nodes[node]; card.labels.empty()) {
                card = stepCard(step, translatedMessage(step.label), captionFont, stepWidth, 1);
                card.labels.front().ink = Ink::Muted;
                card.flows = {index};
            }
            if (node != last) {
                connect({last, node}, index, ink, overrides);
            }
            last = node;
        }
        const std::size_t sink = nodeFor(sinks_, destinationOf(flow.sink), index);
        const std::size_t number = inletFor(sink, flow.sink, arrivalWord(flow), overrides, flow.source);
        Inlet& inlet = inlets_[sink][number];
        inlet.ink = std::max(inlet.ink, ink);
        inlet.decided = inlet.decided && rated.decided;
        inlet.dismissed = inlet.dismissed && rated.dismissed;
        connect({last, sink, number}, index, ink, overrides).description = describe(flow.source, flow.sink, inlet);
        if (overrides) {
            drawnOverrides_.emplace(flow.source.name, sink);
        }
    }

    /// A setting that has no flow of its own here still gets its edge, which stands for the flows that it redirects.
    void addOverrides(std::size_t index) {
        const Sink& target = flows_[index].flow.sink;
        for (const std::string& name : target.overriddenBy) {
            const std::size_t sink = sinks_.at(destinationOf(target));
            if (drawnOverrides_.contains({name, sink})) {
                continue;
            }
            const Source setting{SourceKind::Setting, name};
            const std::size_t number = inletFor(sink, target, overrideWord(target), true, setting);
            Inlet& inlet = inlets_[sink][number];
            inlet.decided = inlet.decided && flows_[index].decided;
            inlet.dismissed = inlet.dismissed && flows_[index].dismissed;
            connect({nodeFor(sources_, setting, index), sink, number}, index, Ink::Line, true).description =
                describe(setting, target, inlet);
        }
    }

    static std::string describe(const Source& source, const Sink& sink, const Inlet& inlet) {
        return visibleText(sourceTitle(source) + " → " + sinkTitle(sink) + " (" + inlet.word + ')');
    }

    void drawSources() {
        double width = 0;
        for (const auto& [source, node] : sources_) {
            width = std::clamp(nameCardWidth(sourceTitle(source)), width, widestSource);
        }
        for (const auto& [source, node] : sources_) {
            GraphNode card = nameCard(sourceKindWord(source.kind), sourceTitle(source), width);
            GraphNode& slot = graph_.nodes[node];
            card.ink = slot.ink < Ink::Accent ? Ink::Border : slot.ink;
            card.location = slot.location;
            card.flows = std::move(slot.flows);
            slot = std::move(card);
        }
    }

    static double wordWidth(const Inlet& inlet) {
        return std::clamp(textWidth(inlet.word, captionFont) + 8, arrivalWidth, 2 * arrivalWidth);
    }

    static double markWidth(const Inlet& inlet) { return inlet.ink < Ink::Medium ? tickWidth : riskWidth; }

    void drawSinks() {
        double inner = 180;
        for (const auto& [destination, node] : sinks_) {
            inner = std::max(inner, textWidth(titleOf(destination), nameFont) + 2 * tickWidth);
            for (const Inlet& inlet : inlets_[node]) {
                inner = std::max(inner,
                                 wordWidth(inlet) + textWidth(join(inlet.sources, ", "), codeFont) + markWidth(inlet));
            }
        }
        inner = std::min(std::ceil(inner), (steps_.empty() ? widestSink : widestSinkAfterSteps) - 2 * cardPadding);
        for (const auto& [destination, node] : sinks_) {
            drawSink(graph_.nodes[node], titleOf(destination), inlets_[node], inner);
        }
    }

    static void drawSink(GraphNode& card, const std::string& title, std::vector<Inlet>& inlets, double inner) {
        card.kind = GraphNode::Kind::Sink;
        card.description = visibleText(title);
        const std::string count = card.flows.size() > 1 ? "×" + std::to_string(card.flows.size()) : "";
        const Box head{cardPadding, 3, inner, sinkTitleHeight - 3};
        card.labels.push_back(
            makeLabel({head.x, head.y, inner - textWidth(count, codeFont), head.height}, title, nameFont));
        card.labels.push_back(makeLabel(head, count, codeFont, Ink::Muted, true));
        std::vector<Inlet*> lines(inlets.size());
        std::iota(lines.begin(), lines.end(), inlets.data());
        std::ranges::stable_sort(lines, {}, &Inlet::overrides);
        Box row{cardPadding, sinkTitleHeight, inner, textLineHeight};
        for (Inlet* inlet : lines) {
            const double indent = wordWidth(*inlet);
            const Box names{row.x + indent, row.y, inner - indent - markWidth(*inlet), row.height};
            const Ink risk = inlet->ink < Ink::Medium ? Ink::Muted : inlet->ink;
            card.labels.push_back(makeLabel({row.x, row.y, indent, row.height}, inlet->word, captionFont, Ink::Muted));
            card.labels.push_back(makeLabel(names, listed(inlet->sources, names.width), codeFont,
                                            inlet->overrides ? Ink::Muted : Ink::Text));
            card.labels.push_back(makeLabel(row, riskWord(*inlet), {.size = 11, .bold = true}, risk, true));
            card.description += '\n' + visibleText(inlet->word + ": " + join(inlet->sources, ", "));
            card.ink = inlet->ink < Ink::Accent ? card.ink : std::max(card.ink, inlet->ink);
            inlet->y = row.y + row.height / 2;
            row.y += row.height;
        }
        card.box = {0, 0, inner + 2 * cardPadding, row.y + 5};
    }

    Point startOf(const Link& link) const {
        const Box& box = graph_.nodes[link.from].box;
        return {box.right(), box.y + box.height / 2};
    }

    Point endOf(const Link& link) const {
        const Box& box = graph_.nodes[link.to].box;
        const auto inlets = inlets_.find(link.to);
        return {box.x, box.y + (inlets == inlets_.end() ? box.height / 2 : inlets->second[link.inlet].y)};
    }

    /// For each node, the mean height of the other ends of its edges. The edges that matter pull hardest.
    std::vector<double> neighbourHeights() const {
        std::vector<double> sums(graph_.nodes.size());
        std::vector<double> weights(graph_.nodes.size());
        for (std::size_t index = 0; index < links_.size(); ++index) {
            const Link& link = links_[index];
            const double weight = graph_.edges[index].overrides ? 0.2 : 1;
            sums[link.from] += weight * endOf(link).y;
            sums[link.to] += weight * startOf(link).y;
            weights[link.from] += weight;
            weights[link.to] += weight;
        }
        std::ranges::transform(sums, weights, sums.begin(), std::divides());
        return sums;
    }

    double gapAfter(const GraphNode& node) const { return air_ + (node.kind == GraphNode::Kind::Sink ? 9 : 5); }

    double columnHeight(std::span<const std::size_t> column) const {
        double height = 0;
        for (const std::size_t node : column) {
            height += graph_.nodes[node].box.height + gapAfter(graph_.nodes[node]);
        }
        return height;
    }

    /// Keeps the order, and centres each card as near to its wanted height as the others allow.
    void stack(std::span<const std::size_t> column, const std::vector<double>& wanted, double height) {
        double top = 0;
        double slack = height - columnHeight(column);
        for (const std::size_t index : column) {
            GraphNode& node = graph_.nodes[index];
            const double drop = std::clamp(std::round(wanted[index] - node.box.height / 2) - top, 0.0, slack);
            slack -= drop;
            node.box.y = top + drop;
            top = node.box.bottom() + gapAfter(node);
        }
    }

    FlowGraph finished(const std::vector<std::vector<Point>>& waypoints) {
        for (std::size_t index = 0; index < links_.size(); ++index) {
            std::vector<Point> points{startOf(links_[index])};
            points.insert(points.end(), waypoints[index].begin(), waypoints[index].end());
            const Point end = endOf(links_[index]);
            // The last stretch is level, so that the arrow's head sits square on the line.
            points.insert(points.end(), {{end.x - 9, end.y}, end});
            graph_.edges[index].curve = curveThrough(points);
        }
        std::ranges::stable_sort(graph_.edges, {}, &GraphEdge::ink);
        crop(graph_);
        return std::move(graph_);
    }

    std::span<const RatedFlow> flows_;
    FlowGraph graph_;
    std::map<Source, std::size_t> sources_;
    std::map<Location, std::size_t> steps_;
    std::map<Destination, std::size_t> sinks_;
    std::map<std::size_t, std::vector<Inlet>> inlets_;
    std::map<Link, std::size_t> edges_;
    std::vector<Link> links_; ///< One for each edge of the graph.
    std::set<std::pair<std::string, std::size_t>> drawnOverrides_;
    double air_ = 0;
};

} // namespace

FlowGraph graphOfBundle(std::span<const RatedFlow> flows) {
    return Builder(flows, {}).inTwoColumns();
}

FlowGraph graphOfBundle(std::span<const RatedFlow> flows, const FlowSet& expanded, const std::stop_token& stop) {
    return expanded.empty() ? graphOfBundle(flows) : Builder(flows, expanded).inLayers(stop);
}

} // namespace assayer::report
