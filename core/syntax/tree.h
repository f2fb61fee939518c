#pragma once

#include "core/model/language.h"

#include <tree_sitter/api.h>

#include <memory>
#include <string>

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

/// What a parser is given: `text`, or a `copy` of the same length. In shell, a documentation placeholder such as
/// `<your id>` becomes a word.
std::string_view parsedText(Language language, std::string_view text, std::string& copy);

/// Null for a language without a grammar, and when parsing overran a time budget that grows with the text's size.
Tree parse(Language language, std::string_view text);

} // namespace assayer::syntax
