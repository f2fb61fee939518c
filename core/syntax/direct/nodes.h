#pragma once

#include "core/syntax/direct/tables.h"
#include "core/syntax/syntax_tree.h"

namespace assayer::syntax::direct {

using NodeIndex = std::uint32_t;

/// A node of the tree and an entry of a parse stack in one. It never changes, so forked stacks share what lies below.
/// Its children are the entries from `last` down to just above `below`.
struct Node {
    NodeIndex below = 0;
    NodeIndex last = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    TSSymbol symbol = 0;
    TSStateId state = 0; ///< Of the parser, with this on top.
    std::uint16_t production = 0;
    std::uint8_t children = 0; ///< Without the extras.
    bool extra = false;        ///< It can stand anywhere, as a comment can.
};

/// Of two readings of an ambiguous text, the one whose first different node has the lower symbol, or fewer children.
/// `left` and `right` are the tops of stacks with the same states. False where their entries are alike. Adds the nodes
/// that it looks at to `work`.
bool isSimpler(std::span<const Node> nodes, NodeIndex left, NodeIndex right, std::size_t& work);

/// The visible tree of a stack that holds a whole text. Entry 0 is the bottom of every stack.
const Syntax* visibleTree(const Tables& tables, std::span<const Node> nodes, NodeIndex top, std::uint32_t end,
                          std::pmr::memory_resource& memory);

} // namespace assayer::syntax::direct
