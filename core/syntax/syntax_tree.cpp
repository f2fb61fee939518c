#include "core/syntax/syntax_tree.h"

#include "core/syntax/tree.h"

#include <map>
#include <utility>
#include <vector>

namespace assayer::syntax {
namespace {

/// True for what the parser skipped, and for a node that it completed with a token which is not in the text: a
/// heredoc or a string without its end takes in all that follows it.
bool holdsError(TSNode node) {
    if (ts_node_is_error(node) || !ts_node_has_error(node)) {
        return ts_node_is_error(node);
    }
    TSTreeCursor cursor = ts_tree_cursor_new(node);
    bool inherited = false;
    for (bool more = ts_tree_cursor_goto_first_child(&cursor); more && !inherited;
         more = ts_tree_cursor_goto_next_sibling(&cursor)) {
        const TSNode child = ts_tree_cursor_current_node(&cursor);
        inherited = ts_node_has_error(child) && !ts_node_is_missing(child);
    }
    ts_tree_cursor_delete(&cursor);
    return !inherited;
}

/// The names of a grammar's types and fields by their numbers. The library gives them without their lengths.
struct GrammarNames {
    struct Type {
        std::string_view name;
        bool named = false;
    };

    explicit GrammarNames(const TSLanguage* grammar) : roles(1) {
        for (std::uint32_t symbol = 0; symbol < ts_language_symbol_count(grammar); ++symbol) {
            const std::string_view name = ts_language_symbol_name(grammar, static_cast<TSSymbol>(symbol));
            const bool named = ts_language_symbol_type(grammar, static_cast<TSSymbol>(symbol)) == TSSymbolTypeRegular;
            types.push_back({name, named && !Syntax::isFiller(name)});
        }
        for (std::uint32_t field = 1; field <= ts_language_field_count(grammar); ++field) {
            roles.emplace_back(ts_language_field_name_for_id(grammar, static_cast<TSFieldId>(field)));
        }
    }

    /// The symbol of an error is none of the grammar's.
    Type typeOf(TSNode node) const {
        const TSSymbol symbol = ts_node_symbol(node);
        return symbol < types.size() ? types[symbol] : Type{ts_node_type(node), ts_node_is_named(node)};
    }

    std::vector<Type> types;
    std::vector<std::string_view> roles; ///< The first is that of a node which is in no field.
};

const GrammarNames& namesIn(const TSLanguage* grammar) {
    thread_local std::map<const TSLanguage*, GrammarNames> names;
    return names.try_emplace(grammar, grammar).first->second;
}

SyntaxTree copyOfTree(const TSTree* tree, const GrammarNames& names, std::pmr::memory_resource& memory) {
    const bool broken = ts_node_has_error(ts_tree_root_node(tree));
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree));
    const std::unique_ptr<TSTreeCursor, decltype(&ts_tree_cursor_delete)> owned(&cursor, ts_tree_cursor_delete);
    SyntaxTree result;
    const auto copyCurrent = [&] {
        const TSNode node = ts_tree_cursor_current_node(&cursor);
        const GrammarNames::Type type = names.typeOf(node);
        const std::string_view role = names.roles[ts_tree_cursor_current_field_id(&cursor)];
        auto* copy = std::pmr::polymorphic_allocator<>(&memory).new_object<Syntax>(
            Syntax{type.name, role, ts_node_start_byte(node), ts_node_end_byte(node), type.named});
        if (broken && (result.errors.empty() || copy->end > result.errors.back().end) && holdsError(node)) {
            result.errors.push_back({copy->begin, copy->end});
        }
        return copy;
    };
    std::vector path{copyCurrent()};
    result.root = path.front();
    for (;;) {
        if (ts_tree_cursor_goto_first_child(&cursor)) {
            path.push_back(path.back()->first = copyCurrent());
            continue;
        }
        while (!ts_tree_cursor_goto_next_sibling(&cursor)) {
            if (!ts_tree_cursor_goto_parent(&cursor)) {
                return result;
            }
            path.pop_back();
        }
        Syntax* sibling = copyCurrent();
        std::exchange(path.back(), sibling)->next = sibling;
    }
}

} // namespace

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

SyntaxTree syntaxOf(Language language, std::string_view text, bool placeholders, std::pmr::memory_resource& memory) {
    const Tree tree = parse(language, text, placeholders);
    return tree ? copyOfTree(tree.get(), namesIn(grammarOf(language)), memory) : SyntaxTree();
}

} // namespace assayer::syntax
