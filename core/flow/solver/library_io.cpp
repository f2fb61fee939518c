#include "core/flow/solver/destination.h"
#include "core/flow/solver/interpreter.h"
#include "core/flow/solver/spelling.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::flow {
namespace {

constexpr std::string_view fileType = "file";

bool isFile(Value value) {
    return objectOf(value, Shape::Handle) != nullptr && value->object->name == fileType;
}

/// The address that the roles give: a URL below a base, then a path.
Value addressOf(Heap& heap, const Roles& roles) {
    Value url;
    for (const Value base : roles.all(Role::Base)) {
        url = url && spell(heap, base).text.starts_with('/') ? resolveUrl(heap, url, base) : base;
    }
    if (!url && !roles.last(Role::Url)) {
        return roles.last(Role::Path);
    }
    url = resolveUrl(heap, url, roles.last(Role::Url));
    return roles.last(Role::Path) ? heap.concat({url, heap.literal("/"), roles.last(Role::Path)}) : url;
}

std::string methodOf(Heap& heap, const Roles& roles, std::string_view callee) {
    constexpr std::array methods{"get", "post", "put", "patch", "delete", "head"};
    const std::string method = roles.last(Role::Method) ? lowerCase(show(heap, roles.last(Role::Method)))
                                                        : std::string(callee.substr(callee.rfind('.') + 1));
    return std::ranges::find(methods, method) != methods.end() ? upperCase(method) : "";
}

} // namespace

Roles Library::rolesOf(const Invocation& call) {
    Roles roles(heap_);
    if (call.model.action == Action::Client && !call.model.text.empty()) {
        roles.add(Role::Base, heap_.literal(call.model.text));
    }
    roles.add(in_.models, call.model, call.receiver, call.arguments);
    return roles;
}

void Library::fill(Object* handle, const Roles& roles, const Invocation& call) {
    const std::string_view by = heap_.arena().copy(call.name.substr(call.name.rfind('.') + 1));
    const auto kept = [&](Value value) { return heap_.step(value, call.site, StepKind::Passed, by); };
    if (const Value address = addressOf(heap_, roles)) {
        heap_.set(handle, "url", kept(heap_.frozen(address)));
    }
    if (roles.last(Role::Method)) {
        heap_.set(handle, "method", roles.last(Role::Method));
    }
    for (const auto& [role, key] : {std::pair(Role::Header, "headers"), {Role::Query, "query"}, {Role::Body, "body"}}) {
        if (!roles.all(role).empty() && !handle->get(key)) {
            heap_.set(handle, key, heap_.object(Shape::Record));
        }
        for (const Value value : roles.all(role)) {
            in_.access.append(handle->get(key), kept(value));
        }
    }
}

Value Library::handleOf(const Invocation& call, const Roles& roles) {
    const Value handle = heap_.object(Shape::Handle);
    handle->object->type = call.model.type;
    handle->object->name = heap_.arena().copy(std::string(call.name).append("()"));
    fill(handle->object, roles, call);
    return handle;
}

Value Library::client(const Invocation& call) {
    const Value handle = handleOf(call, rolesOf(call));
    callBack(call.arguments, {}, call.site);
    return handle;
}

Value Library::configure(const Invocation& call) {
    Object* handle = objectOf(call.receiver, Shape::Handle);
    if (handle != nullptr) {
        Roles roles(heap_);
        roles.add(in_.models, call.model, {}, call.arguments);
        fill(handle, roles, call);
        callBack(call.arguments, {call.receiver}, call.site);
    }
    return call.receiver;
}

Value Library::request(const Invocation& call) {
    const Roles roles = rolesOf(call);
    const Value address = addressOf(heap_, roles);
    const Value url = address ? address : call.model.text.empty() ? heap_.unknown() : heap_.literal(call.model.text);
    const Request request{url, roles.all(Role::Header), roles.all(Role::Query), roles.all(Role::Body),
                          methodOf(heap_, roles, call.name)};
    const Value reply = in_.world.send(request, call.name, call.site);
    if (const Value target = roles.last(Role::Target)) {
        in_.world.write(target, reply, false, call.site);
        return heap_.list(std::array{target, heap_.unknown()});
    }
    callBack(call.arguments, {reply, reply, reply}, call.site);
    if (call.model.type.empty()) {
        return reply;
    }
    // The request stays open for its body. Its address and headers have been reported already.
    Roles open(heap_);
    open.add(Role::Url, heap_.copied(destinationsOf(heap_, url).front().url));
    const Value stream = handleOf(call, open);
    heap_.set(stream->object, "url", destinationsOf(heap_, url).front().host ? stream->object->get("url") : url);
    return stream;
}

Value Library::process(const Invocation& call) {
    const Roles roles = rolesOf(call);
    Values words = call.model.text == "opens" ? Values{heap_.literal("open")} : Values();
    for (const Role role : {Role::Command, Role::Words}) {
        for (const Value value : roles.all(role)) {
            const bool options = objectOf(value, Shape::Record) != nullptr;
            const bool list =
                objectOf(value->kind == Kind::Choice ? value->parts.front() : value, Shape::List) != nullptr;
            std::ranges::copy(options ? Values()
                              : list  ? in_.access.itemsOf(value)
                                      : Values{value},
                              std::back_inserter(words));
        }
    }
    Roles options(heap_);
    for (const Value value : roles.all(Role::Words)) {
        if (objectOf(value, Shape::Record) != nullptr) {
            options.addOptions(in_.models, value);
        }
    }
    for (const Value list : options.all(Role::Command)) {
        std::ranges::copy(in_.access.itemsOf(list), std::back_inserter(words));
    }
    const auto either = [&](Role role) { return roles.last(role) ? roles.last(role) : options.last(role); };
    const bool byShell = call.model.action == Action::Shell || isTrue(either(Role::Shell));
    const Value line = spaced(heap_, words);
    in_.recorder.add(Effect{call.site, EffectKind::Process, oneLine(show(heap_, line), 2000), byShell ? "shell" : ""});

    Values printed;
    const Override output(in_.shell.output, &printed);
    const Override input(in_.shell.input, either(Role::Body));
    if (byShell && call.model.text == "quoted") {
        in_.runCode(Language::Shell, line, call.site);
    } else if (byShell) {
        in_.shell.runText(Language::Shell, line, call.name, call.site);
    } else {
        in_.shell.runProgram(words, call.site);
    }
    const Value content = heap_.concat(printed);
    const Value result =
        taintOf(content) != 0 || (content->kind != Kind::Derived && !printed.empty()) ? content : heap_.unique();
    children_[result.datum] = words;
    callBack(call.arguments, {heap_.unknown(), result}, call.site);
    return result;
}

Value Library::evaluateText(const Invocation& call) {
    const Value code = call.model.text == "last" && !call.arguments.positional.empty()
                           ? call.arguments.positional.back()
                           : call.arguments.at(0);
    if (!code) {
        return {};
    }
    if (call.model.type == "path") {
        in_.shell.runFile(code, {}, call.name, call.site, in_.language());
        return {};
    }
    in_.recorder.add(
        Effect{call.site, EffectKind::Evaluation, oneLine(show(heap_, code), 2000), std::string(call.name)});
    // PowerShell is a shell, so `irm … | iex` is its way to write `curl … | sh`.
    in_.world.execute(code, call.name, call.site, in_.language() != Language::PowerShell);
    return call.model.type == "object" ? heap_.derived(code) : in_.runCode(in_.language(), code, call.site, true);
}

Value Library::open(const Invocation& call, const Roles& roles) {
    const Value path = roles.last(Role::Path) ? roles.last(Role::Path) : heap_.unknown();
    const std::string mode = roles.last(Role::Mode) ? show(heap_, roles.last(Role::Mode)) : call.model.text;
    if (mode.substr(0, mode.find(':')).size() > 3 || mode.substr(0, 2).find_first_of("wax") == std::string::npos) {
        return in_.world.read(path, call.site);
    }
    const Value handle = heap_.object(Shape::Handle);
    handle->object->type = call.model.type.empty() ? fileType : call.model.type;
    handle->object->name = fileType;
    heap_.set(handle->object, objectOf(path, Shape::List) != nullptr ? "buffer" : "path",
              objectOf(path, Shape::List) != nullptr ? path : heap_.frozen(path));
    return handle;
}

void Library::writeTo(Value stream, Value content, const Invocation& call) {
    eachAlternative(stream, [&](Value one) {
        if (const auto child = children_.find(one.datum); child != children_.end()) {
            const Override fed(in_.shell.input, content);
            in_.shell.runProgram(child->second, call.site);
        } else if (isFile(one) && one->object->get("buffer")) {
            heap_.append(one->object->get("buffer")->object, content);
        } else if (isFile(one)) {
            in_.world.write(one->object->get("path"), content, true, call.site);
        } else if (objectOf(one, Shape::Handle) != nullptr) {
            in_.world.send({.url = heap_.frozen(one), .body = {content}}, call.name, call.site);
        } else if (one->kind == Kind::Derived && (one->text.ends_with("stdout") || one->text.ends_with("stderr"))) {
            in_.world.log(content, call.name, call.site);
        } else if (Object* buffer = objectOf(one, Shape::List)) {
            heap_.append(buffer, content);
        }
    });
}

Value Library::output(const Invocation& call) {
    const Value stream = call.arguments.find("file");
    if (stream && isFile(stream)) {
        writeTo(stream, heap_.concat(call.arguments.positional), call);
        return heap_.none();
    }
    for (const Value value : call.arguments.all()) {
        if (in_.shell.output == nullptr) {
            in_.world.log(value, call.name, call.site);
        } else if (taintOf(value) != 0) {
            in_.shell.output->push_back(heap_.frozen(value));
        }
    }
    return heap_.none();
}

Value Library::file(const Invocation& call) {
    Roles roles(heap_);
    roles.add(call.model.receiver, call.receiver);
    roles.add(in_.models, call.model, {}, call.arguments);
    const Value path = roles.last(Role::Path);
    const Value target = roles.last(Role::Target);
    const Value content = roles.last(Role::Body) ? roles.last(Role::Body) : heap_.literal("");
    switch (call.model.action) {
    case Action::Open: return open(call, roles);
    case Action::Read: {
        const Value read = in_.world.read(path ? path : heap_.unknown(), call.site);
        callBack(call.arguments, {heap_.unknown(), read}, call.site);
        if (Object* reader = objectOf(call.receiver, Shape::Record)) {
            heap_.addSpread(reader, read);
        }
        return read;
    }
    case Action::Write:
        if (target) {
            writeTo(target, call.model.text == "encoded" ? heap_.derived(content) : content, call);
        } else if (path) {
            in_.world.write(path, content, call.model.text == "append", call.site);
        }
        callBack(call.arguments, {}, call.site);
        return target;
    case Action::Delete: {
        const bool recursive =
            call.model.text == "recursive" || call.arguments.find("recurse") ||
            contains(showArgument(heap_, call.arguments.at(1) ? call.arguments.at(1) : heap_.none()), "recursive=true");
        in_.world.remove(path ? path : heap_.unknown(), recursive, call.site);
        return {};
    }
    case Action::CopyFile:
        if (path && target && isFile(target)) {
            writeTo(target, in_.world.read(path, call.site), call);
        } else if (path && target) {
            // An archive's format is also the ending of its name.
            const std::string format = show(heap_, roles.last(Role::Mode));
            const Value archive = heap_.concat({target, heap_.copied(format.empty()      ? ""
                                                                     : format == "gztar" ? ".tar.gz"
                                                                                         : '.' + format)});
            in_.world.copy(path, archive, call.site);
            return archive;
        }
        return target;
    case Action::Verify: in_.world.verify(call.site); return {};
    default: break;
    }
    Roles temporary(heap_);
    temporary.add(Role::Path, heap_.concat({heap_.literal("/tmp/"), heap_.unique()}));
    if (call.model.text == "pair") {
        return heap_.list(std::array{temporary.last(Role::Path), temporary.last(Role::Path)});
    }
    return call.model.text.empty() ? temporary.last(Role::Path) : open(call, temporary);
}

} // namespace assayer::flow
