#include "core/syntax/tree.h"
#include "core/syntax/unit.h"
#include "grammars/runtime.h"
#include "tests/support/cases.h"

#include <gtest/gtest.h>

#include <set>

namespace assayer::syntax {
namespace {

using Shown = std::tuple<std::string, std::string, std::uint32_t, std::uint32_t, std::uint32_t, bool>;

void addByCursor(TSTreeCursor& cursor, std::uint32_t depth, std::vector<Shown>& nodes) {
    const TSNode node = ts_tree_cursor_current_node(&cursor);
    const char* field = ts_tree_cursor_current_field_name(&cursor);
    nodes.emplace_back(ts_node_type(node), field != nullptr ? field : "", ts_node_start_byte(node),
                       ts_node_end_byte(node), depth, ts_node_is_named(node));
    if (ts_tree_cursor_goto_first_child(&cursor)) {
        for (bool more = true; more; more = ts_tree_cursor_goto_next_sibling(&cursor)) {
            addByCursor(cursor, depth + 1, nodes);
        }
        ts_tree_cursor_goto_parent(&cursor);
    }
}

std::vector<Shown> nodesOf(Language language, const std::string& text, bool hastened) {
    const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammarOf(language));
    if (hastened) {
        hasten_lexer(parser.get());
    }
    const Tree tree(
        ts_parser_parse_string(parser.get(), nullptr, text.data(), static_cast<std::uint32_t>(text.size())));
    std::vector<Shown> nodes;
    if (hastened) {
        const auto add = [](void* all, const WalkedNode* node) {
            static_cast<std::vector<Shown>*>(all)->emplace_back(node->type, node->field != nullptr ? node->field : "",
                                                                node->begin, node->end, node->depth, node->named);
        };
        walk_tree(tree.get(), add, &nodes);
    } else {
        TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree.get()));
        addByCursor(cursor, 0, nodes);
        ts_tree_cursor_delete(&cursor);
    }
    return nodes;
}

TEST(Runtime, TheCacheOfParseTablesCanTellTheGrammarsApart) {
    std::set<std::uint32_t> stateCounts;
    std::size_t grammars = 0;
    for (std::size_t index = 0; index < namesOf(Language{}).size(); ++index) {
        if (const TSLanguage* grammar = grammarOf(static_cast<Language>(index))) {
            stateCounts.insert(ts_language_state_count(grammar));
            ++grammars;
        }
    }
    EXPECT_EQ(grammars, 6U);
    EXPECT_EQ(stateCounts.size(), grammars);
}

TEST(Runtime, TheFastLexerAndWalkGiveWhatTheRuntimesOwnDo) {
    std::size_t compared = 0;
    for (const std::string& name : test::caseNames("flows")) {
        const bundle::Bundle bundle = test::bundleOf(test::readCase(name).files);
        for (const Unit& unit : unitsOf(bundle)) {
            if (grammarOf(unit.language) == nullptr) {
                continue;
            }
            // Half a file has syntax errors, and may end inside a character.
            for (const std::string& text : {unit.text, "é = 'ü'\n" + unit.text.substr(unit.text.size() / 2) + "\xC3"}) {
                EXPECT_EQ(nodesOf(unit.language, text, true), nodesOf(unit.language, text, false)) << name;
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 100U);
}

} // namespace
} // namespace assayer::syntax
