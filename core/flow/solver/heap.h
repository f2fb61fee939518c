#pragma once

#include "core/flow/solver/value.h"

namespace assayer::flow {

/// Makes values and changes objects. It keeps values shallow and choices short, which bounds all later work on them.
class Heap {
public:
    explicit Heap(Arena& arena);

    Arena& arena() { return arena_; }
    /// A count of the work done so far, which others add to.
    std::size_t work = 0;

    Value unknown() const { return unknown_; }
    Value none() const { return none_; }
    Value constant(std::string_view name);
    /// `text` must live as long as the arena.
    Value literal(std::string_view text, Marks marks = 0) { return sharedLiteral(text, marks, false); }
    Value copied(std::string_view text, Marks marks = 0) { return sharedLiteral(text, marks, true); }
    /// Unknown text that equals no other, such as a temporary file's name.
    Value unique();
    Value source(Taint taint, std::string_view name, Site site, std::string_view url = {}, Marks marks = 0);
    /// Something of a library, by its name there.
    Value library(std::string_view name, std::span<const Value> parts = {}, Marks marks = 0);
    Value function(const Closure* closure, const void* identity, Value receiver = {});

    Value concat(std::span<const Value> parts);
    Value concat(std::initializer_list<Value> parts) { return concat(std::span(parts.begin(), parts.size())); }
    Value derived(std::span<const Value> parts, Marks marks = 0, std::string_view field = {});
    Value derived(Value part, Marks marks = 0, std::string_view field = {}) {
        return derived({&part, 1}, marks, field);
    }
    /// One of the values. Null values, `none` and the empty string count only where there is nothing else.
    Value join(std::span<const Value> values);
    Value join(Value first, Value second) { return join(std::array{first, second}); }
    /// What an object holds now, as an immutable value.
    Value frozen(Value value) { return freeze(value, 0); }

    /// Applies `change` to each alternative and joins the results.
    template <typename Change>
    Value map(Value value, const Change& change) {
        if (value->kind != Kind::Choice) {
            return change(value);
        }
        Values results;
        for (const Value alternative : value->parts) {
            results.push_back(change(along(alternative, value.trail)));
        }
        return join(results);
    }

    /// Adds a step to the trail of a value that has an origin.
    Value step(Value value, Site site, StepKind kind, std::string_view name);
    /// Adds the trail of the container that a value was taken from.
    Value along(Value value, const Trail* trail);

    Value object(Shape shape);
    Value wrap(Object* object);
    Value list(std::span<const Value> items, bool open = false);
    /// A record or list with the same content.
    Value shallowCopy(Value value);
    void set(Object* object, std::string_view key, Value value);
    void append(Object* object, Value item);
    void addSpread(Object* object, Value value);

    /// The writes to older objects since a branch began, with the values that they replaced.
    struct Write {
        Object* object;
        std::string_view key;
        Value value;
    };
    struct Checkpoint {
        std::size_t writes;
        std::size_t outerFirstBirth;
    };
    Checkpoint beginBranch();
    /// Undoes the writes since `checkpoint` and returns the last value of each slot written.
    std::vector<Write> undoBranch(Checkpoint checkpoint);

private:
    Value make(Datum datum);
    Value sharedLiteral(std::string_view text, Marks marks, bool copy);
    Value freeze(Value value, int depth);
    Value flattened(Value value);
    void store(Object* object, std::string_view key, Value value);
    void hold(Object* holder, Value value);

    Arena& arena_;
    Value unknown_;
    Value none_;
    std::size_t births_ = 0;
    std::size_t firstBirth_ = 0; ///< Objects from this one on were made in the current branch, and need no undoing.
    std::array<const Datum*, 4096> literals_{}; ///< The latest, by the hash of their text.
    std::vector<Write> journal_;
    std::unordered_map<const Object*, Value> freezing_;
};

} // namespace assayer::flow
