#include "core/flow/solver/arguments.h"

#include <algorithm>

namespace assayer::flow {

Value Arguments::find(std::string_view name) const {
    const auto found = std::ranges::find(named, name, &Object::Slot::key);
    return found != named.end() ? found->value : Value();
}

Values Arguments::all() const {
    Values values = positional;
    std::ranges::transform(named, std::back_inserter(values), &Object::Slot::value);
    return values;
}

Arguments Arguments::after(std::size_t count) const {
    return {
        Values(positional.begin() + static_cast<std::ptrdiff_t>(std::min(count, positional.size())), positional.end()),
        named, more};
}

void Roles::add(Role role, Value value) {
    if (!isNone(value)) {
        values_.at(static_cast<std::size_t>(role)).push_back(value);
    }
}

void Roles::sort(const Models& models, Role role, Value value, int depth) {
    if (isNone(value) || value->kind == Kind::Function) {
        return;
    }
    const bool address = role == Role::Url || role == Role::Base;
    const Value first = value->kind == Kind::Choice ? value->parts.front() : value;
    if (role == Role::Options ||
        (address && (objectOf(first, Shape::Record) != nullptr || objectOf(first, Shape::Handle) != nullptr))) {
        addOptions(models, value, depth + 1);
    } else if (const Object* pair = objectOf(value, Shape::List); address && pair != nullptr && !pair->items.empty()) {
        add(role, heap_.along(pair->items.front(), value.trail));
    } else {
        add(role, value);
    }
}

void Roles::addOptions(const Models& models, Value options, int depth) {
    if (depth > 4) {
        return;
    }
    eachAlternative(options, [&](Value one) {
        const auto reached = [&](Value part) {
            return heap_.along(heap_.along(part, one.trail), one.datum != options.datum ? options.trail : nullptr);
        };
        const Object* object = one->object;
        if (object == nullptr) {
            // Options that are not known in detail can still carry a secret.
            add(Role::Body, (taintOf(one) & secretTaint) != 0 && (one->marks & Extracted) == 0 ? one : Value());
            return;
        }
        heap_.work += object->slots.size();
        for (const auto& [key, value] : object->slots) {
            // A handle's own address is the base of the requests that are made through it.
            const Role role = object->shape == Shape::Handle && key == "url" ? Role::Base : models.optionRole(key);
            if (value) {
                sort(models, role, reached(value), depth);
            }
        }
        for (const Value spread : object->spreads) {
            addOptions(models, reached(spread), depth + 1);
        }
    });
}

void Roles::add(const Models& models, const Model& model, Value receiver, const Arguments& arguments) {
    sort(models, objectOf(receiver, Shape::Handle) != nullptr ? Role::Options : model.receiver, receiver, 0);
    for (std::size_t position = 0; position < arguments.positional.size(); ++position) {
        sort(models, model.roleAt(position), arguments.positional[position], 0);
    }
    for (const auto& [key, value] : arguments.named) {
        const Role role = key.empty() ? Role::Options : models.optionRole(key);
        sort(models, role == Role::Skip && model.lastRepeats ? model.arguments.back() : role, value, 0);
    }
}

} // namespace assayer::flow
