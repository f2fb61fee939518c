#pragma once

#include "core/model/language.h"
#include "core/model/location.h"

#include <cstdint>
#include <memory_resource>
#include <string_view>
#include <vector>

namespace assayer::syntax {

/// A node of a parse tree. tree-sitter's own nodes walk the tree anew on every call; these are plain links.
struct Syntax {
    std::string_view type;
    std::string_view role; ///< Its field in the parent.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    bool named = false; ///< Neither a keyword or operator, nor filler.
    Syntax* first = nullptr;
    Syntax* next = nullptr;

    struct Iterator {
        const Syntax* node;
        const Syntax& operator*() const { return *node; }
        Iterator& operator++() {
            node = firstNamed(node->next);
            return *this;
        }
        bool operator==(const Iterator&) const = default;
    };
    struct Range {
        const Syntax* node;
        Iterator begin() const { return {node}; }
        static Iterator end() { return {nullptr}; }
    };

    static constexpr bool isFiller(std::string_view type) { return type == "comment" || type == "line_continuation"; }
    static const Syntax* firstNamed(const Syntax* node);
    /// The named children.
    Range children() const { return {firstNamed(first)}; }
    const Syntax* child() const { return firstNamed(first); }
    const Syntax* field(std::string_view name) const;
    /// The first child of a type. A keyword's or operator's type is its text.
    const Syntax* find(std::string_view childType) const;
};

struct SyntaxTree {
    const Syntax* root = nullptr; ///< Null where `parse` gives no tree.
    /// The stretches that syntax errors took in, in the order of their places. They may hold code that has no nodes.
    std::vector<Span> errors;
};

/// The tree of `parse`, copied into `memory`.
SyntaxTree syntaxOf(Language language, std::string_view text, bool placeholders, std::pmr::memory_resource& memory);

} // namespace assayer::syntax
