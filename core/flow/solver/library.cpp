#include "core/flow/solver/interpreter.h"
#include "core/flow/solver/spelling.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::flow {
namespace {

constexpr std::size_t longestArguments = 600;

bool isFunction(Value value) {
    return value && (value->kind == Kind::Choice ? value->parts.front() : value)->kind == Kind::Function;
}

bool isNamed(Value value) {
    return value->kind == Kind::Derived && !value->text.empty();
}

std::string shownArguments(Heap& heap, const Arguments& arguments) {
    std::string text;
    for (const Value value : arguments.positional) {
        if (text.size() < longestArguments) {
            text.append(text.empty() ? "" : ", ").append(showArgument(heap, value));
        }
    }
    for (const auto& [key, value] : arguments.named) {
        if (text.size() < 2 * longestArguments) {
            text.append(text.empty() ? "" : ", ").append(key).append("=").append(showArgument(heap, value));
        }
    }
    return text;
}

/// True for the actions that only reshape data. Their calls are very many, and tell a rule nothing.
bool isRoutine(const Model& model) {
    constexpr std::array routine{Action::Same,    Action::Extract, Action::Format,    Action::Join,   Action::Split,
                                 Action::Replace, Action::Concat,  Action::Get,       Action::Append, Action::Keys,
                                 Action::Values,  Action::Pairs,   Action::Enumerate, Action::Then,   Action::Each,
                                 Action::Catch,   Action::List,    Action::Log,       Action::Option};
    return std::ranges::find(routine, model.action) != routine.end();
}

} // namespace

Library::Library(Interpreter& interpreter) : in_(interpreter), heap_(interpreter.heap) {}

Value Library::call(Value callee, const Arguments& arguments, Site site, bool constructs) {
    if (const auto promise = settled_.find(callee.datum); promise != settled_.end()) {
        promise->second.push_back(arguments.at(0));
        return heap_.none();
    }
    if (const auto partial = bound_.find(callee.datum); partial != bound_.end()) {
        auto [function, all] = partial->second;
        all.positional.insert(all.positional.end(), arguments.positional.begin(), arguments.positional.end());
        all.named.insert(all.named.end(), arguments.named.begin(), arguments.named.end());
        return in_.call(function, all, site);
    }
    if (const Object* handle = objectOf(callee, Shape::Handle)) {
        const std::string_view key = handle->name.substr(handle->name.rfind('.') + 1);
        return invoke(
            handle->name,
            methodModel(callee, key.ends_with(')') || !contains(handle->name, ".") ? "__call__" : key, arguments),
            callee, arguments, site, constructs);
    }
    const std::string_view name = isNamed(callee) ? callee->text : "?";
    return invoke(name, in_.models.call(in_.language(), name), {}, arguments, site, constructs);
}

const Model* Library::methodModel(Value receiver, std::string_view key, const Arguments& arguments) const {
    const auto find = [&](std::string_view owner, std::string_view method) {
        return in_.models.call(in_.language(), std::string(owner).append(".").append(method));
    };
    if (const Object* handle = objectOf(receiver, Shape::Handle)) {
        const std::string type = "@" + std::string(handle->type);
        const Model* model = find(type, key);
        model = model != nullptr ? model : find(type, "*");
        if (model != nullptr) {
            return model;
        }
    }
    if (const Model* model = objectOf(receiver, Shape::Record) != nullptr ? find("@record", key) : nullptr) {
        return model;
    }
    // An object of unknown origin is taken for an HTTP client when it is called like one.
    if (const Model* request =
            receiver->object == nullptr && receiver->kind != Kind::Literal ? find("@session", key) : nullptr;
        request != nullptr && request->action == Action::Request) {
        const Value url = arguments.get(request->roleAt(0) == Role::Method ? 1 : 0, "url");
        if (arguments.find("headers") || (url && url->object == nullptr && spell(heap_, url).text.starts_with("http") &&
                                          contains(spell(heap_, url).text, "://"))) {
            return request;
        }
    }
    return find("?", key);
}

Value Library::callMethod(Value receiver, std::string_view key, const Arguments& arguments, Site site,
                          bool constructs) {
    if (isNamed(receiver) && receiver->taint == 0) {
        const std::string name =
            receiver->text == "." ? std::string(key) : std::string(receiver->text).append(".").append(key);
        if (const Model* model = in_.models.call(in_.language(), name)) {
            return invoke(name, model, {}, arguments, site, constructs);
        }
        // A module's function is no method of a string or a list, whatever its name.
        if (!contains(name, "(") && !name.starts_with('?') && key != "call" && key != "bind") {
            const Model* model = methodModel(receiver, key, arguments);
            constexpr std::array anywhere{Action::Request, Action::Clean, Action::Option, Action::Callback,
                                          Action::Source};
            const bool general = model != nullptr && std::ranges::find(anywhere, model->action) != anywhere.end();
            return invoke(name, general ? model : nullptr, {}, arguments, site, constructs);
        }
    }
    const Object* handle = objectOf(receiver, Shape::Handle);
    const std::string_view owner = handle != nullptr ? handle->name : isNamed(receiver) ? receiver->text : "?";
    const std::string name = std::string(owner.size() < 120 ? owner : "?").append(".").append(key);
    return invoke(name, methodModel(receiver, key, arguments), receiver, arguments, site, constructs);
}

Value Library::invoke(std::string_view name, const Model* model, Value receiver, const Arguments& arguments, Site site,
                      bool constructs) {
    if (name != "?" && (model == nullptr || !isRoutine(*model))) {
        in_.recorder.add(Call{site, std::string(name), shownArguments(heap_, arguments)});
    }
    if (model == nullptr) {
        return unmodelled(name, receiver, arguments, site, constructs);
    }
    const Value result = perform({name, *model, receiver, arguments, site});
    return result ? result : heap_.unknown();
}

/// Unknown code is assumed to pass on what it is given, except a secret that it takes as a credential.
Value Library::unmodelled(std::string_view name, Value receiver, const Arguments& arguments, Site site,
                          bool constructs) {
    const std::string_view last = name.substr(name.rfind('.') + 1);
    const Values given = arguments.all();
    const bool hasSecret = std::ranges::any_of(given, [](Value value) { return (taintOf(value) & secretTaint) != 0; });
    if (hasSecret && Models::signsWith(last)) {
        in_.recorder.noteUse(given, site, true);
        return heap_.unknown();
    }
    // `Keypair.fromSecretKey(…)` takes even a whole file as its credential.
    const bool holds =
        hasSecret && in_.models.keepsCredentials(last.starts_with("from") ? name.substr(0, name.rfind('.')) : last);
    const bool makesClient = constructs || (!last.empty() && last.front() >= 'A' && last.front() <= 'Z') ||
                             last.starts_with("from") || holds || last.ends_with("lient");
    const auto hasCredentialKey = [&](Value value) {
        const Object* options = objectOf(value, Shape::Record);
        return options != nullptr && std::ranges::any_of(options->slots, [&](const Object::Slot& slot) {
                   return taintOf(slot.value) != 0 &&
                          (in_.models.optionRole(slot.key) == Role::Header || in_.models.isSecretName(slot.key));
               });
    };
    Values parts;
    const auto take = [&](Value value, bool credential) {
        if (taintOf(value) != 0) {
            parts.push_back(
                credential
                    ? heap_.derived(value, holds && (taintOf(value) & secretTaint) != 0 ? Held | SecretField : Held)
                    : value);
        }
    };
    take(receiver, false);
    for (const Value value : arguments.positional) {
        take(value, makesClient || hasCredentialKey(value));
    }
    for (const auto& [key, value] : arguments.named) {
        take(value, taintOf(value) != 0 &&
                        (makesClient || in_.models.optionRole(key) == Role::Header || in_.models.isSecretName(key)));
    }
    in_.recorder.noteUse(given, site, false);
    // A method may also keep what it is given.
    if (Object* kept = receiver ? receiver->object : nullptr;
        kept != nullptr && (kept->shape == Shape::List || kept->shape == Shape::Record) && parts.size() > 1) {
        heap_.append(kept, heap_.derived(std::span(parts).subspan(1), Unresolved));
    }
    const Value made = heap_.library(std::string(name.size() < 120 ? name : "?").append("()"), parts, Unresolved);
    const Value result = taintOf(made) != 0 ? heap_.step(made, site, StepKind::Unresolved,
                                                         heap_.arena().copy(name.starts_with("?.") ? last : name))
                                            : made;
    const Value returned = callBack(arguments, {result, result}, site);
    return taintOf(returned) != 0 ? heap_.join(result, returned) : result;
}

Value Library::callBack(const Arguments& arguments, const Values& given, Site site) {
    Values results;
    for (const Value function : arguments.all()) {
        if (isFunction(function)) {
            results.push_back(in_.call(function, {given, {}, heap_.unknown()}, site));
        }
    }
    return heap_.join(results);
}

/// Hands a value on to a function: a promise's result, a stream's data or an event's arguments.
Value Library::then(const Invocation& call) {
    const Value first = call.arguments.at(0) ? call.arguments.at(0) : heap_.none();
    const Value subject = call.receiver ? call.receiver : first;
    const std::string event = first->kind == Kind::Literal ? std::string(first->text) : "";
    if (call.model.text == "emit") {
        for (const Value listener : Values(listeners_[event])) {
            in_.call(listener, call.arguments.after(1), call.site);
        }
        return {};
    }
    if (Values& known = listeners_[event]; !event.empty() && isFunction(call.arguments.at(1)) && known.size() < 4) {
        known.push_back(call.arguments.at(1));
    }
    const Value result = isNamed(first)
                             ? in_.call(first, {{subject}, {}, {}}, call.site)
                             : callBack(call.arguments, {event == "error" ? heap_.unknown() : subject}, call.site);
    return call.model.text == "same" ? subject : result;
}

Value Library::import(const Invocation& call) {
    const Value name = call.arguments.at(0) ? call.arguments.at(0) : heap_.unknown();
    const std::string text = show(heap_, name);
    if (text.starts_with("http") && contains(text, "://")) {
        in_.world.execute(in_.world.send({.url = name}, "import", call.site), "import", call.site, true);
    } else if (text.starts_with("data:") ||
               (text.starts_with(unknownText) && (taintOf(name) & taintOf(SourceKind::Network)) != 0)) {
        in_.world.execute(name, "import", call.site, true);
    } else if (in_.world.written(name, call.site) && !text.ends_with(".json")) {
        in_.shell.runFile(name, {}, call.name, call.site, in_.language());
    } else if (name->kind != Kind::Derived) {
        return in_.import(heap_.arena().copy(text), call.site);
    }
    return {};
}

Value Library::each(const Invocation& call) {
    // Python's `map` takes the function first, and JavaScript's takes it after the list.
    const Value function = call.arguments.at(0);
    const Value items = call.receiver ? call.receiver : call.arguments.at(1);
    if (!function || !items) {
        return items;
    }
    const bool spells = isCodeList(items) && call.model.text.empty();
    const Values rounds = spells ? in_.access.itemsOf(items) : in_.access.rounds(items);
    const bool folds = call.model.text == "fold";
    const Value start = folds && call.arguments.at(1) ? call.arguments.at(1) : rounds.front();
    Values results;
    for (const Value item : rounds) {
        results.push_back(
            in_.call(function, {folds ? Values{start, item} : Values{item}, {}, heap_.unknown()}, call.site));
    }
    if (spells) {
        std::ranges::transform(results, results.begin(), [&](Value one) { return asDecodedCharacter(heap_, one); });
        return heap_.list(results);
    }
    if (folds || call.model.text == "item") {
        return folds ? heap_.join(start, heap_.join(results)) : heap_.join(rounds);
    }
    return call.model.text == "same" ? items : heap_.list(results, true);
}

Value Library::promise(const Invocation& call) {
    const Value resolve = heap_.unique();
    settled_[resolve.datum];
    callBack(call.arguments, {resolve, heap_.unknown()}, call.site);
    return heap_.join(settled_[resolve.datum]);
}

/// Calls a function that is handed over with its arguments: `Thread(target=f, args=(…))`, `f.call(self, …)`.
Value Library::apply(const Invocation& call) {
    const auto& given = call.arguments.positional;
    const auto callable = [](Value value) {
        return isFunction(value) || (isNamed(value) && !value->text.ends_with(')'));
    };
    const std::size_t position =
        call.receiver && callable(call.receiver) ? 0 : std::ranges::find_if(given, callable) - given.begin();
    const Value function = call.arguments.find("target")              ? call.arguments.find("target")
                           : call.receiver && callable(call.receiver) ? call.receiver
                                                                      : call.arguments.at(position);
    Arguments arguments = call.arguments.after(position + 1 + (call.model.text == "delay" ? 1 : 0));
    if (const Value packed = call.model.text == "list" ? arguments.at(0) : call.arguments.find("args")) {
        arguments = {in_.access.itemsOf(packed), {}, {}};
    }
    if (!function) {
        return {};
    }
    if (call.model.action == Action::Apply) {
        return in_.call(function, arguments, call.site);
    }
    if (call.receiver && isFunction(function) && function->kind == Kind::Function && arguments.positional.empty()) {
        return heap_.function(function->closure, function->closure, call.arguments.at(0));
    }
    const Value partial = heap_.unique();
    bound_[partial.datum] = {function, arguments};
    return partial;
}

Value Library::option(const Invocation& call) {
    std::string flag;
    for (const Value spelling : call.arguments.positional) {
        const std::string text = show(heap_, spelling);
        flag = flag.starts_with("--") ? flag : text;
    }
    if (flag.empty()) {
        for (const auto& [key, value] : call.arguments.named) {
            options_[std::string(key)] = heap_.join(options_[std::string(key)], value);
        }
        return call.receiver;
    }
    const Value destination = call.arguments.find("dest");
    std::string key =
        destination ? show(heap_, destination) : flag.substr(std::min(flag.find_first_not_of('-'), flag.size()));
    std::ranges::replace(key, '-', '_');
    const Value type = call.arguments.find("type");
    const Value choices = call.arguments.find("choices");
    const bool harmless = (type && (type->text == "int" || type->text == "float")) ||
                          show(heap_, call.arguments.find("action")).starts_with("store_");
    const Value given = choices    ? in_.access.element(choices)
                        : harmless ? heap_.unknown()
                                   : in_.world.source(SourceKind::Input, flag, call.site);
    options_[key] = heap_.join(std::array{options_[key], given, call.arguments.find("default")});
    return call.receiver;
}

Value Library::parsedOptions(Site site) {
    const Value parsed = heap_.object(Shape::Record);
    for (const auto& [key, value] : std::exchange(options_, {})) {
        heap_.set(parsed->object, heap_.arena().copy(key), value);
    }
    heap_.addSpread(parsed->object, in_.access.arguments ? in_.access.anyValue(in_.access.arguments)
                                                         : in_.world.source(SourceKind::Input, commandLineName, site));
    return parsedIn_[site.unit] = parsed;
}

Value Library::unknownArgument(const Node& parameter, bool fromUser, Site site) {
    const auto parsed = parsedIn_.find(site.unit);
    if (parameter.text == "args" && !parameter.has(Rest) && parsed != parsedIn_.end()) {
        return parsed->second;
    }
    const std::string_view name = parameter.text.empty() ? "without a name" : parameter.text;
    return heap_.source(fromUser ? taintOf(SourceKind::Input) : parameterTaint, name, site);
}

Value Library::perform(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    switch (call.model.action) {
    case Action::Source: {
        const Value given = call.model.type == "stdin" ? in_.access.input : Value();
        const std::string name = call.model.text.empty() ? show(heap_, arguments.at(0)) : call.model.text;
        const Value value = given ? given : in_.world.source(call.model.source, name, call.site);
        callBack(arguments, {value}, call.site);
        return value;
    }
    case Action::Getenv:
        return arguments.get(0, "key") ? in_.world.withDefault(in_.world.variable(arguments.get(0, "key"), call.site),
                                                               arguments.get(1, "default"))
                                       : Value();
    case Action::Request: return request(call);
    case Action::Client: return client(call);
    case Action::Configure: return configure(call);
    case Action::Process:
    case Action::Shell: return process(call);
    case Action::Evaluate: return evaluateText(call);
    case Action::Log: return output(call);
    case Action::Read:
    case Action::Write:
    case Action::Open:
    case Action::Delete:
    case Action::CopyFile:
    case Action::TemporaryFile:
    case Action::Verify: return file(call);
    case Action::Then: return then(call);
    case Action::Catch: return heap_.join(call.subject(), callBack(arguments, {}, call.site));
    case Action::Each: return each(call);
    case Action::Promise: return promise(call);
    case Action::Apply:
    case Action::Bind: return apply(call);
    case Action::Callback: {
        const Value input = in_.world.source(call.model.source, call.model.text, call.site);
        callBack(arguments, Values(call.model.type == "first" ? 1 : 8, input), call.site);
        return call.receiver;
    }
    case Action::Import: return import(call);
    case Action::Option: return option(call);
    case Action::ParseOptions: return parsedOptions(call.site);
    default: return transform(call);
    }
}

} // namespace assayer::flow
