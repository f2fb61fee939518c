#pragma once

#include "core/model/language.h"

#include <tree_sitter/api.h>

#include <memory>

namespace assayer::syntax {

struct TreeDeleter {
    void operator()(TSTree* tree) const { ts_tree_delete(tree); }
};
using Tree = std::unique_ptr<TSTree, TreeDeleter>;

/// Null for a language without a grammar.
const TSLanguage* grammarOf(Language language);

/// Null for a language without a grammar, and when parsing overran a time budget that grows with the text's size.
/// Offsets in the tree are those of `text`. In shell, a documentation placeholder such as `<your id>` parses as a word.
Tree parse(Language language, std::string_view text);

} // namespace assayer::syntax
