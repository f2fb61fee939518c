#pragma once

#include "core/flow/ir.h"
#include "core/syntax/syntax_tree.h"

#include <string>
#include <vector>

namespace assayer::flow {

using syntax::Syntax;
using Nodes = std::vector<const Node*>;

/// What the lowerings of all languages share: building nodes, and a bound on the depth.
class Lowering {
public:
    Lowering(std::string_view code, Arena& arena) : code_(code), arena_(arena) {}
    virtual ~Lowering() = default;

    Lowered run(const Syntax& root);

protected:
    virtual const Node* translate(const Syntax& syntax) = 0;

    /// A missing node becomes `Unknown`.
    const Node* lower(const Syntax* syntax);
    const Node* lower(const Syntax& syntax) { return lower(&syntax); }
    Nodes lowerChildren(const Syntax& syntax);
    /// The operands of a chain of binary nodes that leans left, which may be far longer than the depth allows.
    Nodes lowerChain(const Syntax& syntax, std::string_view operatorText);

    Node* make(Op op, const Syntax& at, std::span<const Node* const> children, std::string_view text = {},
               int flags = 0);
    Node* make(Op op, const Syntax& at, std::initializer_list<const Node*> children = {}, std::string_view text = {},
               int flags = 0);
    const Node* literal(const Syntax& at, std::string_view text) { return make(Op::Text, at, {}, text); }
    const Node* name(const Syntax& at, std::string_view text) { return make(Op::Name, at, {}, text); }
    const Node* member(const Syntax& at, const Node* object, std::string_view key);
    const Node* assign(const Syntax& at, const Node* target, const Node* value, int flags = 0);
    /// The node of a string that is made of these pieces.
    const Node* joined(const Syntax& at, const Nodes& pieces);
    /// A number that is unknown, but tells something of its operands.
    const Node* arithmetic(const Syntax& at, const Nodes& operands);
    /// Leaves the function, and hands the value to the next handler.
    const Node* thrown(const Syntax& at, const Node* value);
    /// Wraps code that may or may not run.
    const Node* perhaps(const Syntax& at, const Node* body);

    std::string_view text(const Syntax* syntax) const;
    std::string_view text(const Syntax& syntax) const { return text(&syntax); }
    std::string_view text(std::uint32_t begin, std::uint32_t end) const { return code_.substr(begin, end - begin); }
    std::string_view keep(std::string_view text) { return arena_.copy(text); }
    /// Resolves the backslash escapes that C, Python and JavaScript share.
    std::string_view unescaped(std::string_view text);

private:
    std::string_view code_;
    Arena& arena_;
    Lowered result_;
    int depth_ = 0;
};

Lowered lowerPython(const Syntax& root, std::string_view code, Arena& arena);
Lowered lowerPowerShell(const Syntax& root, std::string_view code, Arena& arena);
Lowered lowerJavaScript(const Syntax& root, std::string_view code, Arena& arena);
Lowered lowerShell(const Syntax& root, std::string_view code, Arena& arena);

} // namespace assayer::flow
