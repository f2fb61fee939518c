#include "views/theme/theme.h"

#include "core/model/resources.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>
#include <QToolTip>
#include <QWidget>

namespace assayer::views {
namespace {

/// Fusion, without the decorations that the theme has no use for.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_EtchDisabledText:
        case SH_ItemView_ActivateItemOnSingleClick:
        case SH_UnderlineShortcut: return 0;
        default: return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }
};

class ThemeWatcher : public QObject {
public:
    ThemeWatcher(QWidget* widget, std::function<void()> restyle) : QObject(widget), restyle_(std::move(restyle)) {
        widget->installEventFilter(this);
        restyle_();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::StyleChange && seen_ != current()) {
            seen_ = current();
            restyle_();
        }
        return false;
    }

private:
    static std::pair<bool, int> current() { return {colours().dark, QApplication::font().pointSize()}; }

    std::function<void()> restyle_;
    std::pair<bool, int> seen_ = current();
};

QColor mix(const QColor& front, const QColor& back, float share) {
    const auto part = [share](float one, float other) { return (one * share) + (other * (1 - share)); };
    return QColor::fromRgbF(part(front.redF(), back.redF()), part(front.greenF(), back.greenF()),
                            part(front.blueF(), back.blueF()));
}

QPalette paletteOf(const Colours& theme) {
    QPalette palette(theme.raised, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.outline);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.raised);
    palette.setColor(QPalette::ToolTipBase, theme.raised);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.selection);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::LinkVisited, theme.accent);
    palette.setColor(QPalette::Mid, theme.border);
    return palette;
}

QString styleSheetOf(const Colours& theme, int fontSize) {
    const std::string_view source = resource("theme/widgets.qss");
    QString sheet = QString::fromUtf8(source.data(), static_cast<qsizetype>(source.size()));
    const std::initializer_list<std::pair<const char*, QString>> values = {
        {"window", theme.window.name()},
        {"surface", theme.surface.name()},
        {"raised", theme.raised.name()},
        {"selection", theme.selection.name()},
        {"border", theme.border.name()},
        {"outline", theme.outline.name()},
        {"edge", mix(theme.outline, theme.border, 0.35F).name()},
        {"hover", mix(theme.text, theme.window, 0.07F).name()},
        {"text", theme.text.name()},
        {"muted", theme.muted.name()},
        {"accent", theme.accent.name()},
        {"accent-hover", mix(theme.text, theme.accent, 0.2F).name()},
        {"on-accent", theme.onAccent.name()},
        {"danger", theme.danger.name()},
        {"danger-tint", tint(theme.danger, theme).name()},
        {"warning-tint", tint(theme.warning, theme).name()},
        {"accent-tint", tint(theme.accent, theme).name()},
        {"mode", theme.dark ? "dark" : "light"},
        {"code-family", codeFont().family()},
        {"code", QString::number(codeFont().pointSizeF())},
        {"small", QString::number(smallFont().pointSizeF())},
        {"heading", QString::number(fontSize * 1.2)},
        {"title", QString::number(fontSize * 1.7)},
    };
    for (const auto& [name, value] : values) {
        sheet.replace(QStringLiteral("$(%1)").arg(QLatin1String(name)), value);
    }
    return sheet;
}

QString installedFamily(const QString& preferred, QFontDatabase::SystemFont fallback) {
    return QFontDatabase::hasFamily(preferred) ? preferred : QFontDatabase::systemFont(fallback).family();
}

} // namespace

const Colours& lightColours() {
    static const Colours light{.dark = false,
                               .window = QColor(0xf3f4f7),
                               .surface = QColor(0xffffff),
                               .raised = QColor(0xf6f7f9),
                               .selection = QColor(0xe5e9fc),
                               .border = QColor(0xdee1e7),
                               .outline = QColor(0x838a98),
                               .text = QColor(0x1b1f27),
                               .muted = QColor(0x575f6e),
                               .accent = QColor(0x3d4dcf),
                               .onAccent = QColor(0xffffff),
                               .good = QColor(0x14703f),
                               .warning = QColor(0x875700),
                               .danger = QColor(0xb5340f),
                               .critical = QColor(0xb0104a),
                               .notice = QColor(0x12639e),
                               .violet = QColor(0x7636b8)};
    return light;
}

const Colours& darkColours() {
    static const Colours dark{.dark = true,
                              .window = QColor(0x14161b),
                              .surface = QColor(0x1b1e25),
                              .raised = QColor(0x242831),
                              .selection = QColor(0x2a3154),
                              .border = QColor(0x2f343f),
                              .outline = QColor(0x747d8d),
                              .text = QColor(0xe4e7ec),
                              .muted = QColor(0xa0a8b6),
                              .accent = QColor(0x97a4ff),
                              .onAccent = QColor(0x10132b),
                              .good = QColor(0x67cf96),
                              .warning = QColor(0xe8bd57),
                              .danger = QColor(0xff9570),
                              .critical = QColor(0xff83a8),
                              .notice = QColor(0x74bcf5),
                              .violet = QColor(0xcba2f7)};
    return dark;
}

const Colours& colours() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? darkColours() : lightColours();
}

QColor colourOf(Severity severity) {
    const Colours& theme = colours();
    return std::array{theme.muted, theme.notice, theme.warning, theme.danger, theme.critical}.at(
        static_cast<std::size_t>(severity));
}

QColor colourOf(DecisionState state) {
    const Colours& theme = colours();
    return std::array{theme.muted, theme.danger, theme.good, theme.notice, theme.violet}.at(
        static_cast<std::size_t>(state));
}

QColor colourOf(Outcome outcome) {
    const Colours& theme = colours();
    return std::array{theme.good, theme.warning, theme.critical}.at(static_cast<std::size_t>(outcome));
}

QColor tint(const QColor& colour, const Colours& theme) {
    return mix(colour, theme.surface, theme.dark ? 0.13F : 0.09F);
}

QFont codeFont() {
    // It has no ligatures, so code shows the characters that it has.
    static const QString family = installedFamily("DejaVu Sans Mono", QFontDatabase::FixedFont);
    QFont font(family);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QGuiApplication::font().pointSizeF() - 1);
    return font;
}

QFont smallFont() {
    QFont font = QGuiApplication::font();
    font.setPointSizeF(font.pointSizeF() - 1);
    return font;
}

void applyTheme(bool dark, int fontSize) {
    const Colours& theme = dark ? darkColours() : lightColours();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new Style);
    } else if (&theme == &colours() && QApplication::font().pointSize() == fontSize) {
        return;
    }
    QFont font(installedFamily("Inter", QFontDatabase::GeneralFont), fontSize);
    // Shaping would misquote a bundle: it draws the x of "6x8" as a multiplication sign, and "->" as an arrow.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme, fontSize));
}

void onThemeChange(QWidget* widget, std::function<void()> restyle) {
    new ThemeWatcher(widget, std::move(restyle));
}

} // namespace assayer::views
