#include "core/model/error.h"
#include "core/report/flow_graph_parts.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QTextStream>

#include <map>

namespace assayer::report {
namespace {

struct Graphviz {
    Q_DECLARE_TR_FUNCTIONS(Graphviz)
};

constexpr double pixelsPerInch = 72;
constexpr std::chrono::seconds patience{30};

QByteArray dotSource(const FlowGraph& graph) {
    QByteArray source;
    QTextStream out(&source);
    // The limits trade the last few crossings for a layout that takes seconds at most.
    out << "digraph{rankdir=LR;newrank=true;splines=polyline;nodesep=0.14;ranksep=0.5;nslimit=4;nslimit1=4;mclimit=0.5;"
           "node[shape=box,fixedsize=true,label=\"\"];edge[dir=none];\n";
    std::map<std::string, QString> files;
    QString sources;
    QString sinks;
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        const GraphNode& node = graph.nodes[index];
        out << index << "[width=" << node.box.width / pixelsPerInch << ",height=" << node.box.height / pixelsPerInch
            << "];\n";
        QString& group = node.kind == GraphNode::Kind::Source ? sources
                         : node.kind == GraphNode::Kind::Sink ? sinks
                                                              : files[node.location->file];
        group += QString::number(index) + ';';
    }
    out << "{rank=source;" << sources << "}{rank=sink;" << sinks << "}\n";
    for (int number = 0; const auto& [file, members] : files) {
        out << "subgraph cluster" << ++number << "{label=x;fontsize=10;margin=" << framePadding << ';' << members
            << "}\n";
    }
    std::set<std::pair<std::size_t, std::size_t>> written;
    for (const GraphEdge& edge : graph.edges) {
        if (written.emplace(edge.from, edge.to).second) {
            out << edge.from << "->" << edge.to << ";\n";
        }
    }
    out << "}\n" << Qt::flush;
    return source;
}

QByteArray runDot(const QByteArray& source, const std::stop_token& stop) {
    QProcess dot;
    dot.start(QStringLiteral("dot"), {QStringLiteral("-Tplain"), QStringLiteral("-y")});
    if (!dot.waitForStarted()) {
        throw Error(Graphviz::tr("Drawing steps needs Graphviz's program \"dot\". Install the package graphviz.")
                        .toStdString());
    }
    dot.write(source);
    dot.closeWriteChannel();
    const QDeadlineTimer deadline(patience);
    while (!dot.waitForFinished(20) && dot.state() != QProcess::NotRunning) {
        if (stop.stop_requested() || deadline.hasExpired()) {
            dot.kill();
            dot.waitForFinished();
        }
    }
    return dot.readAllStandardOutput();
}

} // namespace

std::vector<std::vector<Point>> placeWithDot(FlowGraph& graph, const std::stop_token& stop) {
    std::map<std::pair<std::size_t, std::size_t>, std::vector<Point>> routes;
    std::size_t placed = 0;
    for (const QByteArray& line : runDot(dotSource(graph), stop).replace("\\\n", "").split('\n')) {
        const QByteArrayList words = line.split(' ');
        const auto pointAt = [&](qsizetype index) {
            return Point{words.value(index).toDouble() * pixelsPerInch,
                         words.value(index + 1).toDouble() * pixelsPerInch};
        };
        const std::size_t node = words.value(1).toULongLong();
        if (words.first() == "node" && node < graph.nodes.size()) {
            Box& box = graph.nodes[node].box;
            box.x = std::round(pointAt(2).x - box.width / 2);
            box.y = std::round(pointAt(2).y - box.height / 2);
            ++placed;
        } else if (words.first() == "edge") {
            std::vector<Point>& route = routes[{node, words.value(2).toULongLong()}];
            for (int knot = 3; knot + 1 < words.value(3).toInt(); knot += 3) {
                route.push_back(pointAt(4 + 2 * knot));
            }
        }
    }
    if (placed != graph.nodes.size()) {
        throw Error(
            Graphviz::tr("Graphviz could not lay out these steps. Filter the flows, or expand fewer.").toStdString());
    }

    constexpr double shortestStretch = 24;
    std::vector<std::vector<Point>> waypoints;
    for (const GraphEdge& edge : graph.edges) {
        std::vector<Point>& kept = waypoints.emplace_back();
        double x = graph.nodes[edge.from].box.right();
        for (const Point& point : routes[{edge.from, edge.to}]) {
            if (point.x > x + shortestStretch && point.x < graph.nodes[edge.to].box.x - shortestStretch) {
                kept.push_back(point);
                x = point.x;
            }
        }
    }
    return waypoints;
}

} // namespace assayer::report
