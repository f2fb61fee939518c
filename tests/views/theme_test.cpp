#include "core/model/resources.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QApplication>
#include <QSvgRenderer>
#include <QTest>
#include <QTextDocument>

#include <cmath>

using namespace assayer;
using namespace assayer::views;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
               (0.0722 * linear(colour.blueF()));
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void coloursMeetWcagAa() {
        for (const Colours& theme : {lightColours(), darkColours()}) {
            for (const QColor& ink : {theme.text, theme.muted, theme.accent, theme.good, theme.warning, theme.danger,
                                      theme.critical, theme.notice, theme.violet}) {
                for (const QColor& paper :
                     {theme.window, theme.surface, theme.raised, theme.selection, tint(ink, theme)}) {
                    QVERIFY2(contrast(ink, paper) >= 4.5, qPrintable(ink.name() + " on " + paper.name()));
                }
            }
            // Bars and boxes hold plain text and links. The editor's shades and underlined spans hold any token.
            for (const QColor& wash : {theme.accent, theme.warning, theme.danger, theme.good}) {
                for (const QColor& ink :
                     {theme.text, theme.muted, theme.accent, theme.good, theme.warning, theme.notice, theme.violet}) {
                    QVERIFY2(contrast(ink, tint(wash, theme)) >= 4.5,
                             qPrintable(ink.name() + " on a tint of " + wash.name()));
                }
            }
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5);
            QVERIFY(contrast(theme.outline, theme.surface) >= 3 && contrast(theme.outline, theme.window) >= 3);
        }
    }

    void everySeverityAndStateHasItsOwnShape() {
        QList<QImage> shapes;
        for (int value = 0; value < 5; ++value) {
            for (const QIcon& picture :
                 {iconOf(static_cast<Severity>(value)), iconOf(static_cast<DecisionState>(value))}) {
                const QImage shape = picture.pixmap(16, QIcon::Disabled).toImage();
                QVERIFY(!shapes.contains(shape));
                shapes << shape;
            }
        }
        for (const std::string& path : resourcesIn("icons")) {
            QVERIFY2(QSvgRenderer(":/" + toQString(path)).isValid(), path.c_str());
        }
    }

    void widgetsLearnOfEachChangeOfTheme() {
        applyTheme(false);
        QWidget widget;
        widget.show();
        QList<bool> seen;
        onThemeChange(&widget, [&] { seen << colours().dark; });
        applyTheme(true);
        applyTheme(true, 12);
        QCOMPARE(seen, (QList{false, true, true}));
        QVERIFY(!qApp->styleSheet().contains("$("));
    }

    void aTooltipShowsMarkupAsText() {
        QTextDocument document;
        document.setHtml(plainTip("<img src=x> &amp; <b>"));
        QCOMPARE(document.toPlainText(), "<img src=x> &amp; <b>");
    }
};

QTEST_MAIN(ThemeTest)
#include "theme_test.moc"
