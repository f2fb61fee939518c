#include "core/syntax/syntax_tree.h"

#include "core/syntax/direct/parser.h"
#include "core/syntax/tree.h"

#include <utility>
#include <vector>

namespace assayer::syntax {

const Syntax* Syntax::firstNamed(const Syntax* node) {
    while (node != nullptr && !node->named) {
        node = node->next;
    }
    return node;
}

const Syntax* Syntax::field(std::string_view name) const {
    const Syntax* node = first;
    while (node != nullptr && node->role != name) {
        node = node->next;
    }
    return node;
}

const Syntax* Syntax::find(std::string_view childType) const {
    const Syntax* node = first;
    while (node != nullptr && node->type != childType) {
        node = node->next;
    }
    return node;
}

const Syntax* copyOf(const TSTree& tree, std::pmr::memory_resource& memory) {
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(&tree));
    const std::unique_ptr<TSTreeCursor, decltype(&ts_tree_cursor_delete)> owned(&cursor, ts_tree_cursor_delete);
    const auto copyCurrent = [&] {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        const std::string_view type = ts_node_type(node);
        const char* role = ts_tree_cursor_current_field_name(&cursor);
        return std::pmr::polymorphic_allocator<>(&memory).new_object<Syntax>(
            Syntax{type, role != nullptr ? role : "", ts_node_start_byte(node), ts_node_end_byte(node),
                   ts_node_is_named(node) && !Syntax::isFiller(type)});
    };
    for (std::vector path{copyCurrent()};;) {
        if (ts_tree_cursor_goto_first_child(&cursor)) {
            path.push_back(path.back()->first = copyCurrent());
            continue;
        }
        while (!ts_tree_cursor_goto_next_sibling(&cursor)) {
            if (!ts_tree_cursor_goto_parent(&cursor)) {
                return path.front();
            }
            path.pop_back();
        }
        Syntax* sibling = copyCurrent();
        std::exchange(path.back(), sibling)->next = sibling;
    }
}

SyntaxTree syntaxOf(Language language, std::string_view text, std::pmr::memory_resource& memory) {
    const TSLanguage* grammar = grammarOf(language);
    if (grammar == nullptr) {
        return {};
    }
    std::string masked;
    if (const Syntax* root = direct::parse(*grammar, parsedText(language, text, masked), memory)) {
        return {root};
    }
    const Tree tree = parse(language, text);
    return tree ? SyntaxTree{copyOf(*tree, memory), ts_node_has_error(ts_tree_root_node(tree.get()))} : SyntaxTree();
}

} // namespace assayer::syntax
