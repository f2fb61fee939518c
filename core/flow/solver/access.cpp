#include "core/flow/solver/access.h"

#include "core/flow/solver/spelling.h"

#include <algorithm>
#include <charconv>

namespace assayer::flow {
namespace {

constexpr std::size_t longestName = 120;
constexpr int deepestInheritance = 8;

bool isEnvironment(Value value) {
    return value->kind == Kind::Source && value->taint == taintOf(SourceKind::Environment);
}

/// The first items of `sys.argv` and `process.argv` are the program's own paths, and no input.
bool readsOwnPath(Value list, Site site) {
    if (list->kind != Kind::Source || list->text != commandLineName || site.unit == nullptr) {
        return false;
    }
    const std::string_view code = std::string_view(site.unit->text).substr(site.span.begin, site.span.size());
    // Code that `node -e` runs has no script, so its arguments begin one place earlier.
    return code == "sys.argv[0]" || code == "process.argv[0]" ||
           (code == "process.argv[1]" && site.unit->kind != syntax::UnitKind::Embedded);
}

std::optional<std::size_t> indexIn(const Object& list, std::string_view key) {
    std::size_t index = 0;
    const bool number = !key.empty() && std::from_chars(key.begin(), key.end(), index).ptr == key.end();
    return number && !list.open && index < list.items.size() ? std::optional(index) : std::nullopt;
}

} // namespace

Value Access::external(std::string_view name, Site site, Language language, std::span<const Value> parts) {
    const Model* model = models_.value(language, name);
    if (model == nullptr) {
        return heap_.library(name.size() > longestName ? "?" : name, parts, Extracted);
    }
    switch (model->action) {
    case Action::Source: {
        const Value given = model->source != SourceKind::Input ? Value() : model->type == "stdin" ? input : arguments;
        return given ? given : world_.source(model->source, model->text, site);
    }
    case Action::Text: return heap_.literal(model->text);
    case Action::Alias: return heap_.library(model->text);
    case Action::Client: {
        Value& handle = sharedHandles_[model->type];
        if (!handle) {
            handle = heap_.object(Shape::Handle);
            handle->object->type = model->type;
            handle->object->name = heap_.arena().copy(name);
            heap_.set(handle->object, "url", model->text.empty() ? Value() : heap_.literal(model->text));
        }
        return handle;
    }
    default: return heap_.unknown();
    }
}

Value Access::inClass(const Object* type, std::string_view key, int depth) const {
    if (type == nullptr || depth > deepestInheritance) {
        return {};
    }
    Value found = type->get(key);
    for (auto base = type->spreads.begin(); !found && base != type->spreads.end(); ++base) {
        ++heap_.work;
        found = inClass(objectOf(*base, Shape::Class), key, depth + 1);
    }
    return found;
}

Value Access::defined(Value object, std::string_view key) {
    const Object* own = object->object;
    if (own == nullptr || own->shape == Shape::Handle) {
        return {};
    }
    Value found = own->get(key);
    if (!found && (own->shape == Shape::Instance || own->shape == Shape::Class)) {
        found = inClass(own->shape == Shape::Class ? own : own->parent, key, 0);
    }
    if (!found || own->shape == Shape::Scope) {
        return found;
    }
    const bool unbound = found->kind == Kind::Function && found->parts.empty();
    return unbound ? heap_.function(found->closure, found.datum, {object.datum})
                   : heap_.along(found, own->shape == Shape::Instance ? nullptr : object.trail);
}

Value Access::memberOfHandle(Value handle, std::string_view key) {
    Object* object = handle->object;
    const Role role = models_.optionRole(key);
    if (role == Role::Header || role == Role::Query) {
        const std::string_view slot = role == Role::Header ? "headers" : "query";
        if (!object->get(slot)) {
            heap_.set(object, slot, heap_.object(Shape::Record));
        }
        return object->get(slot);
    }
    if (role == Role::Options || key == "default") {
        return handle;
    }
    if (role == Role::Url || role == Role::Base || key == "name") {
        return heap_.frozen(handle);
    }
    if (role == Role::Path) {
        return heap_.concat({heap_.literal("/"), heap_.derived(handle)});
    }
    // What hangs off a client, such as `client.chat.completions`, sends through it.
    memberOfHandle(handle, "headers");
    const Value inner = heap_.object(Shape::Handle);
    inner->object->type = object->type;
    inner->object->name =
        object->name.size() > longestName ? "?" : heap_.arena().copy(std::string(object->name).append(".").append(key));
    for (const auto& [slot, value] : object->slots) {
        heap_.set(inner->object, slot, value ? heap_.along(value, handle.trail) : value);
    }
    return inner;
}

Value Access::memberOfObject(Value value, std::string_view key, Site site, Language language) {
    const Object& object = *value->object;
    if (object.shape == Shape::Handle) {
        return memberOfHandle(value, key);
    }
    if (object.shape == Shape::List) {
        const auto index = indexIn(object, key);
        const bool pastTheEnd = language == Language::Shell && !object.open;
        return index             ? heap_.along(object.items[*index], value.trail)
               : key == "length" ? heap_.unknown()
               : pastTheEnd      ? heap_.literal("")
                                 : element(value);
    }
    if (const Value found = defined(value, key)) {
        return found;
    }
    if (key == "default" || key == "__dict__") {
        return key == "default" ? value : heap_.derived(anyValue(value));
    }
    if (const Value client = baseClientOf(value)) {
        return memberOfHandle(client, key);
    }
    if ((object.shape != Shape::Record && (object.shape != Shape::Instance || object.spreads.empty())) ||
        spreadDepth_ > deepestInheritance) {
        return heap_.source(parameterTaint, key, site);
    }
    Values guesses;
    ++spreadDepth_;
    for (std::size_t at = 0; at < object.spreads.size() && at < deepestInheritance; ++at) {
        guesses.push_back(member(object.spreads[at], key, site, language));
    }
    --spreadDepth_;
    for (const Value item : object.items) {
        guesses.push_back(item->object != nullptr || taintOf(item) == 0 ? item : world_.part(item, key));
    }
    return heap_.along(heap_.join(guesses), value.trail);
}

Value Access::memberOfOne(Value object, std::string_view key, Site site, Language language) {
    if (object->object != nullptr) {
        return memberOfObject(object, key, site, language);
    }
    if (isEnvironment(object)) {
        return world_.variable(heap_.literal(key), site);
    }
    if (readsOwnPath(object, site)) {
        return heap_.unknown();
    }
    const bool isLibrary = object->kind == Kind::Derived && !object->text.empty();
    if (isNone(object) || (key == "default" && object->kind != Kind::Source) || (key == "__dict__" && isLibrary)) {
        return object;
    }
    if (isLibrary && object->taint == 0) {
        return external(object->text == "." ? std::string(key) : std::string(object->text).append(".").append(key),
                        site, language);
    }
    if (const Model* model = models_.value(language, std::string("?.").append(key))) {
        if (model->action != Action::Dirname) {
            return model->action == Action::Same ? object : heap_.unknown();
        }
        return folderOf(heap_, object);
    }
    if (isLibrary) {
        const Value part = world_.part(object, key);
        return external(std::string(object->text).append(".").append(key), site, language, {&part, 1});
    }
    return world_.part(object, key);
}

Value Access::member(Value object, Value key, Site site, Language language) {
    return heap_.map(object, [&](Value one) {
        if (key->kind == Kind::Literal) {
            return memberOfOne(one, key->text, site, language);
        }
        if (isEnvironment(one)) {
            return world_.variable(key, site);
        }
        return heap_.map(key, [&](Value name) {
            return name->kind == Kind::Literal ? memberOfOne(one, name->text, site, language) : anyValue(one);
        });
    });
}

Value Access::anyValue(Value collection) {
    return heap_.map(collection, [&](Value one) {
        const Object* object = one->object;
        if (object == nullptr || object->shape == Shape::Handle) {
            return world_.part(one);
        }
        Values values(object->items.begin(), object->items.end());
        for (const auto& slot : object->slots) {
            values.push_back(slot.value);
        }
        for (const Value spread : object->spreads) {
            values.push_back(world_.part(spread));
        }
        const Value any = heap_.join(values);
        return isNone(any) ? heap_.unknown() : heap_.along(any, one.trail);
    });
}

Value Access::element(Value collection) {
    return heap_.map(collection, [&](Value one) {
        const Object* record = objectOf(one, Shape::Record);
        if (record == nullptr) {
            // Going through all parts of a text leaves nothing out, so an element is no extract.
            return one->object != nullptr ? anyValue(one) : heap_.derived(one, isEnvironment(one) ? Extracted : 0);
        }
        Values keys{heap_.derived(record->spreads, Extracted)};
        for (const auto& slot : record->slots) {
            keys.push_back(heap_.literal(slot.key));
        }
        return heap_.join(std::span(keys).subspan(record->spreads.empty() && keys.size() > 1 ? 1 : 0));
    });
}

Values Access::rounds(Value collection) {
    constexpr std::size_t mostRounds = 8;
    const Object* list = objectOf(collection, Shape::List);
    const auto namesAnAddress = [](const Object::Slot& slot) {
        return slot.value && slot.value->kind != Kind::Object && slot.value->text.starts_with("http");
    };
    const auto tellsApart = [&](Value item) {
        const Object* object = item->object;
        return object != nullptr &&
               ((object->taint & secretTaint) != 0 || std::ranges::any_of(object->slots, namesAnAddress) ||
                std::ranges::any_of(object->items, [&](Value part) {
                    return namesAnAddress({{}, part}) ||
                           (part->object != nullptr && std::ranges::any_of(part->object->slots, namesAnAddress));
                }));
    };
    const bool few =
        list != nullptr && list->items.size() <= mostRounds && std::ranges::any_of(list->items, tellsApart);
    return few ? itemsOf(collection) : Values{element(collection)};
}

Values Access::itemsOf(Value collection) {
    Value longest;
    eachAlternative(collection, [&](Value one) {
        const Object* list = objectOf(one, Shape::List);
        // Where the value can be one of several lists, the one that holds a secret is taken, or else the longest.
        const auto weight = [](Value of) {
            return std::pair((of->object->taint & secretTaint) != 0, of->object->items.size());
        };
        if (list != nullptr && (!longest || weight(one) > weight(longest))) {
            longest = one.datum == collection.datum ? one : heap_.along(one, collection.trail);
        }
    });
    if (!longest) {
        return isNone(collection) ? Values() : Values{element(collection)};
    }
    Values items;
    heap_.work += longest->object->items.size();
    for (const Value item : longest->object->items) {
        items.push_back(heap_.along(item, longest.trail));
    }
    return items;
}

void Access::storeInHandle(Object* handle, std::string_view key, Value value) {
    const Role role = models_.optionRole(key);
    if (role == Role::Header || role == Role::Query) {
        append(memberOfHandle(heap_.wrap(handle), key), value);
    } else if (role == Role::Url || role == Role::Base) {
        heap_.set(handle, "url", heap_.frozen(value));
    } else if (role == Role::Path) {
        append(memberOfHandle(heap_.wrap(handle), "query"), value);
    }
}

void Access::store(Value target, Value key, Value value) {
    eachAlternative(target, [&](Value one) {
        Object* object = one->object;
        if (object == nullptr) {
            return;
        }
        const bool named = key->kind == Kind::Literal;
        if (object->shape == Shape::Handle) {
            storeInHandle(object, named ? key->text : "", value);
        } else if (object->shape == Shape::List || !named) {
            object->open = true;
            heap_.append(object, value);
            if ((taintOf(key) & secretTaint) != 0) {
                heap_.append(object, key);
            }
        } else {
            heap_.set(object, key->text,
                      target->kind == Kind::Choice ? heap_.join(object->get(key->text), value) : value);
        }
    });
}

void Access::append(Value collection, Value item) {
    eachAlternative(collection, [&](Value one) {
        if (one->object != nullptr && one->object != item->object) {
            heap_.append(one->object, item);
        }
    });
}

Value Access::baseClientOf(Value instance) {
    const Object* object = objectOf(instance, Shape::Instance);
    return object != nullptr && !object->spreads.empty() && objectOf(object->spreads.front(), Shape::Handle) != nullptr
               ? object->spreads.front()
               : Value();
}

void Access::merge(Object* object, Value from) {
    eachAlternative(from, [&](Value alternative) {
        const Value one = alternative.datum == from.datum ? from : heap_.along(alternative, from.trail);
        const Object* source = one->object;
        if (source == nullptr || source->shape == Shape::Handle) {
            if (taintOf(one) != 0) {
                heap_.addSpread(object, one);
            }
            return;
        }
        if (source == object) {
            return;
        }
        for (const auto& [key, field] : source->slots) {
            if (field) {
                const Value value = heap_.along(field, one.trail);
                heap_.set(object, key, from->kind == Kind::Choice ? heap_.join(object->get(key), value) : value);
            }
        }
        for (const Value item : source->items) {
            const Object* pair = source->shape == Shape::List ? objectOf(item, Shape::List) : nullptr;
            if (pair != nullptr && pair->items.size() == 2) {
                store(heap_.wrap(object), pair->items[0], heap_.along(pair->items[1], one.trail));
            } else {
                heap_.append(object, heap_.along(item, one.trail));
            }
        }
        for (const Value spread : source->spreads) {
            heap_.addSpread(object, heap_.along(spread, one.trail));
        }
    });
}

Value Access::container(Value object, Value key, Site site, Language language) {
    const Value found = member(object, key, site, language);
    bool holdsObject = false;
    eachAlternative(found, [&](Value one) { holdsObject = holdsObject || one->object != nullptr; });
    if (holdsObject || object->object == nullptr || object->object->shape == Shape::Scope) {
        return found;
    }
    const Value made = heap_.object(Shape::Record);
    merge(made->object, found);
    store(object, key, made);
    return made;
}

} // namespace assayer::flow
