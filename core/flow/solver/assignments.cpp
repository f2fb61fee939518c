#include "core/flow/solver/interpreter.h"

#include <algorithm>

namespace assayer::flow {
namespace {

/// The name that an assignment's target is known by.
std::string_view labelOf(const Node& target) {
    if (target.op == Op::List || target.op == Op::Record) {
        return "several variables";
    }
    if (target.op != Op::Member) {
        return target.op == Op::Either ? labelOf(target[0]) : target.text;
    }
    return target[1].op == Op::Text ? target[1].text : labelOf(target[0]);
}

} // namespace

Value Interpreter::carryOut(const Node& node, Value value) {
    const Node& target = node[0];
    const Site site = siteOf(node);
    // Documentation sets a key to a placeholder, where the reader will put the real one.
    if (language() == Language::Shell && !frame_->module->isScript() && !frame_->module->host &&
        target.op == Op::Name && (taintOf(value) & ~parameterTaint) == 0 && value->object == nullptr &&
        !frame_->scope->lookUp(target.text) && models.isSecretName(target.text)) {
        value = world.source(SourceKind::Secret, target.text, site);
    }
    const bool imported = node[1].op == Op::Import || (node[1].op == Op::Member && node[1][0].op == Op::Import);
    assign(target,
           imported && value->object != nullptr ? value : heap.step(value, site, StepKind::Assigned, labelOf(target)),
           node.has(Local), site);
    return value;
}

void Interpreter::setVariable(std::string_view name, Value value, bool local) {
    Object* scope = frame_->scope;
    while (!local && scope->parent != nullptr && !scope->get(name)) {
        scope = scope->parent;
    }
    heap.set(scope, name, value);
}

/// The object that a member is stored in. What is not known in detail, such as parsed JSON, becomes a record here.
Value Interpreter::container(const Node& node) {
    if (node.op == Op::Member) {
        const Value outer = container(node[0]);
        return access.container(outer, evaluate(node[1]), siteOf(node), language());
    }
    const Value known = node.op == Op::Name ? frame_->scope->lookUp(node.text) : Value();
    const bool shellArray =
        language() == Language::Shell && node.op == Op::Name && (!known || known->object == nullptr);
    const bool opaque = known &&
                        (known->kind == Kind::Source || (known->kind == Kind::Derived && known->text.empty())) &&
                        known->taint != taintOf(SourceKind::Environment);
    if (!shellArray && !opaque) {
        return evaluate(node);
    }
    const Value made = heap.object(Shape::Record);
    access.merge(made->object, known ? known : heap.none());
    setVariable(node.text, made, false);
    return made;
}

void Interpreter::assign(const Node& target, Value value, bool local, Site site) {
    switch (target.op) {
    case Op::Name:
        if (target.text != thrownName) {
            setVariable(target.text, value, local);
        } else if ((taintOf(value) & secretTaint) != 0) {
            thrown_ = heap.join(thrown_, value);
        }
        break;
    case Op::Member: {
        const Value object = container(target[0]);
        const Value key = evaluate(target[1]);
        const bool instance = objectOf(object, Shape::Instance) != nullptr && language() != Language::Python;
        if (const Value setter =
                instance ? access.defined(object, std::string(setterPrefix).append(key->text)) : Value()) {
            call(setter, {{value}, {}, {}}, site);
        } else {
            access.store(object, key, value);
        }
        break;
    }
    case Op::Either: {
        const bool missing =
            isNone(value) || value->kind == Kind::Source || value->kind == Kind::Choice || value->kind == Kind::Derived;
        assign(target[0], missing ? world.withDefault(value, evaluate(target[1])) : value, local, site);
        break;
    }
    case Op::Spread:
        if (value->object != nullptr) {
            access.merge(frame_->scope, value);
        } else if (value->kind == Kind::Derived && !value->text.empty()) {
            heap.addSpread(frame_->scope, value);
        }
        break;
    case Op::List:
    case Op::Record: takeApart(target, value, local, site); break;
    default: break;
    }
}

void Interpreter::takeApart(const Node& target, Value value, bool local, Site site) {
    std::size_t position = 0;
    for (const Node* item : target.children) {
        if (item->op == Op::Spread) {
            const Value rest = heap.shallowCopy(value);
            for (const Node* taken :
                 objectOf(rest, Shape::Record) != nullptr ? target.children : target.children.first(0)) {
                heap.set(rest->object, taken->op == Op::Pair ? (*taken)[0].text : "", {});
            }
            assign((*item)[0], rest, local, site);
        } else if (item->op == Op::Pair) {
            assign((*item)[1], access.member(value, evaluate((*item)[0]), siteOf(*item), language()), local, site);
        } else {
            assign(*item, access.member(value, heap.copied(std::to_string(position++)), site, language()), local, site);
        }
    }
}

} // namespace assayer::flow
