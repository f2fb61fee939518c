#include "views/editor/code_styles.h"

#include "views/editor/highlighter.h"
#include "views/theme/theme.h"

#include <QPainter>
#include <Qsci/qsciscintillabase.h>

namespace assayer::views::code {
namespace {

using Editor = QsciScintillaBase;

void setFont(Editor& editor, int style, const QFont& font) {
    editor.SendScintilla(Editor::SCI_STYLESETFONT, style, font.family().toUtf8().constData());
    editor.SendScintilla(Editor::SCI_STYLESETSIZEFRACTIONAL, style, std::lround(font.pointSizeF() * 100));
}

void setColours(Editor& editor, int style, const QColor& text, const QColor& background) {
    editor.SendScintilla(Editor::SCI_STYLESETFORE, style, text);
    editor.SendScintilla(Editor::SCI_STYLESETBACK, style, background);
}

void styleText(Editor& editor, const Colours& theme) {
    setFont(editor, Editor::STYLE_DEFAULT, codeFont());
    setColours(editor, Editor::STYLE_DEFAULT, theme.text, theme.surface);
    editor.SendScintilla(Editor::SCI_STYLECLEARALL);
    setColours(editor, Editor::STYLE_LINENUMBER, theme.muted, theme.surface);

    using enum Token;
    const std::initializer_list<std::pair<Token, QColor>> tokens = {
        {Plain, theme.text},     {Comment, theme.muted},   {Keyword, theme.violet}, {String, theme.good},
        {Number, theme.notice},  {Function, theme.accent}, {Type, theme.warning},   {Property, theme.notice},
        {Heading, theme.accent}, {Code, theme.good},       {Link, theme.notice},    {Markup, theme.muted},
        {Hidden, theme.warning}};
    for (const auto& [token, colour] : tokens) {
        for (const int block : {0, int{inCodeBlock}}) {
            const int style = static_cast<int>(token) + block;
            setColours(editor, style, colour, block == 0 ? theme.surface : theme.raised);
            editor.SendScintilla(Editor::SCI_STYLESETEOLFILLED, style, 1);
            editor.SendScintilla(Editor::SCI_STYLESETBOLD, style, token == Heading ? 1 : 0);
        }
    }

    int style = firstRemarkStyle;
    for (const QColor& colour : {theme.muted, theme.notice, theme.warning, theme.danger, theme.critical, theme.muted,
                                 theme.accent, theme.violet}) {
        setFont(editor, style, smallFont());
        setColours(editor, style++, colour, tint(colour));
    }
    // The last tone is that of decoded text, which is the bundle's and needs a font without ligatures.
    setFont(editor, style - 1, codeFont());
}

void setIndicator(Editor& editor, int indicator, int shape, const QColor& colour) {
    editor.SendScintilla(Editor::SCI_INDICSETSTYLE, indicator, shape);
    editor.SendScintilla(Editor::SCI_INDICSETFORE, indicator, colour);
    editor.SendScintilla(Editor::SCI_INDICSETUNDER, indicator, 1);
    editor.SendScintilla(Editor::SCI_INDICSETALPHA, indicator, 36);
    editor.SendScintilla(Editor::SCI_INDICSETOUTLINEALPHA, indicator, indicator == matchIndicator ? 200 : 36);
}

} // namespace

void applyStyles(Editor& editor) {
    const Colours& theme = colours();
    styleText(editor, theme);
    editor.SendScintilla(Editor::SCI_SETSELBACK, 1, theme.accent);
    editor.SendScintilla(Editor::SCI_SETSELALPHA, 70);
    editor.SendScintilla(Editor::SCI_SETADDITIONALSELALPHA, 70);
    editor.SendScintilla(Editor::SCI_SETCARETFORE, theme.text);
    editor.SendScintilla(Editor::SCI_SETWHITESPACEFORE, 1, theme.outline);

    for (int value = 0; value <= static_cast<int>(Severity::Critical); ++value) {
        const auto severity = static_cast<Severity>(value);
        const auto state = static_cast<DecisionState>(value);
        setIndicator(editor, firstSeverityIndicator + value,
                     severity >= Severity::Medium ? Editor::INDIC_COMPOSITIONTHICK : Editor::INDIC_COMPOSITIONTHIN,
                     colourOf(severity));
        // QScintilla cannot draw a marker at the screen's density, so `CodeView` draws them.
        editor.SendScintilla(Editor::SCI_MARKERDEFINE, markerOf(severity), Editor::SC_MARK_EMPTY);
        editor.SendScintilla(Editor::SCI_MARKERDEFINE, markerOf(state), Editor::SC_MARK_EMPTY);
    }
    setIndicator(editor, decidedIndicator, Editor::INDIC_DOTS, theme.outline);
    setIndicator(editor, focusIndicator, Editor::INDIC_FULLBOX, theme.accent);
    setIndicator(editor, matchIndicator, Editor::INDIC_STRAIGHTBOX, theme.warning);

    for (const auto& [indicator, colour] : {std::pair(addedIndicator, theme.good), {removedIndicator, theme.danger}}) {
        setIndicator(editor, indicator, Editor::INDIC_FULLBOX, colour);
        editor.SendScintilla(Editor::SCI_INDICSETALPHA, indicator, 56);
        editor.SendScintilla(Editor::SCI_INDICSETOUTLINEALPHA, indicator, 160);
    }
    int marker = firstBandMarker;
    for (const QColor& colour : {tint(theme.good), tint(theme.danger)}) {
        editor.SendScintilla(Editor::SCI_MARKERDEFINE, marker, Editor::SC_MARK_BACKGROUND);
        editor.SendScintilla(Editor::SCI_MARKERSETBACK, marker++, colour);
    }
    for (; marker < firstBandMarker + bandMarkers; ++marker) {
        editor.SendScintilla(Editor::SCI_MARKERDEFINE, marker, Editor::SC_MARK_EMPTY);
    }
}

} // namespace assayer::views::code
