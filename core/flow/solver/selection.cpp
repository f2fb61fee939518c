// Code that goes through a file's lines or a list's numbers, and so picks or spells one value.

#include "core/flow/solver/interpreter.h"
#include "core/flow/solver/spelling.h"

#include <algorithm>

namespace assayer::flow {
namespace {

constexpr Taint anyFile = taintOf(SourceKind::File) | taintOf(SourceKind::CredentialFile);

struct Comparison {
    std::string_view entry;
    bool readsFile = false;
};

void inspect(const Node& node, const Object& scope, Comparison& found, int depth) {
    constexpr int deepest = 6;
    const Value value = node.op == Op::Name ? scope.lookUp(node.text) : Value();
    std::string_view text = node.op == Op::Text ? node.text : value && value->kind == Kind::Literal ? value->text : "";
    text.remove_suffix(text.ends_with('=') ? 1 : 0);
    if (text.size() > 2 && text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == std::string_view::npos) {
        found.entry = text;
    }
    found.readsFile = found.readsFile || (value && value->kind == Kind::Derived && (value->taint & anyFile) != 0);
    for (const Node* child : depth < deepest && node.op != Op::Not ? node.children : node.children.first(0)) {
        inspect(*child, scope, found, depth + 1);
    }
}

} // namespace

std::string_view Interpreter::entrySelectedBy(const Node& condition) const {
    Comparison found;
    inspect(condition, *frame_->scope, found, 0);
    return found.readsFile && !found.entry.empty() ? found.entry : frame_->selectedEntry;
}

Value Interpreter::selected(Value value) {
    const bool piece = !frame_->selectedEntry.empty() && value->kind == Kind::Derived &&
                       (value->taint & anyFile) != 0 && (value->marks & Extracted) != 0 && value->field.empty();
    return piece ? world.part(value, frame_->selectedEntry) : value;
}

/// A comprehension is lowered to a block that takes an item and then makes a list.
Value Interpreter::comprehension(const Node& node) {
    const Value items = evaluate(node[0][1][0]);
    if (!isCodeList(items)) {
        carryOut(node[0], access.element(items));
        return evaluate(node[1]);
    }
    Values results;
    for (const Value item : access.itemsOf(items)) {
        carryOut(node[0], item);
        results.push_back(asDecodedCharacter(heap, evaluate(node[1][0])));
    }
    return heap.list(results);
}

} // namespace assayer::flow
