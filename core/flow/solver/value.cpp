#include "core/flow/solver/value.h"

namespace assayer::flow {

Value Object::get(std::string_view key) const {
    if (!index.empty()) {
        const auto found = index.find(key);
        return found != index.end() ? slots[found->second].value : Value();
    }
    for (const Slot& slot : slots) {
        if (slot.key == key) {
            return slot.value;
        }
    }
    return {};
}

Value Object::lookUp(std::string_view key) const {
    for (const Object* holder = this; holder != nullptr; holder = holder->parent) {
        if (const Value value = holder->get(key)) {
            return value;
        }
    }
    return {};
}

Taint taintOf(Value value) {
    Taint taint = 0;
    if (value) {
        eachAlternative(value, [&](Value one) { taint |= one->object != nullptr ? one->object->taint : one->taint; });
    }
    return taint;
}

Object* objectOf(Value value, Shape shape) {
    return value && value->object != nullptr && value->object->shape == shape ? value->object : nullptr;
}

bool isNone(Value value) {
    return !value || (value->kind == Kind::Constant && value->text == "none");
}

bool isTrue(Value value) {
    return value &&
           (value->kind == Kind::Constant ? value->text == "true"
                                          : value->kind == Kind::Literal && value->text != "0" && !value->text.empty());
}

} // namespace assayer::flow
