#pragma once

#include "core/flow/models.h"
#include "core/flow/solver/heap.h"

namespace assayer::flow {

struct Arguments {
    Values positional;
    std::vector<Object::Slot> named;
    Value more; ///< Stands for any further argument, after a list of unknown length was spread.

    /// The argument at a position, or null.
    Value at(std::size_t position) const { return position < positional.size() ? positional[position] : more; }
    Value find(std::string_view name) const;
    /// The argument that is given at this position or under this name, or null.
    Value get(std::size_t position, std::string_view name) const {
        return position < positional.size() ? positional[position] : find(name);
    }
    Values all() const;
    /// Without the first `count` positional ones.
    Arguments after(std::size_t count) const;
};

/// Arguments sorted by what they are for.
class Roles {
public:
    explicit Roles(Heap& heap) : heap_(heap) {}

    void add(Role role, Value value);
    /// Also sorts named arguments, objects of options and handles by their keys.
    void add(const Models& models, const Model& model, Value receiver, const Arguments& arguments);
    void addOptions(const Models& models, Value options, int depth = 0);

    const Values& all(Role role) const { return values_.at(static_cast<std::size_t>(role)); }
    /// The last argument with this role, or null.
    Value last(Role role) const { return all(role).empty() ? Value() : all(role).back(); }

private:
    void sort(const Models& models, Role role, Value value, int depth);

    Heap& heap_;
    std::array<Values, namesOf(Role{}).size()> values_;
};

} // namespace assayer::flow
