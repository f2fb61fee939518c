#pragma once

#include "core/syntax/syntax_tree.h"

struct TSLanguage;

/// Parses straight from a tree-sitter grammar's tables. It leaves out what makes the runtime slow, which is being ready
/// for edits and errors. The tree is the same, except that where the grammar allows two readings it may take the other.
namespace assayer::syntax::direct {

/// Null for a text that has a syntax error, or that takes more than linear work: those are for the runtime.
const Syntax* parse(const TSLanguage& grammar, std::string_view text, std::pmr::memory_resource& memory);

} // namespace assayer::syntax::direct
