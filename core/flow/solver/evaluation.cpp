#include "core/flow/solver/interpreter.h"
#include "core/flow/solver/spelling.h"
#include "core/model/strings.h"

#include <algorithm>
#include <charconv>

namespace assayer::flow {
namespace {

bool holdsList(Value value) {
    bool list = false;
    eachAlternative(value, [&](Value one) { list = list || objectOf(one, Shape::List) != nullptr; });
    return list;
}

} // namespace

Value Interpreter::evaluate(const Node& node) {
    if (++heap.work > stopLimit_ || depth_ >= deepestEvaluation) {
        recorder.add(Gap{frame_->module->unit, "The analysis of its data flow ran out of its budget."});
        return heap.unknown();
    }
    const Override deeper(depth_, depth_ + 1);
    return dispatch(node);
}

Value Interpreter::dispatch(const Node& node) {
    switch (node.op) {
    case Op::Constant: return heap.constant(node.text);
    case Op::Text: return text(node);
    case Op::Concat: return concatenation(node);
    case Op::Part: return part(node);
    case Op::Name: return name(node);
    case Op::Member: return member(node);
    case Op::Element: return access.element(evaluate(node[0]));
    case Op::Call: return callExpression(node);
    case Op::List: return list(node);
    case Op::Record: return record(node);
    case Op::Function: return function(node);
    case Op::Class: return classDefinition(node);
    case Op::Super: return inherited(node);
    case Op::Import: return import(node.text, siteOf(node));
    case Op::Assign: return carryOut(node, selected(evaluate(node[1])));
    case Op::Block: return block(node);
    case Op::Branch: return branch(node);
    case Op::Loop: return loop(node);
    case Op::Equal:
    case Op::Not: return test(node);
    case Op::Command:
    case Op::Pipeline:
    case Op::Capture:
    case Op::Redirected: return shell.evaluate(node);
    case Op::Either: {
        Value value = evaluate(node[0]);
        for (const Node* fallback : node.children.subspan(1)) {
            value = world.withDefault(value, evaluate(*fallback));
        }
        return value;
    }
    case Op::Return:
        if (!node.children.empty()) {
            const std::string_view from = frame_->closure != nullptr ? frame_->closure->node->text : "";
            frame_->results.push_back(heap.step(selected(evaluate(node[0])), siteOf(node), StepKind::Returned, from));
        }
        frame_->left = true;
        return heap.none();
    case Op::Yield: {
        const Value item = evaluate(node[0]);
        frame_->yielded = frame_->yielded ? frame_->yielded : heap.list({}, true);
        heap.append(frame_->yielded->object, item);
        return heap.unknown();
    }
    default: evaluateAll(node); return heap.unknown();
    }
}

Value Interpreter::evaluateAll(const Node& node) {
    Value last = heap.none();
    std::optional<int> outerGuard;
    const Node* previous = nullptr;
    for (const Node* child : node.children) {
        if (previous != nullptr && followsOnSuccess(*previous, *child)) {
            outerGuard = outerGuard.value_or(recorder.guard);
            recorder.enterGuard({siteOf(*previous)});
        }
        last = evaluate(*child);
        previous = child;
    }
    // In `test && exit`, the exit is a branch of its own, which guards what follows.
    if (outerGuard && previous->op != Op::Branch) {
        recorder.guard = *outerGuard;
    }
    return last;
}

Value Interpreter::text(const Node& node) {
    const Marks marks = world.concealed ? Decoded : 0;
    std::string_view rest = node.text;
    if (!frame_->module->host) {
        return heap.literal(rest, marks);
    }
    Values parts;
    for (auto at = rest.find(holeMarker); at != rest.npos; at = rest.find(holeMarker)) {
        std::size_t number = holes_.size();
        const char* end = std::from_chars(rest.data() + at + holeMarker.size(), rest.end(), number).ptr;
        parts.insert(parts.end(), {heap.literal(rest.substr(0, at), marks),
                                   number < holes_.size() ? holes_[number] : heap.unknown()});
        rest.remove_prefix(std::min<std::size_t>(end - rest.data() + 1, rest.size()));
    }
    parts.push_back(heap.literal(rest, marks));
    return parts.size() == 1 ? parts.front() : heap.concat(parts);
}

Value Interpreter::name(const Node& node) {
    const Value value = frame_->scope->lookUp(node.text);
    const bool readAgain = value && value.trail == nullptr && value->kind == Kind::Source && value->text == node.text &&
                           language() == Language::Shell;
    if (value && !readAgain) {
        return value;
    }
    if (node.text == thrownName) {
        return thrown_ ? std::exchange(thrown_, {}) : heap.unknown();
    }
    if (node.text == "arguments" && frame_->arguments != nullptr) {
        return heap.list(frame_->arguments->positional);
    }
    if (frame_->module->host && contains(node.text, holeMarker)) {
        return text(node);
    }
    if (language() == Language::Shell) {
        return shellVariable(node);
    }
    // A name may come from `from library import *`.
    for (const Object* scope = frame_->scope; scope != nullptr; scope = scope->parent) {
        for (const Value library : scope->spreads) {
            const std::string full = std::string(library->text).append(".").append(node.text);
            if (models.call(language(), full) != nullptr || models.value(language(), full) != nullptr) {
                return access.external(full, siteOf(node), language());
            }
        }
    }
    return access.external(node.text, siteOf(node), language());
}

/// A variable that the script has not set comes from the environment.
Value Interpreter::shellVariable(const Node& node) {
    if (models.value(Language::Shell, node.text) != nullptr || node.text == "!") {
        return access.external(node.text, siteOf(node), Language::Shell);
    }
    const bool capitals = std::ranges::none_of(node.text, [](char c) { return c >= 'a' && c <= 'z'; });
    if (capitals || models.isSecretName(node.text)) {
        // It is kept, so that a branch that sets it later adds to it: `[ -z "$KEY" ] && KEY=…`.
        const Value value = world.variable(heap.literal(node.text), siteOf(node));
        setVariable(node.text, value, false);
        return value;
    }
    return heap.source(parameterTaint, node.text, siteOf(node));
}

Value Interpreter::concatenation(const Node& node) {
    Values parts;
    parts.reserve(node.children.size());
    for (const Node* child : node.children) {
        parts.push_back(evaluate(*child));
    }
    const auto isList = [&](Value part) {
        return language() != Language::Shell || objectOf(parts.back(), Shape::List) != nullptr ? holdsList(part)
                                                                                               : false;
    };
    const bool lists = std::ranges::any_of(parts, isList) && std::ranges::none_of(parts, [](Value part) {
                           return part->kind == Kind::Literal && !part->text.empty();
                       });
    Values items;
    for (const Value part : parts) {
        // In a shell's text, an array stands for its words.
        if (lists || (language() == Language::Shell && holdsList(part))) {
            for (const Value item : access.itemsOf(part)) {
                items.insert(items.end(), {item, heap.literal(" ")});
                items.resize(items.size() - (lists ? 1 : 0));
            }
        } else {
            items.push_back(part);
        }
    }
    return lists ? heap.list(items) : heap.concat(items);
}

Value Interpreter::part(const Node& node) {
    const Value whole = evaluate(node[0]);
    if (node.children.size() > 1) {
        evaluate(node[1]);
    }
    if (whole->kind == Kind::Literal && node.text == "::-1") {
        return heap.copied(std::string(whole->text.rbegin(), whole->text.rend()), Decoded);
    }
    if (objectOf(whole, Shape::List) == nullptr) {
        return node.text == "::-1" ? heap.derived(whole) : world.part(whole);
    }
    std::size_t skip = 0;
    std::from_chars(node.text.begin(), node.text.end(), skip);
    const Values items = access.itemsOf(whole);
    return heap.list(std::span(items).subspan(whole->object->open ? 0 : std::min(skip, items.size())),
                     whole->object->open);
}

Value Interpreter::member(const Node& node) {
    const Value object = evaluate(node[0]);
    const Site site = siteOf(node);
    if (language() == Language::Shell && object->kind == Kind::Source && node[0].text == shellArguments) {
        return heap.source(object->taint, "$" + std::string(node.text), site);
    }
    if (language() == Language::Shell && !holdsList(object) && object->object == nullptr) {
        return object;
    }
    if (const Value inner =
            objectOf(object, Shape::Scope) != nullptr ? submodule(object, node[1].text, site) : Value()) {
        return inner;
    }
    const Value value = access.member(object, evaluate(node[1]), site, language());
    return value->kind == Kind::Function && value->closure->node->has(Getter) ? callFunction(value, {}, site) : value;
}

Value Interpreter::list(const Node& node) {
    const Value made = heap.list({});
    for (const Node* child : node.children) {
        const Value value = evaluate(child->op == Op::Spread ? (*child)[0] : *child);
        if (child->op != Op::Spread) {
            heap.append(made->object, value);
            continue;
        }
        made->object->open = made->object->open || objectOf(value, Shape::List) == nullptr || value->object->open;
        for (const Value item : language() == Language::Shell ? shell.wordsOf(value) : access.itemsOf(value)) {
            heap.append(made->object, item);
        }
    }
    return made;
}

Value Interpreter::record(const Node& node) {
    const Value made = heap.object(Shape::Record);
    for (const Node* child : node.children) {
        if (child->op == Op::Pair) {
            const Value key = evaluate((*child)[0]);
            access.store(made, key, evaluate((*child)[1]));
        } else {
            access.merge(made->object, evaluate(child->op == Op::Spread ? (*child)[0] : *child));
        }
    }
    return made;
}

} // namespace assayer::flow
