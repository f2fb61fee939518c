#pragma once

#include "core/flow/solver/world.h"

namespace assayer::flow {

/// Reads and writes the members and items of any value.
class Access {
public:
    Access(Heap& heap, const Models& models, World& world) : heap_(heap), models_(models), world_(world) {}

    /// What a started script is given, in place of the command line and standard input. Null where nothing is known.
    Value arguments;
    Value input;

    Value member(Value object, Value key, Site site, Language language);
    Value member(Value object, std::string_view key, Site site, Language language) {
        return member(object, heap_.literal(key), site, language);
    }
    /// What the object or its classes define under the key, with a method bound to it. Null where there is nothing.
    Value defined(Value object, std::string_view key);
    /// Something that the bundle does not define, by its full name.
    Value external(std::string_view name, Site site, Language language, std::span<const Value> parts = {});
    /// Any one item of a list, or key of a record.
    Value element(Value collection);
    /// What a loop over the collection takes in turn. A few records are kept apart, so that their fields do not mix.
    Values rounds(Value collection);
    /// Any one value of a record or list.
    Value anyValue(Value collection);
    /// The items of a list, or else one value for all of them.
    Values itemsOf(Value collection);

    void store(Value target, Value key, Value value);
    /// Adds an item, or a value under no known key, to each object that `collection` can be.
    void append(Value collection, Value item);
    /// The library's client that an instance's class extends, or null.
    static Value baseClientOf(Value instance);
    /// Copies all fields of `from` into an object.
    void merge(Object* object, Value from);
    /// The object under a key, made if it is missing.
    Value container(Value object, Value key, Site site, Language language);

private:
    Value memberOfOne(Value object, std::string_view key, Site site, Language language);
    Value memberOfObject(Value value, std::string_view key, Site site, Language language);
    Value memberOfHandle(Value handle, std::string_view key);
    Value inClass(const Object* type, std::string_view key, int depth) const;
    void storeInHandle(Object* handle, std::string_view key, Value value);

    Heap& heap_;
    const Models& models_;
    World& world_;
    int spreadDepth_ = 0;
    std::map<std::string_view, Value> sharedHandles_;
};

} // namespace assayer::flow
