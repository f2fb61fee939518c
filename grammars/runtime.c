// The tree-sitter runtime, with the additions of runtime.h and a cache in front of its parse tables. Most states are
// stored as lists that each look-up searches from the start, which takes an eighth of the time of parsing.

#define _POSIX_C_SOURCE 200112L
#define _DEFAULT_SOURCE

#define ts_language_lookup search_parse_table
#include "language.h"
#undef ts_language_lookup

typedef struct {
    uint32_t key;
    uint16_t states; ///< How many the grammar has, which tells the grammars apart in few bytes.
    uint16_t value;
} CachedLookup;

enum { CACHE_BITS = 12 };
static _Thread_local CachedLookup lookups[1 << CACHE_BITS] __attribute__((tls_model("initial-exec")));

static inline uint16_t ts_language_lookup(const TSLanguage* language, TSStateId state, TSSymbol symbol) {
    if (state < language->large_state_count) {
        return search_parse_table(language, state, symbol);
    }
    const uint32_t key = (uint32_t)state << 16 | symbol;
    CachedLookup* slot = &lookups[(key * 0x9E3779B1u) >> (32 - CACHE_BITS)];
    if (slot->key != key || slot->states != language->state_count) {
        *slot = (CachedLookup){key, language->state_count, search_parse_table(language, state, symbol)};
    }
    return slot->value;
}

#include "lib.c"

#include "runtime.h"

static void advance_over_ascii(TSLexer* data, bool skip) {
    Lexer* lexer = (Lexer*)data;
    const uint32_t next = lexer->current_position.bytes + 1 - lexer->chunk_start;
    if (lexer->chunk == NULL || lexer->lookahead_size != 1 || data->lookahead == '\n' || next >= lexer->chunk_size ||
        (uint8_t)lexer->chunk[next] >= 0x80) {
        ts_lexer__advance(data, skip);
        return;
    }
    data->lookahead = lexer->chunk[next];
    lexer->column_data.value += lexer->column_data.valid;
    lexer->current_position.bytes++;
    lexer->current_position.extent.column++;
    if (skip) {
        lexer->token_start_position = lexer->current_position;
    }
}

void hasten_lexer(TSParser* parser) {
    parser->lexer.data.advance = advance_over_ascii;
}

/// A node whose children are being walked.
typedef struct {
    Subtree node;
    uint32_t child;
    uint32_t structural; ///< How many of the children so far were no extras, such as comments.
    uint32_t offset;     ///< Where the last child ended.
    uint32_t depth;      ///< Of its visible children.
    TSFieldId field;     ///< What the children of a hidden node inherit.
} Parent;

static TSFieldId field_of_next_child(const TSLanguage* language, const Parent* parent) {
    const TSFieldMapEntry* entry = NULL;
    const TSFieldMapEntry* end = NULL;
    ts_language_field_map(language, parent->node.ptr->production_id, &entry, &end);
    while (entry < end && (entry->inherited || entry->child_index != parent->structural)) {
        entry++;
    }
    return entry < end ? entry->field_id : parent->field;
}

void walk_tree(const TSTree* tree, void (*visit)(void*, const struct WalkedNode*), void* context) {
    const TSLanguage* language = tree->language;
    Array(Parent) parents = array_new();
    Subtree node = tree->root;
    TSSymbol alias = 0;
    TSFieldId field = 0;
    uint32_t offset = 0;
    uint32_t depth = 0;
    for (;;) {
        const bool visible = parents.size == 0 || alias != 0 || ts_subtree_visible(node);
        if (visible) {
            const uint32_t begin = offset + ts_subtree_padding(node).bytes;
            const struct WalkedNode walked = {
                ts_language_symbol_name(language, alias != 0 ? alias : ts_subtree_symbol(node)),
                field != 0 ? language->field_names[field] : NULL,
                begin,
                begin + ts_subtree_size(node).bytes,
                depth,
                alias != 0 ? ts_language_symbol_metadata(language, alias).named : ts_subtree_named(node),
            };
            visit(context, &walked);
        }
        if (ts_subtree_child_count(node) > 0) {
            array_push(&parents, ((Parent){node, 0, 0, offset, depth + visible, visible ? 0 : field}));
        }
        while (parents.size > 0 && array_back(&parents)->child == array_back(&parents)->node.ptr->child_count) {
            parents.size--;
        }
        if (parents.size == 0) {
            break;
        }
        Parent* parent = array_back(&parents);
        node = ts_subtree_children(parent->node)[parent->child++];
        offset = parent->offset;
        depth = parent->depth;
        parent->offset += ts_subtree_total_bytes(node);
        const bool extra = ts_subtree_extra(node);
        alias = extra ? 0 : ts_language_alias_at(language, parent->node.ptr->production_id, parent->structural);
        field = extra ? 0 : field_of_next_child(language, parent);
        parent->structural += !extra;
    }
    array_delete(&parents);
}
