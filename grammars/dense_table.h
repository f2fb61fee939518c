#pragma once

#include <tree_sitter/api.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The same grammar with a full row of its parse table for every state. To keep its sources small, a generated parser
/// has such rows for a tenth of its states, and lists for the others, which the runtime searches at every token.
/// It takes a few megabytes, which are never freed. Where there is no room for them, the result is `grammar` itself.
const TSLanguage* withDenseTable(const TSLanguage* grammar);

#ifdef __cplusplus
}
#endif
