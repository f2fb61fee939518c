#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/report/flow_graph_parts.h"
#include "core/report/flow_graph_words.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace assayer::report {
namespace {

constexpr double narrowestCard = 164;
constexpr double narrowestStep = 132;
constexpr double widestCard = 330;
constexpr double columnGap = 26;
constexpr double rowGap = 44;
/// Room on each side for the edge that leads to the next row.
constexpr double turn = 20;

/// The ends say what the value is and where it goes, on a line of their own above the code.
GraphNode endCard(const FlowStep& step, std::string_view word, std::string_view name, double width) {
    GraphNode card = stepCard(step, word, captionFont, width, 1);
    card.labels.front().ink = Ink::Muted;
    const Box line = card.labels.back().box;
    card.labels.back().box.y += textLineHeight;
    card.labels.push_back(makeLabel(line, name, nameFont));
    card.box.height += textLineHeight;
    card.description = card.labels.back().text + '\n' + card.description;
    return card;
}

GraphNode cardOf(const RatedFlow& rated, std::size_t index, double width) {
    const Flow& flow = rated.flow;
    const FlowStep& step = flow.steps[index];
    const bool last = index + 1 == flow.steps.size();
    if (index > 0 && !last) {
        return stepCard(step, translatedMessage(step.label), titleFont, width, 2);
    }
    GraphNode card = last ? endCard(step, arrivalWord(flow), sinkTitle(flow.sink), width)
                          : endCard(step, sourceKindWord(flow.source.kind), sourceTitle(flow.source), width);
    card.kind = last ? GraphNode::Kind::Sink : GraphNode::Kind::Source;
    card.ink = inkOf(rated);
    return card;
}

std::vector<Point> curveBetween(const Box& from, const Box& to) {
    const Point start{from.right(), from.y + from.height / 2};
    const Point end{to.x, to.y + to.height / 2};
    if (end.x > start.x) {
        return curveThrough(std::array{start, end});
    }
    const double gutter = from.bottom() + framePadding + (rowGap - framePadding - frameTitleHeight) / 2;
    const Point right{start.x, gutter};
    const Point left{end.x - 8, gutter};
    return {start, {start.x + turn, start.y}, {start.x + turn, gutter}, right, right, left,
            left,  {end.x - turn, gutter},    {end.x - turn, end.y},    end};
}

void addFrames(FlowGraph& graph, const Flow& flow, std::size_t columns) {
    std::vector<Box> run;
    for (std::size_t index = 0; index < flow.steps.size(); ++index) {
        run.push_back(graph.nodes[index].box);
        const std::string& file = flow.steps[index].location.file;
        const std::size_t next = index + 1;
        if (next == flow.steps.size() || next % columns == 0 || flow.steps[next].location.file != file) {
            graph.frames.push_back(frameAround(run, file));
            run.clear();
        }
    }
}

void addOverride(FlowGraph& graph, const Sink& sink) {
    const Box host = graph.nodes.back().box;
    const std::string names = join(sink.overriddenBy, ", ");
    const double width = std::clamp(nameCardWidth(names), host.width, std::max(host.width, host.right()));
    GraphNode card = nameCard(overrideWord(sink), names, width);
    card.box.x = host.right() - width;
    card.box.y = host.bottom() + 26;
    card.flows = {0};
    const Point start{host.x + host.width / 2, card.box.y};
    const Point end{start.x, host.bottom()};
    graph.edges.push_back({.from = graph.nodes.size(),
                           .to = graph.nodes.size() - 1,
                           .curve = {start, start, start, end},
                           .ink = Ink::Line,
                           .width = strokeWidthOf(Ink::Accent),
                           .overrides = true,
                           .description = card.description,
                           .flows = {0}});
    graph.nodes.push_back(std::move(card));
}

} // namespace

FlowGraph graphOfFlow(const RatedFlow& flow, double width) {
    FlowGraph graph;
    const std::size_t count = flow.flow.steps.size();
    if (count == 0) {
        return graph;
    }
    const double room = std::max(width - 2 * (graphMargin + turn), narrowestCard) + columnGap;
    const std::size_t most = std::max<std::size_t>(2, static_cast<std::size_t>(room / (narrowestCard + columnGap)));
    const std::size_t rows = (count + most - 1) / most;
    const std::size_t columns = (count + rows - 1) / rows;
    const double share = std::clamp(std::floor(room / columns) - columnGap, narrowestCard, widestCard);
    // The host is what matters most, so the other cards give way to it.
    const double wanted =
        std::min(std::ceil(textWidth(sinkTitle(flow.flow.sink), nameFont)) + 2 * cardPadding, widestCard);
    const double given =
        std::clamp(std::ceil((wanted - share) / std::max<std::size_t>(columns - 1, 1)), 0.0, share - narrowestStep);
    const double cardWidth = share - given;
    const double sinkWidth = share + given * (columns - 1);

    const Ink ink = inkOf(flow);
    for (std::size_t index = 0; index < count; ++index) {
        GraphNode card = cardOf(flow, index, index + 1 == count ? sinkWidth : cardWidth);
        const std::size_t row = index / columns;
        card.box.x = (index % columns) * (cardWidth + columnGap);
        card.box.y = row * (card.box.height + rowGap);
        card.flows = {0};
        if (index > 0) {
            graph.edges.push_back({.from = index - 1,
                                   .to = index,
                                   .curve = curveBetween(graph.nodes.back().box, card.box),
                                   .ink = ink,
                                   .width = strokeWidthOf(std::min(ink, Ink::Medium)),
                                   .flows = {0}});
        }
        graph.nodes.push_back(std::move(card));
    }
    addFrames(graph, flow.flow, columns);
    if (!flow.flow.sink.overriddenBy.empty() && !isOverride(flow.flow)) {
        addOverride(graph, flow.flow.sink);
    }
    crop(graph);
    return graph;
}

} // namespace assayer::report
