#include "core/syntax/direct/nodes.h"

#include <tuple>

namespace assayer::syntax::direct {
namespace {

/// Children are met from the last to the first, so each is put in front of its parent's list.
class TreeBuilder {
public:
    TreeBuilder(const Tables& tables, std::span<const Node> nodes, std::pmr::memory_resource& memory)
        : tables_(&tables), nodes_(nodes), memory_(&memory) {}

    Syntax* make(TSSymbol symbol, TSFieldId field, const Node& node, Syntax* next) {
        const Tables::Kind& kind = tables_->kind(symbol);
        return memory_.new_object<Syntax>(
            Syntax{kind.type, tables_->fieldName(field), node.begin, node.end, kind.named, nullptr, next});
    }

    void addChildren(const Node& of, Syntax* parent) {
        for (Rest rest = childrenOf(of, parent, 0);;) {
            if (rest.next == rest.stop) {
                if (postponed_.empty()) {
                    return;
                }
                rest = postponed_.back();
                postponed_.pop_back();
            }
            const Node& node = nodes_[rest.next];
            rest.next = node.below;
            const Tables::Place place = node.extra ? Tables::Place() : tables_->place(rest.production, --rest.children);
            TSFieldId field = place.field != 0 || node.extra ? place.field : rest.field;
            Syntax* holder = rest.parent;
            if (place.alias != 0 || tables_->kind(node.symbol).visible) {
                holder->first = make(place.alias != 0 ? place.alias : node.symbol, field, node, holder->first);
                holder = holder->first;
                field = 0;
            }
            if (node.last != node.below) {
                if (rest.next != rest.stop) {
                    postponed_.push_back(rest);
                }
                rest = childrenOf(node, holder, field);
            }
        }
    }

private:
    /// The children of a node that are still to be added.
    struct Rest {
        NodeIndex next;
        NodeIndex stop;
        std::uint16_t production;
        std::uint8_t children;
        TSFieldId field; ///< That of a hidden node passes to its children.
        Syntax* parent;
    };

    static Rest childrenOf(const Node& node, Syntax* parent, TSFieldId field) {
        return {node.last, node.below, node.production, node.children, field, parent};
    }

    const Tables* tables_;
    std::span<const Node> nodes_;
    std::pmr::polymorphic_allocator<> memory_;
    std::vector<Rest> postponed_;
};

/// With the extras.
std::size_t childCount(std::span<const Node> nodes, const Node& node) {
    std::size_t count = 0;
    for (NodeIndex child = node.last; child != node.below; child = nodes[child].below) {
        ++count;
    }
    return count;
}

} // namespace

bool isSimpler(std::span<const Node> nodes, NodeIndex left, NodeIndex right, std::size_t& work) {
    const auto shapeOf = [&](NodeIndex index) {
        const std::size_t count = childCount(nodes, nodes[index]);
        work += count + 1;
        return std::pair(nodes[index].symbol, count);
    };
    // The first in the text is last here.
    std::vector<std::pair<NodeIndex, NodeIndex>> pairs;
    bool alike = true;
    for (; left != right && left != 0 && right != 0; left = nodes[left].below, right = nodes[right].below) {
        alike = alike && shapeOf(left) == shapeOf(right) && nodes[left].end == nodes[right].end;
        pairs.emplace_back(left, right);
    }
    while (!alike && !pairs.empty()) {
        std::tie(left, right) = pairs.back();
        pairs.pop_back();
        if (const auto order = shapeOf(left) <=> shapeOf(right); std::is_neq(order)) {
            return std::is_lt(order);
        }
        for (NodeIndex one = nodes[left].last, other = nodes[right].last; one != other && one != nodes[left].below;
             one = nodes[one].below, other = nodes[other].below) {
            pairs.emplace_back(one, other);
        }
    }
    return false;
}

const Syntax* visibleTree(const Tables& tables, std::span<const Node> nodes, NodeIndex top, std::uint32_t end,
                          std::pmr::memory_resource& memory) {
    NodeIndex whole = top;
    while (nodes[whole].extra) {
        whole = nodes[whole].below;
    }
    std::uint32_t begin = end;
    for (NodeIndex entry = top; entry != 0; entry = nodes[entry].below) {
        begin = entry != whole || nodes[entry].children > 0 ? nodes[entry].begin : begin;
    }
    TreeBuilder builder(tables, nodes, memory);
    Syntax* root = builder.make(nodes[whole].symbol, 0, {.begin = begin, .end = end}, nullptr);
    // The extras at the start and the end of the text belong to the root too.
    builder.addChildren({.below = whole, .last = top}, root);
    builder.addChildren(nodes[whole], root);
    builder.addChildren({.below = 0, .last = nodes[whole].below}, root);
    return root;
}

} // namespace assayer::syntax::direct
