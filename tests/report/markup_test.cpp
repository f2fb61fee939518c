#include "core/report/markup.h"

#include <gmock/gmock.h>
#include <md4c-html.h>

namespace assayer::report {
namespace {

using testing::HasSubstr;
using testing::Not;

/// As a code host would show it: with tables, bare links and raw HTML.
std::string shownAsHtml(const std::string& markdown) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* to) {
        static_cast<std::string*>(to)->append(text, size);
    };
    md_html(markdown.data(), markdown.size(), append, &html, MD_DIALECT_GITHUB, 0);
    return html;
}

TEST(Markup, PlainTextSurvivesMarkdownAsItself) {
    for (const std::string text : {"/pods/<id>/wallet", "# not a heading", "- not a list", "1. nor this", "2) nor this",
                                   "a_b __init__.py *c*", "[link](https://a.example)",
                                   "https://a.example www.a.example", "`code` ~~gone~~ a|b", "&lt; \\ end\\", "==="}) {
        EXPECT_EQ(shownAsHtml(escaped(text, Markup::Markdown)), "<p>" + escaped(text, Markup::Html) + "</p>\n");
    }
}

TEST(Markup, InvisibleCharactersAreNamed) {
    EXPECT_EQ(escaped("a\u200Bb\r\nc", Markup::Html), "a‹ZWSP›b\nc");
    EXPECT_THAT(formatted("a\u200Bb &#x202E;", Markup::Html), HasSubstr("a‹ZWSP›b &amp;#x202E;"));
}

TEST(Markup, NoBackticksEndCode) {
    EXPECT_EQ(shownAsHtml(codeBlock("```\n<b>\n````")),
              "<pre><code class=\"language-text\">```\n&lt;b&gt;\n````\n</code></pre>\n");
    EXPECT_EQ(shownAsHtml(codeSpan("`a`` <b>")), "<p><code>`a`` &lt;b&gt;</code></p>\n");
}

TEST(Markup, FormattingIsKept) {
    const std::string source = "## Steps\n\n3. **Pin** `it`\n4. Then\n   - *verify*\n\n```sh\na < b\n```";
    EXPECT_EQ(formatted(source, Markup::Html),
              "<p><strong>Steps</strong></p><ol start=\"3\"><li><strong>Pin</strong> <code>it</code></li>"
              "<li>Then<ul><li><em>verify</em></li></ul></li></ol><pre>a &lt; b\n</pre>");
    EXPECT_EQ(formatted(formatted(source, Markup::Markdown), Markup::Html), formatted(source, Markup::Html));
}

TEST(Markup, LinksImagesAndHtmlBecomeText) {
    const std::string source =
        "[a](https://a.example) ![b](https://b.example/x.png) <https://c.example> <img src=x>\n\n<script>1</script>";
    for (const std::string& html :
         {formatted(source, Markup::Html), shownAsHtml(formatted(source, Markup::Markdown))}) {
        EXPECT_THAT(html,
                    HasSubstr("a (https://a.example) b (https://b.example/x.png) https://c.example &lt;img src=x&gt;"));
        EXPECT_THAT(html, Not(testing::ContainsRegex("<(a|img|script)")));
    }
}

TEST(Markup, EndlessNestingBecomesPlainText) {
    EXPECT_LT(formatted(std::string(50'000, '>') + "x", Markup::Markdown).size(), 200'000);
}

TEST(Markup, TidyingLeavesCodeAlone) {
    const std::string code = codeBlock("a  \n\n\n```\n\n\nb");
    EXPECT_EQ(tidied("\n# One \n\n\n \n" + code + "\n\n\n\ntwo\n\n\n"), "# One\n\n" + code + "\n\ntwo\n");
}

} // namespace
} // namespace assayer::report
