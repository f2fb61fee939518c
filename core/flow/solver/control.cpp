#include "core/flow/solver/interpreter.h"

#include <algorithm>

namespace assayer::flow {

Value Interpreter::block(const Node& node) {
    if (!node.has(Scoped)) {
        return evaluateAll(node);
    }
    Object* inner = heap.object(Shape::Scope)->object;
    inner->parent = frame_->scope;
    const Override scoped(frame_->scope, inner);
    const bool comprehends = node.children.size() == 2 && node[0].op == Op::Assign && node[0][1].op == Op::Element &&
                             node[1].op == Op::List && node[1].children.size() == 1 && node[1][0].op != Op::Spread;
    return comprehends ? comprehension(node) : evaluateAll(node);
}

Value Interpreter::certainValue(const Node& node) {
    if (node.op == Op::Text || node.op == Op::Constant) {
        return evaluate(node);
    }
    const auto known = std::ranges::find(frame_->certain, node.text, &Object::Slot::key);
    const bool unchanged = node.op == Op::Name && known != frame_->certain.end() &&
                           frame_->scope->lookUp(node.text).datum == known->value.datum;
    return unchanged ? known->value : Value();
}

std::optional<bool> Interpreter::decide(const Node& condition) {
    if (frame_->certain.empty()) {
        return std::nullopt;
    }
    if (condition.op == Op::Not) {
        const auto inner = decide(condition[0]);
        return inner ? std::optional(!*inner) : std::nullopt;
    }
    if (condition.op == Op::Equal && condition[0].op == Op::Name) {
        const Value left = certainValue(condition[0]);
        const Value right = certainValue(condition[1]);
        return left && right ? std::optional(left->kind == right->kind && left->text == right->text) : std::nullopt;
    }
    const Value value = condition.op == Op::Name ? certainValue(condition) : Value();
    return value ? std::optional(isTrue(value)) : std::nullopt;
}

Value Interpreter::branch(const Node& node) {
    struct Merged {
        Heap::Write slot;
        Values values;
    };
    std::vector<Merged> merged;
    std::map<std::pair<const Object*, std::string_view>, std::size_t> positions;
    Values results;
    std::vector<Guard> lasting;
    std::size_t continuing = 0;
    bool settled = false;
    const bool leftBefore = frame_->left;
    for (std::size_t arm = 0; arm + 1 < node.children.size(); arm += 2) {
        const std::optional<bool> truth = settled ? false : decide(node[arm]);
        const Node& body = node[arm + 1];
        if (truth == false) {
            summaries_[frame_->closure->node].skipped.push_back(&body);
            continue;
        }
        noteDefaultGrants(evaluate(node[arm]), body);
        const Override selecting(frame_->selectedEntry, entrySelectedBy(node[arm]));
        const Guard guard = guardOf(node, arm);
        const int outerGuard = recorder.guard;
        recorder.enterGuard(guard);
        settled = truth == true;
        reached_.insert(&body);
        frame_->left = false;
        const Heap::Checkpoint checkpoint = heap.beginBranch();
        results.push_back(selected(evaluate(body)));
        closeArm(body, guard, outerGuard, lasting);
        for (const Heap::Write& write : heap.undoBranch(checkpoint)) {
            // The variables of a branch that leaves the function do not reach the code after it.
            if (!frame_->left || write.object->shape != Shape::Scope || write.object->birth < frame_->home->birth) {
                const auto [position, fresh] = positions.try_emplace({write.object, write.key}, merged.size());
                (fresh ? merged.emplace_back(Merged{write, {}}) : merged[position->second])
                    .values.push_back(write.value);
            }
        }
        continuing += frame_->left ? 0 : 1;
    }
    for (const Guard& guard : lasting) {
        recorder.enterGuard(guard);
    }
    const bool exhaustive = settled || node.has(Exhaustive);
    for (auto& [slot, values] : merged) {
        if (!exhaustive || values.size() < std::max<std::size_t>(continuing, 1)) {
            values.insert(values.begin(), slot.object->get(slot.key));
        }
        heap.set(slot.object, slot.key, heap.join(values));
    }
    frame_->left = leftBefore || (exhaustive && continuing == 0);
    return heap.join(results);
}

Value Interpreter::loop(const Node& node) {
    const Override left(frame_->left, frame_->left);
    const bool overItems = !node.children.empty() && node[0].op == Op::Assign && node[0][1].op == Op::Element;
    const Values items = overItems ? access.rounds(evaluate(node[0][1][0])) : Values{heap.none()};
    // One more round follows a secret that the last one left in a variable for the next.
    for (std::size_t round = 0; round <= items.size(); ++round) {
        const Heap::Checkpoint checkpoint = heap.beginBranch();
        if (overItems) {
            carryOut(node[0], items[round % items.size()]);
        }
        for (const Node* child : node.children.subspan(overItems ? 1 : 0)) {
            evaluate(*child);
        }
        bool carried = false;
        for (const Heap::Write& write : heap.undoBranch(checkpoint)) {
            const Value before = write.object->get(write.key);
            carried = carried || (before && (taintOf(write.value) & ~taintOf(before) & secretTaint) != 0);
            heap.set(write.object, write.key, heap.join(before, write.value));
        }
        if (round + 1 >= items.size() && (!carried || heap.work > workLimit_)) {
            break;
        }
    }
    return heap.unknown();
}

} // namespace assayer::flow
