#include "views/editor/display_text.h"
#include "views/editor/hex_view.h"
#include "views/editor/highlighter.h"
#include "views/editor/search_field.h"

#include <QTest>

using namespace assayer;
using namespace assayer::views;

class EditorTextTest : public QObject {
    Q_OBJECT

private slots:
    void highlightsEachLanguage() {
        struct Case {
            Language language;
            std::string_view text;
            std::string_view word;
            Token token;
        };
        for (const auto& [language, text, word, token] : std::initializer_list<Case>{
                 {Language::Python, "def f():\n    return 'x'\n", "return", Token::Keyword},
                 {Language::Python, "lower = UPPER\n", "lower", Token::Plain},
                 {Language::Python, "lower = UPPER\n", "UPPER", Token::Number},
                 {Language::Shell, "curl -s \"$URL\"\n", "curl", Token::Function},
                 {Language::JavaScript, "const a = `x`;\n", "const", Token::Keyword},
                 {Language::TypeScript, "interface A { b: string }\n", "interface", Token::Keyword},
                 {Language::Tsx, "const a = <b/>;\n", "const", Token::Keyword},
                 {Language::PowerShell, "if ($a) { Write-Host 'x' }\n", "if", Token::Keyword},
                 {Language::Json, R"({"key": "value"})", "key", Token::Property},
                 {Language::Yaml, "key: value # remark\n", "remark", Token::Comment},
                 {Language::Toml, "[table]\nkey = \"value\"\n", "value", Token::String},
                 {Language::Markdown, "---\nname: x\n---\n# Title\n", "name", Token::Property},
                 {Language::Markdown, "Say <!-- secret -->\n", "secret", Token::Hidden}}) {
            QVERIFY2(highlight(language, text, true).at(text.find(word)) == static_cast<char>(token),
                     std::string(text).c_str());
        }
    }

    void highlightsAFenceInItsOwnLanguage() {
        const std::string_view text = "import this\n\n- Item\n  ```python\n  import os\n  ```\n";
        const std::string styles = highlight(Language::Markdown, text, true);
        QCOMPARE(styles.size(), text.size());
        QCOMPARE(styles[text.find("import")], static_cast<char>(Token::Plain));
        QCOMPARE(int{styles[text.rfind("import")]}, static_cast<char>(Token::Keyword) | inCodeBlock);
    }

    void cutsHugeLinesAndMapsEveryOffset() {
        const std::string source = "a\n" + QString("€").repeated(2000).toStdString() + "\nz";
        const DisplayText display(source);
        QVERIFY(display.isCut());
        QCOMPARE(QString::fromStdString(display.text()).count("€"), 2000);
        QCOMPARE(display.numbers().back(), 3);
        for (std::size_t offset = 0; offset < source.size(); ++offset) {
            QCOMPARE(display.text()[display.fromSource(offset)], source[offset]);
            QCOMPARE(display.toSource(display.fromSource(offset)), offset);
        }
    }

    void boxesAJoinerOnlyOutsideEmoji() {
        QVERIFY(invisibleCharactersOf("\U0001F469\u200D\U0001F4BB \u26A0\uFE0F\n").empty());
        QCOMPARE(invisibleCharactersOf("\U0001F469\u200D\U0001F4BB\nad\u200Dmin\x1B"),
                 (std::set<char32_t>{0x1B, 0x200D}));
    }

    void searchesPastEmptyMatches() {
        QCOMPARE(TextQuery("b*", true, true).findIn("ébb\nB", 9), (std::vector<Span>{{2, 4}}));
        QCOMPARE(TextQuery("^b", true, false).findIn("ébb\nB", 9), (std::vector<Span>{{5, 6}}));
        QCOMPARE(TextQuery("a.", false, false).findIn("ab A.", 9), (std::vector<Span>{{3, 5}}));
    }

    void showsBytesInRows() {
        const HexView view(std::string_view("0123456789abcdef\0<", 18));
        QCOMPARE(view.rowText(1).simplified(), "00000010 00 3c .<");
    }
};

QTEST_MAIN(EditorTextTest)
#include "editor_text_test.moc"
