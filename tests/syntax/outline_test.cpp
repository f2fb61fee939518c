#include "core/syntax/outline.h"
#include "tests/support/bundles.h"

#include <gmock/gmock.h>

namespace assayer::syntax {
namespace {

using testing::ElementsAre;
using testing::Pair;

std::string textAt(std::string_view text, Span span) {
    return std::string(text.substr(span.begin, span.size()));
}

std::vector<std::pair<BlockKind, std::string>> blocksOf(std::string_view text) {
    std::vector<std::pair<BlockKind, std::string>> blocks;
    for (const Block& block : outlineOf(text).blocks) {
        blocks.emplace_back(block.kind, textAt(text, block.span));
    }
    return blocks;
}

/// "span / content / target"
std::vector<std::string> inlinesOf(std::string_view text) {
    std::vector<std::string> inlines;
    for (const Inline& span : outlineOf(text).inlines) {
        inlines.push_back(textAt(text, span.span) + " / " + textAt(text, span.content) +
                          (span.target.empty() ? "" : " / " + span.target));
    }
    return inlines;
}

TEST(Outline, ListsBlocksWithTheirMarkup) {
    using enum BlockKind;
    EXPECT_THAT(blocksOf("---\na: b\n---\n## Set up ##\n\n**Run** it\nnow `x`\n\n- [ ] one\n  - [two](u)\n\n| a | b "
                         "|\n|---|---|\n| `c` | d |\n\n<div>\n\n```sh\nls\n```\n"),
                ElementsAre(Pair(Frontmatter, "---\na: b\n---\n"), Pair(Heading, "Set up"),
                            Pair(Paragraph, "**Run** it\nnow `x`"), Pair(ListItem, "one"), Pair(ListItem, "[two](u)"),
                            Pair(TableCell, "a"), Pair(TableCell, "b"), Pair(TableCell, "`c`"), Pair(TableCell, "d"),
                            Pair(Html, "<div>"), Pair(Code, "ls")));
}

TEST(Outline, KnowsWhereABlockStands) {
    const Outline outline = outlineOf("### h\n\n> 1. a\n>\n>    b\n\n| x | y |\n|---|---|\n| z | w |\n");
    ASSERT_EQ(outline.blocks.size(), 7U);
    EXPECT_EQ(outline.blocks[0].level, 3);
    EXPECT_EQ(outline.blocks[1].kind, BlockKind::ListItem);
    EXPECT_EQ(outline.blocks[2].kind, BlockKind::Paragraph);
    EXPECT_EQ(outline.blocks[2].listDepth, 1);
    EXPECT_TRUE(outline.blocks[2].quoted);
    EXPECT_EQ(std::pair(outline.blocks[6].row, outline.blocks[6].column), std::pair(1, 1));
}

TEST(Outline, PlacesCodeLinksAndImages) {
    EXPECT_THAT(inlinesOf("`` a`b `` [**c**](d(e) \"t\") [![](i)](j) <https://k.example> [r][1]\n\n[1]: l\n"),
                ElementsAre("`` a`b `` / a`b", "[**c**](d(e) \"t\") / c / d(e)", "[![](i)](j) / ![](i) / j",
                            "![](i) /  / i", "<https://k.example> / https://k.example / https://k.example",
                            "[r][1] / r / l"));
}

TEST(Outline, FindsCommentsOutsideCode) {
    EXPECT_THAT(inlinesOf("a <!-- b\n\nc --> `<!-- d -->`\n\n[//]: # (e (f))\n\n```\n<!-- g -->\n```\n<!-- open"),
                ElementsAre("<!-- b\n\nc --> /  b\n\nc ", "`<!-- d -->` / <!-- d -->", "[//]: # (e (f)) / e (f)",
                            "<!-- open /  open"));
}

TEST(Outline, GivesUpOnMarkdownThatGrowsWithItsSquare) {
    using test::repeated;
    const std::string table = repeated("|a", 5000) + "|\n" + repeated("|-", 5000) + "|\n" + repeated("|b|\n", 5000);
    EXPECT_LE(outlineOf(table).blocks.size(), 10'000U);
    EXPECT_FALSE(outlineOf("[a]: " + repeated("x", 50'000) + "\n\n" + repeated("[a] ", 50'000)).complete);
    EXPECT_TRUE(outlineOf(repeated("> ", 50'000) + "deep").complete);
}

} // namespace
} // namespace assayer::syntax
