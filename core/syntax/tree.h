#pragma once

#include "core/model/language.h"

#include <tree_sitter/api.h>

#include <memory>

namespace assayer::syntax {

class TreeMemory;

struct TreeDeleter {
    std::shared_ptr<TreeMemory> memory; ///< Where the tree lies, unless that is the heap.

    void operator()(TSTree* tree) { memory ? memory.reset() : ts_tree_delete(tree); }
};
/// To be read only: tree-sitter must not copy, edit or delete it.
using Tree = std::unique_ptr<TSTree, TreeDeleter>;

/// Null for a language without a grammar.
const TSLanguage* grammarOf(Language language);

/// Null for a language without a grammar, and when parsing overran a time budget that grows with the text's size.
/// Offsets in the tree are those of `text`. In shell, a documentation placeholder such as `<your id>` parses as a word.
Tree parse(Language language, std::string_view text);

} // namespace assayer::syntax
