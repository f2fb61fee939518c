#include "core/airq/chart.h"

#include "core/audit/words.h"

#include <QXmlStreamWriter>

#include <cmath>

namespace assayer::airq {
namespace {

using audit::Words;

// The plot stands inside its cells by the largest radius, so that no bubble leaves them.
constexpr double largestRadius = 22;
constexpr double left = 44;
constexpr double right = 376;
constexpr double top = 4;
constexpr double bottom = 276;
constexpr double gap = 1.5;

double xOf(double defense) {
    return std::lerp(left + largestRadius, right - largestRadius, defense / 15);
}

double yOf(double surface) {
    return std::lerp(bottom - largestRadius, top + largestRadius, surface / 10);
}

class Canvas {
public:
    using Numbers = std::initializer_list<std::pair<const char*, double>>;

    explicit Canvas(const std::string& description) : writer_(&text_) {
        writer_.writeStartElement("svg");
        writer_.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
        writer_.writeAttribute("class", "quadrant");
        writer_.writeAttribute("viewBox", "0 0 380 320");
        writer_.writeAttribute("role", "img");
        writer_.writeAttribute("aria-label", QString::fromStdString(description));
    }

    void shape(const char* name, Numbers numbers, const std::string& style) {
        start(name, numbers, style);
        writer_.writeEndElement();
    }

    void label(const QString& text, double x, double y, const std::string& style, bool upright = false) {
        start("text", {{"x", x}, {"y", y}}, "font-size:12px;" + style);
        if (upright) {
            writer_.writeAttribute("transform", QString("rotate(-90 %1 %2)").arg(x).arg(y));
        }
        writer_.writeCharacters(text);
        writer_.writeEndElement();
    }

    std::string finish() {
        writer_.writeEndElement();
        return text_.toStdString();
    }

private:
    void start(const char* name, Numbers numbers, const std::string& style) {
        writer_.writeStartElement(name);
        for (const auto& [attribute, value] : numbers) {
            writer_.writeAttribute(attribute, QString::number(value, 'f', 1));
        }
        writer_.writeAttribute("style", QString::fromStdString(style));
    }

    QString text_;
    QXmlStreamWriter writer_;
};

void drawCell(Canvas& canvas, Quadrant quadrant, bool own, const ChartColours& colours) {
    const bool defended = quadrant == Quadrant::FortifiedLeaders || quadrant == Quadrant::TightOperators;
    const bool wide = quadrant == Quadrant::ExposedGiants || quadrant == Quadrant::FortifiedLeaders;
    const double x = defended ? xOf(strongDefense) + gap : left;
    const double y = wide ? top : yOf(wideSurface) + gap;
    const double width = (defended ? right : xOf(strongDefense) - gap) - x;
    const double height = (wide ? yOf(wideSurface) - gap : bottom) - y;
    canvas.shape("rect", {{"x", x}, {"y", y}, {"width", width}, {"height", height}, {"rx", 6}},
                 "fill:" + (own ? colours.ownCell : colours.cell));
    canvas.label(audit::argumentOf(nameOf(quadrant)), x + width / 2, wide ? y + 18 : y + height - 10,
                 "text-anchor:middle;fill:" + (own ? colours.text + ";font-weight:bold" : colours.muted));
}

} // namespace

std::string describeChart(const Scores& scores) {
    return audit::fill(Words::tr("%1: attack surface %2 of 10, defense controls %3 of 15, blast radius %4 of 10."),
                       nameOf(scores.quadrant), formatScore(scores.attackSurface), formatScore(scores.defenseControls),
                       formatScore(scores.blastRadius));
}

std::string quadrantSvg(const Scores& scores, const ChartColours& colours) {
    Canvas canvas(describeChart(scores));
    for (std::size_t index = 0; index < namesOf(Quadrant{}).size(); ++index) {
        const auto quadrant = static_cast<Quadrant>(index);
        drawCell(canvas, quadrant, quadrant == scores.quadrant, colours);
    }
    const std::string centred = "text-anchor:middle;fill:" + colours.muted;
    for (const double tick : {0.0, strongDefense, 15.0}) {
        canvas.label(QString::number(tick), xOf(tick), bottom + 16, centred);
    }
    for (const double tick : {0.0, wideSurface, 10.0}) {
        canvas.label(QString::number(tick), left - 12, yOf(tick) + 4, centred);
    }
    canvas.label(Words::tr("Defense controls"), (left + right) / 2, bottom + 36, centred);
    canvas.label(Words::tr("Attack surface"), 13, (top + bottom) / 2, centred, true);

    const double x = xOf(scores.defenseControls);
    const double y = yOf(scores.attackSurface);
    canvas.shape("circle", {{"cx", x}, {"cy", y}, {"r", largestRadius * std::sqrt(scores.blastRadius / 10)}},
                 "fill-opacity:0.3;stroke-width:1.5;fill:" + colours.bubble + ";stroke:" + colours.bubble);
    canvas.shape("circle", {{"cx", x}, {"cy", y}, {"r", 3}}, "fill:" + colours.bubble);
    return canvas.finish();
}

} // namespace assayer::airq
