#include "dense_table.h"

// The runtime's definition of the tables that generated parsers hold.
#include <parser.h>
#include <stddef.h>
#include <string.h>

_Static_assert(TREE_SITTER_LANGUAGE_VERSION == 15, "Compare the layout of the parse table with ts_language_lookup.");

/// A list is a count of groups. Each group is a value, a count of symbols, and the symbols that have this value.
static void fillRow(uint16_t* row, const uint16_t* list) {
    for (uint16_t groups = *list++; groups > 0; --groups) {
        const uint16_t value = *list++;
        for (uint16_t symbols = *list++; symbols > 0; --symbols) {
            row[*list++] = value;
        }
    }
}

const TSLanguage* withDenseTable(const TSLanguage* grammar) {
    const size_t width = grammar->symbol_count;
    struct {
        TSLanguage grammar;
        uint16_t table[];
    }* dense = calloc(1, sizeof *dense + grammar->state_count * width * sizeof(uint16_t));
    if (dense == NULL) {
        return grammar;
    }
    memcpy(dense->table, grammar->parse_table, grammar->large_state_count * width * sizeof(uint16_t));
    for (uint32_t state = grammar->large_state_count; state < grammar->state_count; ++state) {
        fillRow(dense->table + state * width,
                grammar->small_parse_table + grammar->small_parse_table_map[state - grammar->large_state_count]);
    }
    // A grammar of an older version ends before the members that version 15 added.
    memcpy(&dense->grammar, grammar, grammar->abi_version < 15 ? offsetof(TSLanguage, name) : sizeof *grammar);
    dense->grammar.parse_table = dense->table;
    dense->grammar.large_state_count = grammar->state_count;
    return &dense->grammar;
}
