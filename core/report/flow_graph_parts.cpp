#include "core/report/flow_graph_parts.h"

#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"
#include "core/report/flow_graph_words.h"

#include <QCoreApplication>

#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace assayer::report {
namespace {

constexpr std::size_t longestText = 600;
constexpr double kindWordWidth = 54;

double advanceOf(char32_t character, Font font) {
    const int width = u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_EAST_ASIAN_WIDTH);
    if (width == U_EA_WIDE || width == U_EA_FULLWIDTH) {
        return font.size * 1.21;
    }
    if (font.mono) {
        return font.size * 0.605;
    }
    const bool narrow = std::u32string_view(U" .,:;'|!()/-fijlrt").find(character) != std::u32string_view::npos;
    const bool wide = character == 'm' || character == 'w' || (character >= 'A' && character <= 'Z');
    return font.size * (narrow ? 0.38 : wide ? 0.8 : 0.63) * (font.bold ? 1.13 : 1);
}

/// The count of bytes that fit in `width`.
std::size_t fittingBytes(std::string_view text, Font font, double width) {
    std::size_t fitting = 0;
    for (std::size_t offset = 0; offset < text.size(); fitting = offset) {
        width -= advanceOf(nextCodePoint(text, offset), font);
        if (width < -0.01) {
            break;
        }
    }
    return fitting;
}

std::string displayed(std::string_view text) {
    return visibleText(oneLine(text, longestText));
}

/// For what is told apart by its end: a host's domain, a file's name.
std::string shortenedAtStart(std::string text, Font font, double width) {
    double excess = textWidth(text, font) - width;
    if (excess <= 0.01) {
        return text;
    }
    excess += font.size;
    std::size_t offset = 0;
    while (excess > 0 && offset < text.size()) {
        excess -= advanceOf(nextCodePoint(text, offset), font);
    }
    return "…" + text.substr(offset);
}

/// Drops as many whole words from the start as it takes to fit, but never the last.
std::string withoutFirstWords(const std::string& text, Font font, double width) {
    std::string kept = text;
    for (std::size_t blank = text.find(' '); blank != npos && textWidth(kept, font) > width;
         blank = text.find(' ', blank + 1)) {
        kept = "…" + text.substr(blank);
    }
    return kept;
}

} // namespace

std::vector<RatedFlow> rateFlows(std::span<const Flow> flows, std::span<const Finding> findings) {
    std::map<std::string_view, const Flow*> byId;
    for (const Flow& flow : flows) {
        byId.emplace(flow.id, &flow);
    }
    std::vector<RatedFlow> rated;
    for (const Finding& finding : findings) {
        if (const auto found = finding.flow ? byId.find(*finding.flow) : byId.end(); found != byId.end()) {
            rated.push_back({.flow = *found->second, .finding = finding.id, .severity = finding.severity});
        }
    }
    return rated;
}

std::array<Point, 3> GraphEdge::arrowHead() const {
    const Point tip = curve.back();
    const Point before = curve[curve.size() - 2];
    const double angle = std::atan2(tip.y - before.y, tip.x - before.x);
    const auto corner = [&](double turn) {
        const double length = 6 + width;
        return Point{tip.x - length * std::cos(angle + turn), tip.y - length * std::sin(angle + turn)};
    };
    return {tip, corner(0.45), corner(-0.45)};
}

double textWidth(std::string_view text, Font font) {
    const std::string shown = displayed(text);
    double width = 0;
    for (std::size_t offset = 0; offset < shown.size();) {
        width += advanceOf(nextCodePoint(shown, offset), font);
    }
    return width;
}

Label makeLabel(Box box, std::string_view text, Font font, Ink ink, bool alignRight) {
    std::string shown = displayed(text);
    if (font.mono && font.bold) {
        shown = shortenedAtStart(std::move(shown), font, box.width);
    } else if (fittingBytes(shown, font, box.width) < shown.size()) {
        shown = shown.substr(0, fittingBytes(shown, font, box.width - font.size)) + "…";
    }
    return {box, std::move(shown), font, ink, alignRight};
}

Ink inkOf(const RatedFlow& flow) {
    switch (flow.dismissed ? Severity::Info : flow.severity) {
    case Severity::Critical: return Ink::Critical;
    case Severity::High: return Ink::High;
    case Severity::Medium: return Ink::Medium;
    default: return isSensitive(flow.flow.source.kind) ? Ink::Accent : Ink::Line;
    }
}

double strokeWidthOf(Ink ink) {
    return ink >= Ink::High ? 2.6 : ink >= Ink::Accent ? 1.7 : 1.1;
}

GraphNode stepCard(const FlowStep& step, std::string_view title, Font font, double width, int codeLines) {
    const double inner = width - 2 * cardPadding;
    const std::string line = step.location.line > 0 ? ':' + std::to_string(step.location.line) : "";
    const std::string corner = step.unresolved ? "? " + line : line;
    GraphNode card{.unresolved = step.unresolved, .location = step.location};
    Box row{cardPadding, 5, inner, textLineHeight};
    // A step's title ends in the name that tells it from the others: "assigned to ssh_key".
    const Box head{row.x, row.y, inner - textWidth(corner, codeFont) - 4, row.height};
    card.labels.push_back(makeLabel(head, withoutFirstWords(displayed(title), font, head.width), font));
    card.labels.push_back(makeLabel(row, corner, codeFont, Ink::Muted, true));

    std::string code = displayed(step.code);
    for (int left = codeLines; left > 0; --left) {
        row.y += textLineHeight;
        const std::size_t taken = left == 1 ? code.size() : fittingBytes(code, codeFont, inner);
        card.labels.push_back(makeLabel(row, code.substr(0, taken), codeFont));
        code.erase(0, taken);
    }
    card.box = {0, 0, width, row.bottom() + 5};
    card.description = displayed(translatedMessage(step.label)) + '\n' + displayed(step.location.file) + line + '\n' +
                       displayed(step.code);
    if (step.unresolved) {
        card.description +=
            '\n' + QCoreApplication::translate("FlowGraph",
                                               "Unresolved: this code is not in the bundle, and is assumed to pass "
                                               "the value on.")
                       .toStdString();
    }
    return card;
}

GraphNode nameCard(std::string_view word, std::string_view name, double width) {
    constexpr double height = 24;
    const double nameStart = cardPadding + kindWordWidth;
    return {.kind = GraphNode::Kind::Source,
            .box = {0, 0, width, height},
            .labels = {makeLabel({cardPadding, 0, kindWordWidth, height}, word, captionFont, Ink::Muted),
                       makeLabel({nameStart, 0, width - nameStart - cardPadding, height}, name, nameFont)},
            .description = displayed(name)};
}

double nameCardWidth(std::string_view name) {
    return std::ceil(textWidth(name, nameFont)) + kindWordWidth + 2 * cardPadding;
}

GraphFrame frameAround(std::span<const Box> boxes, std::string_view file) {
    Point low{boxes.front().x, boxes.front().y};
    Point high = low;
    for (const Box& box : boxes) {
        low = {std::min(low.x, box.x), std::min(low.y, box.y)};
        high = {std::max(high.x, box.right()), std::max(high.y, box.bottom())};
    }
    const double inner = high.x - low.x;
    return {{low.x - framePadding, low.y - frameTitleHeight, inner + 2 * framePadding,
             high.y - low.y + frameTitleHeight + framePadding},
            makeLabel({framePadding, 1, inner, frameTitleHeight - 2},
                      shortenedAtStart(displayed(file), captionFont, inner), captionFont, Ink::Muted)};
}

std::vector<Point> curveThrough(std::span<const Point> points) {
    std::vector<Point> curve{points.front()};
    for (const Point& next : points.subspan(1)) {
        const Point last = curve.back();
        const double reach = next.x > last.x ? (next.x - last.x) / 2 : 60;
        curve.insert(curve.end(), {{last.x + reach, last.y}, {next.x - reach, next.y}, next});
    }
    return curve;
}

void crop(FlowGraph& graph) {
    if (graph.nodes.empty()) {
        return;
    }
    Point low{graph.nodes.front().box.x, graph.nodes.front().box.y};
    Point high = low;
    std::vector<std::pair<double*, double*>> positions;
    const auto take = [&](double& x, double& y, double width, double height) {
        low = {std::min(low.x, x), std::min(low.y, y)};
        high = {std::max(high.x, x + width), std::max(high.y, y + height)};
        positions.emplace_back(&x, &y);
    };
    for (GraphNode& node : graph.nodes) {
        take(node.box.x, node.box.y, node.box.width, node.box.height);
    }
    for (GraphFrame& frame : graph.frames) {
        take(frame.box.x, frame.box.y, frame.box.width, frame.box.height);
    }
    for (GraphEdge& edge : graph.edges) {
        for (Point& point : edge.curve) {
            take(point.x, point.y, 0, 0);
        }
    }
    for (const auto& [x, y] : positions) {
        *x += graphMargin - low.x;
        *y += graphMargin - low.y;
    }
    graph.width = std::ceil(high.x - low.x + 2 * graphMargin);
    graph.height = std::ceil(high.y - low.y + 2 * graphMargin);
}

} // namespace assayer::report
