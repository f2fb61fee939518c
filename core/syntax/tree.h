#pragma once

#include "core/model/language.h"

#include <tree_sitter/api.h>

#include <memory>
#include <string_view>

namespace assayer::syntax {

struct TreeDeleter {
    void operator()(TSTree* tree) const { ts_tree_delete(tree); }
};
using Tree = std::unique_ptr<TSTree, TreeDeleter>;

/// Null for a language without a grammar.
const TSLanguage* grammarOf(Language language);

/// Null for a language without a grammar, for a tree of over some 100 MB, and when parsing overran a time budget that
/// grows with the text's size.
/// With `placeholders`, `<your id>` in shell is a word, as it is to the reader of an example and not to a shell.
Tree parse(Language language, std::string_view text, bool placeholders = true);

} // namespace assayer::syntax
