#include "core/model/strings.h"
#include "core/report/flow_graph_parts.h"

#include <QString>

namespace assayer::report {
namespace {

using Palette = std::array<std::string_view, namesOf(Ink{}).size()>;
constexpr Palette light{"#ffffff", "#f3f5f8", "#ffffff", "#c9d0da", "#8c97a6", "#5b6675",
                        "#1b2330", "#2563c9", "#9a6700", "#c4490d", "#c01c3a"};
constexpr Palette dark{"#171b22", "#1e242d", "#252c37", "#3e4857", "#6f7c8e", "#9aa6b6",
                       "#e4e9f0", "#6ea8ff", "#e3b341", "#ff9153", "#ff6b81"};

std::string number(double value) {
    std::string text = QString::number(value, 'f', 1).toStdString();
    return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

std::string attribute(std::string_view name, double value) {
    return ' ' + std::string(name) + "=\"" + number(value) + '"';
}

/// XML has no way to write bytes that are no UTF-8, or U+FFFE and U+FFFF.
std::string escaped(const std::string& text) {
    QString valid = QString::fromStdString(text);
    valid.replace(QChar(0xFFFE), QChar::ReplacementCharacter).replace(QChar(0xFFFF), QChar::ReplacementCharacter);
    return valid.toHtmlEscaped().toStdString();
}

std::string paint(std::optional<Ink> fill, std::optional<Ink> stroke = {}) {
    std::vector<std::string> classes;
    std::string attributes = fill ? "" : " fill=\"none\"";
    for (const auto& [property, ink] :
         {std::pair(std::string("fill"), fill), std::pair(std::string("stroke"), stroke)}) {
        if (ink) {
            classes.push_back(property + '-' + std::string(nameOf(*ink)));
            attributes += ' ' + property + "=\"" + std::string(light.at(static_cast<std::size_t>(*ink))) + '"';
        }
    }
    return " class=\"" + join(classes, " ") + '"' + attributes;
}

std::string rectangle(const Box& box, const std::string& attributes) {
    return "<rect" + attribute("x", box.x) + attribute("y", box.y) + attribute("width", box.width) +
           attribute("height", box.height) + attribute("rx", graphCornerRadius) + attributes + "/>";
}

std::string text(const Label& label, const Box& parent) {
    if (label.text.empty()) {
        return {};
    }
    const double baseline = label.box.y + label.box.height / 2 + label.font.size * 0.36;
    return "<text" + attribute("x", parent.x + (label.alignRight ? label.box.right() : label.box.x)) +
           attribute("y", parent.y + baseline) + attribute("font-size", label.font.size) +
           (label.font.mono ? " font-family=\"'DejaVu Sans Mono',Menlo,Consolas,monospace\"" : "") +
           (label.font.bold ? " font-weight=\"bold\"" : "") + (label.alignRight ? " text-anchor=\"end\"" : "") +
           paint(label.ink) + '>' + escaped(label.text) + "</text>";
}

std::string path(std::span<const Point> points, char command, const std::string& attributes) {
    std::string data;
    for (std::size_t index = 0; index < points.size(); ++index) {
        data += (index == 0   ? 'M'
                 : index == 1 ? command
                              : ' ') +
                number(points[index].x) + ',' + number(points[index].y);
    }
    return "<path d=\"" + data + '"' + attributes + "/>";
}

std::string group(const std::string& description, const std::string& content) {
    return "<g>" + (description.empty() ? "" : "<title>" + escaped(description) + "</title>") + content + "</g>\n";
}

std::string dashes(bool broken) {
    return broken ? " stroke-dasharray=\"5 4\"" : "";
}

} // namespace

std::string toSvg(const FlowGraph& graph) {
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" class="flow-graph" font-family="sans-serif")" +
                      attribute("width", graph.width) + attribute("height", graph.height) + " viewBox=\"0 0 " +
                      number(graph.width) + ' ' + number(graph.height) + "\">\n";
    svg += rectangle({0, 0, graph.width, graph.height}, paint(Ink::Background));
    for (const GraphFrame& frame : graph.frames) {
        svg += group({}, rectangle(frame.box, paint(Ink::Frame)) + text(frame.title, frame.box));
    }
    for (const GraphEdge& edge : graph.edges) {
        const std::string stroke = paint({}, edge.ink) + attribute("stroke-width", edge.width) + dashes(edge.overrides);
        svg += group(edge.description, path(edge.curve, 'C', stroke) + path(edge.arrowHead(), 'L', paint(edge.ink)));
    }
    for (const GraphNode& node : graph.nodes) {
        std::string card = rectangle(node.box, paint(Ink::Card, node.unresolved ? Ink::Muted : node.ink) +
                                                   attribute("stroke-width", node.ink < Ink::Accent ? 1 : 1.5) +
                                                   dashes(node.unresolved));
        for (const Label& label : node.labels) {
            card += text(label, node.box);
        }
        svg += group(node.description, card);
    }
    return svg + "</svg>\n";
}

std::string darkSvgRules() {
    std::string rules;
    for (std::size_t ink = 0; ink < dark.size(); ++ink) {
        for (const std::string property : {"fill", "stroke"}) {
            rules += ".flow-graph ." + property + '-' + std::string(namesOf(Ink{}).at(ink)) + '{' + property + ':' +
                     std::string(dark.at(ink)) + "}\n";
        }
    }
    return rules;
}

} // namespace assayer::report
