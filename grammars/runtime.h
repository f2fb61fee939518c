// What Assayer adds to the tree-sitter runtime. Each does the work of the runtime's own functions, but faster.
#pragma once

#include <tree_sitter/api.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A node as a tree cursor shows it.
struct WalkedNode {
    const char* type;
    const char* field; ///< Null where it has none.
    uint32_t begin;
    uint32_t end;
    uint32_t depth; ///< The root's is 0.
    bool named;
};

/// Calls `visit` for each visible node, parents first.
void walk_tree(const TSTree* tree, void (*visit)(void* context, const struct WalkedNode* node), void* context);

/// Gives the parser a short way over ASCII. It must read UTF-8, without included ranges or a logger.
void hasten_lexer(TSParser* parser);

#ifdef __cplusplus
}
#endif
