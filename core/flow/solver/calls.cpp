#include "core/flow/solver/interpreter.h"
#include "core/flow/solver/spelling.h"

#include <algorithm>

namespace assayer::flow {
namespace {

/// So many calls of a function are each followed. Later ones are only when their arguments are new.
constexpr int callsAlwaysFollowed = 6;
constexpr std::size_t mostSummaries = 400;
/// A function is costly once its calls have taken this much work in all, and on average.
constexpr std::size_t costlyInAll = 12'000;
constexpr std::size_t costlyEach = 250;

std::span<const Node* const> parametersOf(const Node& function) {
    return function.children.first(function.children.size() - 1);
}

} // namespace

Value Interpreter::function(const Node& node) {
    Object* scope = frame_->scope;
    Object* owner = scope->shape == Shape::Class ? scope : nullptr;
    // A method does not see its class's names, only those around the class.
    const Closure* closure =
        heap.arena().make(Closure{&node, frame_->module, owner != nullptr ? owner->parent : scope, owner});
    Summary& summary = summaries_[&node];
    if (std::exchange(summary.closure, closure) == nullptr) {
        functions_.push_back(&node);
    }
    return heap.function(closure, closure);
}

Value Interpreter::classDefinition(const Node& node) {
    const Value type = heap.object(Shape::Class);
    type->object->name = node.text;
    for (const Node* base : parametersOf(node)) {
        heap.addSpread(type->object, evaluate(*base));
    }
    type->object->parent = frame_->scope;
    const Override inClass(frame_->scope, type->object);
    evaluate(*node.children.back());
    return type;
}

Value Interpreter::inherited(const Node& node) {
    const Object* owner = frame_->closure != nullptr ? frame_->closure->owner : nullptr;
    for (const Value base : owner != nullptr ? std::span<const Value>(owner->spreads) : std::span<const Value>()) {
        const Value method = access.defined(base, node.text);
        if (method && method->kind == Kind::Function && frame_->receiver) {
            return heap.function(method->closure, method->closure, frame_->receiver);
        }
    }
    return heap.unknown();
}

Arguments Interpreter::argumentsOf(const Node& call) {
    Arguments arguments;
    for (const Node* node : call.children.subspan(1)) {
        const bool wrapped = node->op == Op::Keyword || node->op == Op::Spread;
        const Value value = evaluate(wrapped ? (*node)[0] : *node);
        if (node->op == Op::Keyword) {
            arguments.named.push_back({node->text, value});
        } else if (node->op != Op::Spread) {
            arguments.positional.push_back(value);
        } else if (node->has(Fields)) {
            Object* fields = heap.object(Shape::Record)->object;
            access.merge(fields, value);
            std::ranges::copy_if(fields->slots, std::back_inserter(arguments.named),
                                 [](const Object::Slot& slot) { return !isNone(slot.value); });
            for (const Value unknown : fields->spreads) {
                arguments.named.push_back({"", unknown});
            }
        } else {
            std::ranges::copy(access.itemsOf(value), std::back_inserter(arguments.positional));
            arguments.more =
                objectOf(value, Shape::List) == nullptr && !isNone(value) ? access.element(value) : arguments.more;
        }
    }
    return arguments;
}

Value Interpreter::decorated(const Node& node) {
    const Value decorator = evaluate(node[0]);
    const Value original = evaluate(node[1]);
    const Value wrapper =
        decorator->kind == Kind::Function ? call(decorator, {{original}, {}, {}}, siteOf(node)) : original;
    if (wrapper->kind != Kind::Function || wrapper->closure == original->closure) {
        return original;
    }
    Closure* closure = heap.arena().make(*wrapper->closure);
    closure->wrapsMethod = frame_->scope->shape == Shape::Class;
    return heap.function(closure, closure);
}

Value Interpreter::callExpression(const Node& node) {
    if (node.has(Decorates)) {
        return decorated(node);
    }
    const Node& callee = node[0];
    Site site = siteOf(node);
    if (!frame_->module->host && node.children.size() > 2 && node.children.back()->op == Op::Function) {
        site.span.end = std::max<std::size_t>(node[node.children.size() - 2].end, site.span.begin);
    }
    if (callee.op != Op::Member) {
        const Value function = evaluate(callee);
        return call(function, argumentsOf(node), site, node.has(Constructs));
    }
    const Value receiver = evaluate(callee[0]);
    const Value key = evaluate(callee[1]);
    const Arguments arguments = argumentsOf(node);
    if (key->kind != Kind::Literal) {
        return call(access.member(receiver, key, site, language()), arguments, site, node.has(Constructs));
    }
    return heap.map(receiver,
                    [&](Value one) { return callMethod(one, key->text, arguments, site, node.has(Constructs)); });
}

Value Interpreter::callMethod(Value receiver, std::string_view key, const Arguments& arguments, Site site,
                              bool constructs) {
    if (const Value method = access.defined(receiver, key)) {
        // A Python method that is called on its class takes its receiver as the first argument.
        const bool plain = method->kind == Kind::Function && objectOf(receiver, Shape::Class) != nullptr &&
                           method->closure->node->has(TakesSelf) && !method->closure->node->has(OnClass);
        const bool data = method->kind != Kind::Function && objectOf(receiver, Shape::Record) != nullptr &&
                          language() == Language::Python;
        if (!data) {
            return plain && !arguments.positional.empty()
                       ? callFunction(heap.function(method->closure, method->closure, arguments.at(0)),
                                      arguments.after(1), site)
                       : call(method, arguments, site, constructs);
        }
    }
    if (const Value client = Access::baseClientOf(receiver)) {
        receiver = client;
    }
    if (key == "default" && objectOf(receiver, Shape::Record) == nullptr) {
        return call(receiver, arguments, site, constructs);
    }
    return isNone(receiver) ? receiver : library_.callMethod(receiver, key, arguments, site, constructs);
}

Value Interpreter::call(Value callee, const Arguments& arguments, Site site, bool constructs) {
    if (depth_ >= deepestEvaluation) {
        return heap.derived(arguments.all(), Unresolved);
    }
    const Override deeper(depth_, depth_ + 4);
    return heap.map(callee, [&](Value one) {
        if (Object* type = objectOf(one, Shape::Class)) {
            return construct(type, arguments, site);
        }
        if (one->kind != Kind::Function) {
            const Value method = access.defined(one, "__call__");
            return method        ? call(method, arguments, site)
                   : isNone(one) ? one
                                 : library_.call(one, arguments, site, constructs);
        }
        if (!constructs) {
            return callFunction(one, arguments, site);
        }
        const Value instance = heap.object(Shape::Instance);
        const Value result = callFunction(heap.function(one->closure, one->closure, instance), arguments, site);
        return isNone(result) ? instance : result;
    });
}

Value Interpreter::construct(Object* type, const Arguments& arguments, Site site, bool uncalled) {
    const Value instance = instances_[type] = heap.object(Shape::Instance);
    instance->object->parent = type;
    for (const Object* level = type; level != nullptr;
         level = level->spreads.empty() ? nullptr : objectOf(level->spreads.front(), Shape::Class)) {
        if (const Value fields = level->get(fieldInitialiserName); fields && fields->kind == Kind::Function) {
            callFunction(heap.function(fields->closure, fields->closure, instance), {}, site);
        }
    }
    // A class that extends a library's client has such a client for all that it does not define.
    for (const Value base : type->spreads) {
        if (const Model* model = base->kind == Kind::Derived ? models.call(language(), base->text) : nullptr;
            model != nullptr && model->action == Action::Client) {
            heap.addSpread(instance->object, library_.call(base, {}, site, true));
        }
    }
    const Value constructor = access.defined(instance, constructorName);
    if (constructor && constructor->kind == Kind::Function) {
        uncalled ? runFunction(*constructor->closure, instance, {}, site, true)
                 : callFunction(constructor, arguments, site);
        return instance;
    }
    fillFields(instance, arguments, site);
    if (const Value finish = access.defined(instance, "__post_init__")) {
        call(finish, {}, site);
    }
    return instance;
}

/// A data class takes its fields in the order of their declarations, and a settings class from the environment.
void Interpreter::fillFields(Value instance, const Arguments& arguments, Site site) {
    const Object* type = instance->object->parent;
    const bool fromEnvironment = std::ranges::any_of(type->spreads, [&](Value base) {
        const Model* model = base->kind == Kind::Derived ? models.call(language(), base->text) : nullptr;
        return model != nullptr && model->action == Action::Getenv;
    });
    std::size_t position = 0;
    for (const auto& [key, fallback] : type->slots) {
        if (!fallback || fallback->kind == Kind::Function || objectOf(fallback, Shape::Class) != nullptr) {
            continue;
        }
        if (position < arguments.positional.size()) {
            heap.set(instance->object, key, arguments.positional[position++]);
        } else if (fromEnvironment) {
            heap.set(instance->object, key,
                     world.withDefault(world.variable(heap.copied(upperCase(key)), site), fallback));
        }
    }
    for (const auto& [key, value] : arguments.named) {
        heap.set(instance->object, key, heap.step(value, site, StepKind::Assigned, key));
    }
}

std::size_t Interpreter::signatureOf(Value value, int depth) {
    const Object* object = value ? value->object : nullptr;
    if (object == nullptr) {
        return value ? value->hash : 0;
    }
    std::size_t hash = mixHash(object->taint, object->parent != nullptr ? object->parent->birth : 0);
    constexpr std::size_t mostFields = 24;
    for (std::size_t at = 0; depth < 3 && at < std::min(object->slots.size() + object->items.size(), mostFields);
         ++at) {
        ++heap.work;
        hash = mixHash(hash, signatureOf(at < object->slots.size() ? object->slots[at].value
                                                                   : object->items[at - object->slots.size()],
                                         depth + 1));
    }
    return hash;
}

Value Interpreter::callFunction(Value function, const Arguments& arguments, Site site) {
    const Closure& closure = *function->closure;
    const Value receiver = function->parts.empty() ? Value() : function->parts.front();
    Summary& summary = summaries_[closure.node];
    const auto notFollowed = [&] {
        return heap.step(heap.derived(arguments.all(), Unresolved), site, StepKind::Unresolved, closure.node->text);
    };
    const bool costly = summary.work > costlyInAll && summary.work / summary.calls > costlyEach;
    if (summary.active >= (costly ? 1 : 2) || overBudget()) {
        return notFollowed();
    }
    // A shell function works through global variables and its output, which a summary does not replay.
    const bool inShell = closure.module->language == Language::Shell;
    if (inShell ? !costly : summary.calls < callsAlwaysFollowed && !costly) {
        return runFunction(closure, receiver, arguments, site, false);
    }
    // Of a costly function that has only ever computed, all that matters is which origins go in.
    const bool byOrigins = costly && !summary.acts;
    std::size_t signature = byOrigins ? taintOf(receiver) : mixHash(closure.scope->birth, signatureOf(receiver, 1));
    Taint given = 0;
    for (const Value value : arguments.all()) {
        given |= taintOf(value);
        signature = mixHash(signature, byOrigins && (taintOf(value) & secretTaint) == 0 && value->kind != Kind::Function
                                           ? taintOf(value)
                                           : signatureOf(value, 0));
    }
    if (const auto known = summary.results.find(signature); known != summary.results.end()) {
        if (inShell && shell.output != nullptr) {
            shell.output->push_back(known->second);
        }
        return heap.shallowCopy(known->second);
    }
    if (summary.results.size() >= mostSummaries && (given & secretTaint) == 0) {
        return notFollowed();
    }
    const std::size_t printed = shell.output != nullptr ? shell.output->size() : 0;
    const Value result = runFunction(closure, receiver, arguments, site, false);
    summary.results.emplace(signature, inShell && shell.output != nullptr
                                           ? heap.join(std::span(*shell.output).subspan(printed))
                                           : heap.shallowCopy(result));
    return result;
}

void Interpreter::bindParameters(const Node& function, Arguments arguments, Site site, bool uncalled) {
    std::size_t position = 0;
    for (const Node* parameter : parametersOf(function)) {
        const Node& target = (*parameter)[0];
        Value value = arguments.find(parameter->text);
        if (parameter->has(Fields)) {
            value = heap.object(Shape::Record);
            for (const auto& [key, named] : arguments.named) {
                key.empty() ? heap.addSpread(value->object, named) : heap.set(value->object, key, named);
            }
        } else if (parameter->has(Rest) && !uncalled) {
            value = heap.list(arguments.after(position).positional, static_cast<bool>(arguments.more));
            position = arguments.positional.size();
        } else if (value) {
            std::erase_if(arguments.named, [&](const Object::Slot& slot) { return slot.key == parameter->text; });
        } else {
            value = arguments.at(position++);
        }
        // A command-line framework fills the parameters, even where the code calls the function without them.
        const bool supplied = !value && (uncalled || function.has(Handler));
        if (supplied) {
            value = library_.unknownArgument(*parameter, function.has(Handler), siteOf(*parameter));
        }
        const bool given = !isNone(value) && !supplied;
        value = !value                                        ? heap.none()
                : objectOf(value, Shape::Instance) != nullptr ? value
                                                              : heap.step(value, site, StepKind::Passed, function.text);
        // An argument that is there replaces the default, unless it may be missing at run time, as an option may.
        const bool replacesDefault =
            given && target.op == Op::Either && (language() == Language::Python || taintOf(value) == 0);
        assign(replacesDefault ? target[0] : target, value, true, site);
        const Value bound = frame_->scope->get(parameter->text);
        if (bound && !uncalled && (bound->kind == Kind::Constant || bound->kind == Kind::Literal)) {
            frame_->certain.push_back({parameter->text, bound});
        }
    }
}

Value Interpreter::runFunction(const Closure& closure, Value receiver, const Arguments& arguments, Site site,
                               bool uncalled) {
    const Node& node = *closure.node;
    Object* scope = heap.object(Shape::Scope)->object;
    // A shell function sees the local variables of its caller.
    scope->parent = closure.module->language == Language::Shell && !uncalled ? frame_->scope : closure.scope;
    if (node.has(OnClass) && objectOf(receiver, Shape::Instance) != nullptr && receiver->object->parent != nullptr) {
        receiver = heap.wrap(receiver->object->parent);
    }
    Frame frame{.module = closure.module, .scope = scope, .home = scope, .closure = &closure, .receiver = receiver};
    const Override entered(frame_, &frame);
    Summary& summary = summaries_[&node];
    const Override active(summary.active, summary.active + 1);
    ++summary.calls;

    Arguments all = arguments;
    if (receiver && (node.has(TakesSelf) || closure.wrapsMethod)) {
        all.positional.insert(all.positional.begin(), Value{receiver.datum});
    } else if (receiver && node.has(BindsThis)) {
        heap.set(scope, "this", receiver);
    }
    frame.arguments = node.has(BindsThis) ? &arguments : nullptr;
    bindParameters(node, std::move(all), site, uncalled);
    const int outerGuard = recorder.guard;
    const std::size_t workBefore = heap.work;
    const std::size_t actsBefore = recorder.acts();
    evaluate(*node.children.back());
    // A function that returns nothing and can stop the program is a check for its caller.
    for (const Guard& guard : recorder.leaveGuards(outerGuard)) {
        if (guard.stops && frame.results.empty()) {
            recorder.enterGuard(guard);
        }
    }
    summary.work += heap.work - workBefore;
    summary.acts = summary.acts || recorder.acts() != actsBefore;
    return frame.yielded ? frame.yielded : heap.join(frame.results);
}

void Interpreter::runUncalled(const Closure& closure) {
    Frame frame{.module = closure.module, .scope = closure.scope, .home = closure.scope};
    const Override entered(frame_, &frame);
    const Override uncalled(recorder.called, false);
    const Override unguarded(recorder.guard, noGuard);
    const Override unthrown(thrown_, Value());
    const Site site = siteOf(*closure.node);
    Value receiver;
    if (closure.owner != nullptr) {
        const auto known = instances_.find(closure.owner);
        receiver = known != instances_.end() ? known->second : construct(closure.owner, {}, site, true);
    }
    // What a shell function prints may be its result, which its caller would capture.
    Values discarded;
    const Override captured(shell.output, closure.module->language == Language::Shell ? &discarded : nullptr);
    runFunction(closure, receiver, {}, site, true);
}

} // namespace assayer::flow
