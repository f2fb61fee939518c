#include "core/syntax/direct/parser.h"
#include "core/syntax/tree.h"
#include "core/syntax/unit.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

#include <set>

namespace assayer::syntax {
namespace {

using test::repeated;

std::string shown(const Syntax& node) {
    std::string text = '(' + std::string(node.role) + ':' + std::string(node.type) +
                       (node.named ? " " : " anonymous ") + std::to_string(node.begin) + '-' + std::to_string(node.end);
    for (const Syntax* child = node.first; child != nullptr; child = child->next) {
        text += shown(*child);
    }
    return text + ')';
}

/// Empty where it gives up.
std::string directly(Language language, std::string_view text) {
    std::pmr::monotonic_buffer_resource memory;
    const Syntax* root = direct::parse(*grammarOf(language), text, memory);
    return root != nullptr ? shown(*root) : "";
}

/// Empty where the text has an error.
std::string byRuntime(Language language, std::string_view text) {
    std::pmr::monotonic_buffer_resource memory;
    const Tree tree = parse(language, text);
    return ts_node_has_error(ts_tree_root_node(tree.get())) ? "" : shown(*copyOf(*tree, memory));
}

void expectTheSame(Language language, std::string_view text) {
    std::string copy;
    EXPECT_EQ(directly(language, parsedText(language, text, copy)), byRuntime(language, text)) << text;
}

std::string tokensOf(const Syntax& node) {
    std::string text = node.first == nullptr ? std::to_string(node.begin) + '-' + std::to_string(node.end) + ' ' : "";
    for (const Syntax* child = node.first; child != nullptr; child = child->next) {
        text += tokensOf(*child);
    }
    return text;
}

TEST(DirectParser, GivesTheRuntimesTokensForEveryCaseAndItsTreeForAllButAFewAmbiguousOnes) {
    std::size_t compared = 0;
    std::set<std::string> different;
    for (const std::string& name : test::caseNames("flows")) {
        const bundle::Bundle bundle = test::bundleOf(test::readCase(name).files);
        for (const Unit& unit : unitsOf(bundle)) {
            if (grammarOf(unit.language) == nullptr) {
                continue;
            }
            std::pmr::monotonic_buffer_resource memory;
            const Syntax* ours = syntaxOf(unit.language, unit.text, memory).root;
            const Syntax* theirs = copyOf(*parse(unit.language, unit.text), memory);
            EXPECT_EQ(tokensOf(*ours), tokensOf(*theirs)) << name;
            if (shown(*ours) != shown(*theirs)) {
                different.insert(name);
            }
            compared += directly(unit.language, unit.text).empty() ? 0 : 1;
            expectTheSame(unit.language, unit.text + "\n) (");
        }
    }
    EXPECT_GT(compared, 200U);
    // The grammars leave open how far `await`, a star and a redirection reach.
    EXPECT_THAT(
        different,
        testing::ElementsAre(
            "flows/environment/sh-environment-through-pipe", "flows/own-service/ts-got-extend-default-export",
            "flows/precision/js-awaited-call-of-a-compiled-import", "flows/precision/js-block-scoped-name-shadows-key",
            "flows/precision/py-star-covers-the-whole-expression", "flows/remote-code/js-base64-address-detached-spawn",
            "flows/remote-code/py-download-to-file-then-run", "flows/remote-code/ts-async-reply-into-vm"));
}

TEST(DirectParser, AgreesOnEdges) {
    for (const char* text : {"", "\n\n", "# only\n", "# a\nx = 1 # b\n# c", "é = '日本' \\\n  'ü'", "match = print",
                             "match x:\n    case [a, *b]:\n        print(a)\n", "f'{a!r:>{b}}'", "if a:\n\tb\n  c"}) {
        expectTheSame(Language::Python, text);
    }
    for (const char* text : {"a\n++b", "async (a, {b = 1}) => /x/g", "let = of", "x = `a${`b`}` // c\n/* d */",
                             "var if = 1", "a = {if: 1}.if"}) {
        expectTheSame(Language::JavaScript, text);
        expectTheSame(Language::TypeScript, text);
    }
    for (const char* text : {"cat <<-E | sh\n\té $a\n\tE\n", "a=(b c) d ${e:-f}g", "case $a in b|c) d;; esac", "a |"}) {
        expectTheSame(Language::Shell, text);
    }
    expectTheSame(Language::Tsx, "const a = <T,>(b: T) => <c d={b}>é</c>;");
}

TEST(DirectParser, AnAwaitedCallIsNoCallOfAwait) {
    EXPECT_THAT(directly(Language::JavaScript, "await (0, f)(x)"), testing::HasSubstr("await_expression 0-15"));
}

TEST(HostileDirectParser, LeavesWhatTakesMoreThanLinearWorkToTheRuntime) {
    EXPECT_EQ(directly(Language::Python, "if a:\n    b\n" + repeated("#\n", 20'000)), "");
    const std::string forks = repeated("a | ", 40) + "a";
    EXPECT_EQ(directly(Language::Shell, forks), "");
    std::pmr::monotonic_buffer_resource memory;
    EXPECT_EQ(shown(*syntaxOf(Language::Shell, forks, memory).root), byRuntime(Language::Shell, forks));
}

TEST(HostileDirectParser, DeepNestingNeedsNoDeepStack) {
    std::pmr::monotonic_buffer_resource memory;
    const std::string text = "a = " + repeated("-", 200'000) + "1";
    const Syntax* root = direct::parse(*grammarOf(Language::Python), text, memory);
    ASSERT_NE(root, nullptr);
    EXPECT_EQ(root->end, text.size());
}

} // namespace
} // namespace assayer::syntax
