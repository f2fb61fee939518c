// The tree-sitter runtime, with a cache in front of its parse tables. Most states are stored as lists that each look-up
// searches from the start, which takes an eighth of the time of parsing.

#define _POSIX_C_SOURCE 200112L
#define _DEFAULT_SOURCE

#define ts_language_lookup search_parse_table
#include "language.h"
#undef ts_language_lookup

typedef struct {
    const TSLanguage* language;
    uint32_t key;
    uint16_t value;
} CachedLookup;

enum { CACHE_BITS = 13 };
static _Thread_local CachedLookup lookups[1 << CACHE_BITS] __attribute__((tls_model("initial-exec")));

static inline uint16_t ts_language_lookup(const TSLanguage* language, TSStateId state, TSSymbol symbol) {
    if (state < language->large_state_count) {
        return search_parse_table(language, state, symbol);
    }
    const uint32_t key = (uint32_t)state << 16 | symbol;
    CachedLookup* slot = &lookups[(key * 0x9E3779B1u) >> (32 - CACHE_BITS)];
    if (slot->key != key || slot->language != language) {
        *slot = (CachedLookup){language, key, search_parse_table(language, state, symbol)};
    }
    return slot->value;
}

#include "lib.c"
