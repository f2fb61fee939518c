#include "core/flow/solver/interpreter.h"
#include "core/flow/solver/spelling.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <algorithm>
#include <charconv>

namespace assayer::flow {
namespace {

Value orUnknown(Heap& heap, Value value) {
    return value ? value : heap.unknown();
}

} // namespace

Value Library::transform(const Invocation& call) {
    const Value subject = orUnknown(heap_, call.subject());
    Values all = call.arguments.all();
    all.insert(all.begin(), call.receiver ? 1 : 0, call.receiver);
    const auto through = [&](Marks marks) {
        // Serialising an instance on purpose takes its fields.
        std::ranges::transform(all, all.begin(), [&](Value value) {
            return objectOf(value, Shape::Instance) != nullptr ? in_.access.anyValue(value) : value;
        });
        const Value made = heap_.derived(all, marks);
        return made->taint != 0
                   ? heap_.step(made, call.site, StepKind::Through,
                                heap_.arena().copy(call.name.starts_with("?.") ? call.name.substr(2) : call.name))
                   : made;
    };
    switch (call.model.action) {
    case Action::Same: return call.model.text == "text" ? heap_.frozen(subject) : subject;
    case Action::Derive: return withRecipients(subject, through(0));
    case Action::Quote:
        return isText(subject) && taintOf(subject) == 0 ? subject : withRecipients(subject, through(Quoted));
    case Action::Extract: {
        callBack(call.arguments, {in_.access.element(subject)}, call.site);
        // A pattern that names a secret picks that secret out: `^API_KEY=(.*)`.
        const auto pattern = std::ranges::find(all, Kind::Literal, [](Value value) { return value->kind; });
        return objectOf(subject, Shape::List) != nullptr
                   ? subject
                   : in_.world.part(heap_.derived(all), namesIn(pattern != all.end() ? (*pattern)->text : ""));
    }
    case Action::Clean:
        if (call.model.text == "signs") {
            in_.recorder.noteUse(all, call.site, true);
        }
        return heap_.library(std::string(call.name).append("()"));
    case Action::Text: return heap_.literal(call.model.text);
    case Action::Alias: return heap_.library(call.model.text);
    case Action::Decode: return decode(call);
    case Action::JoinPath: return joinPath(call);
    case Action::Dirname: return folderOf(heap_, subject);
    case Action::Format: return format(call);
    case Action::Join: return joinItems(call);
    case Action::Split: return split(call);
    case Action::Replace: return replace(call);
    case Action::Concat:
        if (objectOf(subject, Shape::List) == nullptr) {
            return heap_.concat(all);
        }
        return update(call, heap_.shallowCopy(subject), call.receiver ? 0 : 1);
    default: return collection(call);
    }
}

Value Library::withRecipients(Value record, Value serialised) {
    const Object* fields = objectOf(record, Shape::Record);
    if (fields == nullptr) {
        return serialised;
    }
    std::string recipients;
    for (const auto& [key, value] : fields->slots) {
        if (value && in_.models.namesRecipient(key)) {
            const std::string text =
                show(heap_, objectOf(value, Shape::List) != nullptr ? in_.access.element(value) : value);
            const bool plain = std::ranges::all_of(
                text, [](char c) { return ascii::isAlphanumeric(c) || ascii::isAnyOf(c, "@._+-"); });
            recipients += plain && !text.empty() ? std::string(key) + '=' + text + ',' : "";
        }
    }
    return recipients.empty() ? serialised : heap_.concat({heap_.copied(recipients), serialised});
}

Value Library::decode(const Invocation& call) {
    const Value encoded = orUnknown(heap_, call.subject());
    if (isCodeList(encoded)) {
        return decodedCodes(heap_, encoded);
    }
    // `Buffer.from(text, "base64")` names the encoding itself, and without one it changes nothing.
    const std::string encoding = !call.model.text.empty() ? call.model.text : show(heap_, call.operand(0)).substr(0, 6);
    if (encoding == "codes") {
        std::string text;
        for (const Value code : call.arguments.positional) {
            std::uint32_t number = 0;
            if (code->kind != Kind::Literal ||
                std::from_chars(code->text.begin(), code->text.end(), number).ptr != code->text.end()) {
                return heap_.derived(call.arguments.positional);
            }
            appendCodePoint(text, number);
        }
        // Honest code spells single characters by their codes too, so only a longer text counts as concealed.
        return heap_.copied(text, text.size() > 3 ? Decoded : 0);
    }
    if (encoding != "base64" && encoding != "hex") {
        return heap_.frozen(encoded);
    }
    const Value text = decodedText(heap_, encoded, encoding);
    return text ? text
                : heap_.step(heap_.derived(encoded), call.site, StepKind::Through, heap_.arena().copy(call.name));
}

Value Library::joinPath(const Invocation& call) {
    Values parts(call.receiver ? 1 : 0, call.receiver);
    for (const Value part : call.arguments.positional) {
        if (!parts.empty() && part->kind == Kind::Literal && part->text == "..") {
            parts = {folderOf(heap_, heap_.concat(parts))};
        } else {
            parts.insert(parts.end(), {heap_.literal(parts.empty() ? "" : "/"), part});
        }
    }
    return parts.empty() ? heap_.literal(".") : heap_.concat(parts);
}

/// Fills `%s`, `%(name)s`, `{}`, `{0}` and `{name}` fields. The values for `$name` fields follow the text.
Value Library::format(const Invocation& call) {
    Arguments arguments = call.receiver ? call.arguments : call.arguments.after(1);
    if (call.model.text == "$") {
        return heap_.concat({orUnknown(heap_, call.subject()), heap_.derived(arguments.all())});
    }
    const bool percent = call.model.text == "%";
    const Value only = arguments.positional.size() == 1 ? arguments.at(0) : Value();
    if (percent && objectOf(only, Shape::List) != nullptr) {
        arguments.positional = in_.access.itemsOf(only);
    }
    return heap_.map(orUnknown(heap_, call.subject()), [&](Value pattern) {
        if (!isText(pattern)) {
            Values all = arguments.all();
            all.push_back(pattern);
            return percent && taintOf(pattern) == 0 && only && only->kind == Kind::Literal ? heap_.unknown()
                                                                                           : heap_.derived(all);
        }
        const Spelling spelling = spell(heap_, pattern, true);
        const std::string& text = spelling.text;
        Values parts;
        std::size_t from = 0;
        std::size_t next = 0;
        for (auto open = text.find(percent ? '%' : '{'); open != npos && parts.size() < 400;
             open = text.find(percent ? '%' : '{', from)) {
            const bool doubled = open + 1 < text.size() && text[open + 1] == text[open];
            const bool keyed = !percent || text.compare(open, 2, "%(") == 0;
            const auto close = doubled   ? open + 1
                               : percent ? text.find_first_of("sdrfijx", keyed ? text.find(')', open) : open)
                                         : text.find('}', open);
            if (close == npos) {
                break;
            }
            const std::size_t keyBegin = open + (percent ? 2 : 1);
            const std::string key =
                keyed && !doubled ? text.substr(keyBegin, text.find_first_of(")}:!.[", keyBegin) - keyBegin) : "";
            std::size_t position = key.empty() && !doubled ? next++ : npos;
            std::from_chars(key.data(), key.data() + key.size(), position);
            Value field = doubled ? Value() : arguments.get(position, key);
            field = field || doubled || !only ? field
                                              : in_.access.member(only, heap_.copied(key), call.site, in_.language());
            parts.insert(parts.end(), {spelling.slice(heap_, from, open + (doubled ? 1 : 0)),
                                       doubled ? heap_.none() : orUnknown(heap_, field)});
            from = close + 1;
        }
        parts.push_back(spelling.slice(heap_, from));
        return heap_.concat(parts);
    });
}

Value Library::joinItems(const Invocation& call) {
    // Python joins with the receiver, and JavaScript joins the receiver.
    const bool separatorFirst = in_.language() == Language::Python && call.receiver;
    const Value items = separatorFirst ? call.arguments.at(0) : call.subject();
    const Value separator = separatorFirst ? call.receiver : call.operand(0) ? call.operand(0) : heap_.literal(" ");
    if (isText(items)) {
        return items;
    }
    Values parts;
    for (const Value item : in_.access.itemsOf(orUnknown(heap_, items))) {
        parts.insert(parts.end(), {parts.empty() ? heap_.none() : separator, item});
    }
    return heap_.concat(parts);
}

Value Library::split(const Invocation& call) {
    const Value subject = orUnknown(heap_, call.subject());
    const Value given = call.model.text.empty() ? call.operand(0) : Value();
    const std::string separator = isNone(given) ? " \n\t" : show(heap_, given);
    if (separator.empty() && isText(subject)) {
        return subject;
    }
    if (!isText(subject) || (!isNone(given) && separator.size() != 1)) {
        // The lines of a file, or its characters, are still all of it.
        return separator == "\n" || separator.empty() ? heap_.derived(subject) : in_.world.part(subject);
    }
    return heap_.list(splitText(heap_, subject, separator), subject->kind != Kind::Literal && !isNone(given));
}

Value Library::replace(const Invocation& call) {
    const Value old = call.arguments.at(0);
    const Value replacement = orUnknown(heap_, call.arguments.at(1));
    // `re.sub` takes the text last.
    const Value subject = orUnknown(heap_, call.receiver ? call.receiver : call.arguments.at(2));
    if (replacement->kind == Kind::Function) {
        return heap_.derived(std::array{subject, in_.call(replacement, {{subject}, {}, heap_.unknown()}, call.site)});
    }
    return heap_.map(subject, [&](Value one) {
        const Spelling spelling = isText(one) && old && old->kind == Kind::Literal && !old->text.empty()
                                      ? spell(heap_, one, true)
                                      : Spelling();
        Values parts;
        std::size_t from = 0;
        for (auto at = spelling.text.empty() ? npos : spelling.text.find(old->text); at != npos && parts.size() < 400;
             at = spelling.text.find(old->text, from)) {
            parts.insert(parts.end(), {spelling.slice(heap_, from, at), replacement});
            from = at + old->text.size();
        }
        if (parts.empty()) {
            const bool escapes = replacement->kind == Kind::Literal &&
                                 (contains(replacement->text, "\\'") || contains(replacement->text, "'\"'") ||
                                  replacement->text == "''");
            return escapes ? heap_.derived(one, Quoted)
                           : heap_.concat({one, taintOf(replacement) != 0 && spelling.text.empty() ? replacement
                                                                                                   : heap_.none()});
        }
        parts.push_back(spelling.slice(heap_, from));
        return heap_.concat(parts);
    });
}

Value Library::get(const Invocation& call) {
    const Value subject = orUnknown(heap_, call.subject());
    const Value key = call.operand(0);
    if (!key) {
        return in_.access.anyValue(subject);
    }
    const Value fallback = call.operand(1)
                               ? call.operand(1)
                               : call.arguments.find(call.arguments.find("fallback") ? "fallback" : "default");
    if (call.model.text == "default" && fallback && !in_.access.defined(subject, key->text)) {
        in_.access.store(subject, key, fallback);
    }
    Value found = in_.access.member(subject, key, call.site, in_.language());
    if (call.model.text == "remove" && objectOf(subject, Shape::Record) != nullptr && key->kind == Kind::Literal) {
        heap_.set(subject->object, key->text, {});
    }
    // A configuration parser's `get` takes a section and then a key.
    if (call.operand(1) && call.operand(1)->kind == Kind::Literal && subject->object != nullptr &&
        !subject->object->spreads.empty() && in_.models.isSecretName(call.operand(1)->text)) {
        found = in_.world.part(found, call.operand(1)->text);
    }
    return in_.world.withDefault(found, fallback);
}

Value Library::pairs(const Invocation& call) {
    const Value subject = orUnknown(heap_, call.subject());
    const auto pair = [&](Value first, Value second) { return heap_.list(std::array{first, second}); };
    Values items;
    const Object* record = objectOf(subject, Shape::Record);
    if (call.model.action == Action::Enumerate) {
        const Value other = call.model.text == "zip" ? in_.access.element(orUnknown(heap_, call.operand(0))) : Value();
        items.push_back(other ? pair(in_.access.element(subject), other)
                              : pair(heap_.unknown(), in_.access.element(subject)));
    } else if (record != nullptr && record->items.empty() && record->spreads.empty() && record->slots.size() <= 16) {
        for (const auto& [key, value] : record->slots) {
            items.push_back(pair(heap_.literal(key), heap_.along(orUnknown(heap_, value), subject.trail)));
        }
    } else {
        items.push_back(pair(record != nullptr ? in_.access.element(subject) : in_.world.part(subject),
                             subject->object != nullptr ? in_.access.anyValue(subject) : heap_.derived(subject)));
    }
    return heap_.list(items, true);
}

/// Adds the fields or items of the arguments from `firstSource` on.
Value Library::update(const Invocation& call, Value target, std::size_t firstSource) {
    eachAlternative(target, [&](Value one) {
        Object* object = one->object;
        if (object == nullptr || object->shape == Shape::Handle) {
            return;
        }
        for (const Value given : call.arguments.after(firstSource).positional) {
            const Value source = heap_.step(given, call.site, StepKind::Assigned, {});
            if (object->shape != Shape::List) {
                in_.access.merge(object, source);
                continue;
            }
            for (const Value item : isText(source) ? Values{source} : in_.access.itemsOf(source)) {
                heap_.append(object, item);
            }
        }
        for (const auto& [key, value] : call.arguments.named) {
            key.empty() ? heap_.addSpread(object, value) : heap_.set(object, key, value);
        }
    });
    return target;
}

Value Library::collection(const Invocation& call) {
    const Value subject = orUnknown(heap_, call.subject());
    switch (call.model.action) {
    case Action::Get: return get(call);
    case Action::Pairs:
    case Action::Enumerate: return pairs(call);
    case Action::Copy: return heap_.shallowCopy(subject);
    case Action::Update: return update(call, subject, call.receiver ? 0 : 1);
    case Action::Record: return update(call, heap_.object(Shape::Record), 0);
    case Action::Walk:
        return heap_.list(std::array{call.model.text == "triples"
                                         ? heap_.list(std::array{subject, heap_.unknown(), heap_.unknown()})
                                         : heap_.concat({subject, heap_.literal("/*")})},
                          true);
    case Action::List:
        return call.model.text == "each"
                   ? heap_.list(call.arguments.positional)
                   : heap_.list(call.subject() ? in_.access.itemsOf(subject) : Values(),
                                objectOf(subject, Shape::List) == nullptr || subject->object->open);
    case Action::Keys:
        return heap_.list(std::array{subject->object != nullptr || subject->kind == Kind::Source
                                         ? in_.access.element(subject)
                                         : in_.world.part(subject)},
                          true);
    case Action::Values:
        return heap_.list(
            std::array{subject->object != nullptr ? in_.access.anyValue(subject) : heap_.derived(subject)}, true);
    case Action::Reverse:
        return isText(subject) && subject->kind == Kind::Literal
                   ? heap_.copied(std::string(subject->text.rbegin(), subject->text.rend()), Decoded)
                   : subject;
    case Action::Set:
    case Action::Append:
        // `append` takes items for a list, and a key with its value for a form or a set of headers.
        if (call.operand(1) && objectOf(subject, Shape::List) == nullptr) {
            in_.access.store(subject, call.operand(0),
                             heap_.step(call.operand(1), call.site, StepKind::Assigned,
                                        call.operand(0)->kind == Kind::Literal ? call.operand(0)->text : ""));
            return subject;
        }
        for (const Value item : call.arguments.positional) {
            in_.access.append(subject, heap_.step(item, call.site, StepKind::Assigned, {}));
        }
        return subject;
    default: return heap_.unknown();
    }
}

} // namespace assayer::flow
