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

Value Interpreter::evaluate(const Node& node) {
    if (++heap.work > stopLimit_ || depth_ >= deepestEvaluation) {
        recorder.add(Gap{frame_->module->unit, "the analysis of its data flow ran out of its budget"});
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
    case Op::Assign: return assignment(node);
    case Op::Block: return block(node);
    case Op::Branch: return branch(node);
    case Op::Loop: return loop(node);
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
            frame_->results.push_back(heap.step(evaluate(node[0]), siteOf(node), StepKind::Returned, from));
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
    for (const Node* child : node.children) {
        last = evaluate(*child);
    }
    return last;
}

Value Interpreter::text(const Node& node) {
    const Marks marks = world.concealed ? Decoded : 0;
    std::string_view rest = node.text;
    Values parts;
    for (auto at = frame_->module->host ? rest.find(holeMarker) : rest.npos; at != rest.npos;
         at = rest.find(holeMarker)) {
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

Value Interpreter::block(const Node& node) {
    if (!node.has(Scoped)) {
        return evaluateAll(node);
    }
    Object* inner = heap.object(Shape::Scope)->object;
    inner->parent = frame_->scope;
    const Override scoped(frame_->scope, inner);
    return evaluateAll(node);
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
        evaluate(node[arm]);
        settled = truth == true;
        reached_.insert(&body);
        frame_->left = false;
        const Heap::Checkpoint checkpoint = heap.beginBranch();
        results.push_back(evaluate(body));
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
            const Node& target = node[0][0];
            const Value item =
                heap.step(items[round % items.size()], siteOf(node[0]), StepKind::Assigned, labelOf(target));
            assign(target, item, node[0].has(Local), siteOf(node[0]));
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

Value Interpreter::assignment(const Node& node) {
    Value value = evaluate(node[1]);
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
    case Op::Name: setVariable(target.text, value, local); break;
    case Op::Member: {
        const Value object = container(target[0]);
        access.store(object, evaluate(target[1]), value);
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
