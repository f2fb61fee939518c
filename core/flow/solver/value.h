#pragma once

#include "core/flow/facts.h"
#include "core/flow/ir.h"

#include <unordered_map>

/// What the solver knows of a value at run time: its text as far as that is known, and where its parts came from.
namespace assayer::flow {

/// A set of origins: one bit for each `SourceKind`, and one for a parameter that no caller in the bundle fills.
using Taint = std::uint8_t;

constexpr Taint taintOf(SourceKind kind) {
    return static_cast<Taint>(1U << static_cast<unsigned>(kind));
}
inline constexpr Taint parameterTaint = 0x80;
inline constexpr Taint anyTaint = 0xFF;
inline constexpr Taint secretTaint =
    taintOf(SourceKind::Secret) | taintOf(SourceKind::Environment) | taintOf(SourceKind::CredentialFile);

/// What happened to a value on its way.
using Marks = std::uint8_t;
enum Mark : Marks {
    Extracted = 1,      ///< Only a part was taken.
    Quoted = 2,         ///< It cannot break out of a command any more.
    Decoded = 4,        ///< It stood encoded in the code.
    Unresolved = 8,     ///< It went through code that is not in the bundle.
    Held = 16,          ///< It was handed to such code as a credential.
    Verified = 32,      ///< Its checksum or signature was checked.
    SecretField = 64,   ///< It was read from a field that is named like a secret.
    OneOfSeveral = 128, ///< It is one of several secrets, of which the code takes one.
};

enum class StepKind : std::uint8_t { Assigned, Passed, Returned, Through, Unresolved, Written, Read };

/// The steps that a value took, shared between all values that took them. One without a site only joins two trails.
struct Trail {
    const Trail* earlier = nullptr;
    const Trail* later = nullptr;
    Site site;
    StepKind kind = StepKind::Assigned;
    std::string_view name;
    int length = 0;
};

struct Datum;
struct Object;
struct Closure;

struct Value {
    const Datum* datum = nullptr;
    const Trail* trail = nullptr; ///< Its steps since the datum was made.

    const Datum* operator->() const { return datum; }
    explicit operator bool() const { return datum != nullptr; }
};
using Values = std::vector<Value>;

enum class Kind : std::uint8_t {
    Constant, ///< `text` is "true", "false" or "none".
    Literal,  ///< `text` is the string or number.
    Concat,   ///< The text of `parts`, joined.
    Choice,   ///< One of `parts`.
    Derived,  ///< Unknown, but made from `parts`. Where it comes from a library, `text` is its name there.
    Source,   ///< Comes from outside; `text` names it.
    Object,
    Function, ///< `parts` holds the receiver, if it is bound to one.
};

/// Immutable. Only an `Object` and a `Choice` can lead to something that changes.
struct Datum {
    Kind kind = Kind::Derived;
    Taint taint = 0;
    Marks marks = 0;
    std::uint8_t depth = 0;
    std::size_t hash = 0; ///< Equal for data of the same content, whatever their trails.
    std::string_view text;
    std::string_view field; ///< The key that a derived part was read by, or the URL of a network source.
    std::span<const Value> parts;
    Object* object = nullptr;
    const Closure* closure = nullptr;
    const Site* site = nullptr; ///< Where a source is read.
};

enum class Shape : std::uint8_t { Record, List, Scope, Class, Instance, Handle };

struct Object {
    struct Slot {
        std::string_view key;
        Value value;
    };

    Object(Shape objectShape, std::size_t number, Arena& arena)
        : shape(objectShape), birth(number), slots(&arena), index(&arena), items(&arena), spreads(&arena),
          holders(&arena) {}

    Shape shape;
    Taint taint = 0;          ///< Of all that it has ever held.
    bool open = false;        ///< A list whose items' positions are not known.
    std::size_t birth;        ///< Counts up from the first object.
    Object* parent = nullptr; ///< A scope's enclosing scope, or an instance's class.
    std::string_view type;    ///< A handle's type in the models.
    std::string_view name;    ///< A handle's or a class's name, or a module's path.
    std::pmr::vector<Slot> slots;
    std::pmr::unordered_map<std::string_view, std::size_t> index; ///< Of the slots, once there are many.
    std::pmr::vector<Value> items; ///< A list's items, or a record's values under unknown keys.
    std::pmr::vector<Value>
        spreads; ///< Where to look for a missing key: values spread into a record, or a class's bases.
    std::pmr::vector<Object*> holders;

    /// The value under a key, or null where the object itself has none.
    Value get(std::string_view key) const;
    /// The value under a key in the object or else in its parents, or null.
    Value lookUp(std::string_view key) const;
};

constexpr std::size_t mixHash(std::size_t hash, std::size_t more) {
    return (hash ^ more) * 0x9E3779B97F4A7C15U + (hash >> 29U);
}

Taint taintOf(Value value);
/// The value's object if it has this shape, else null.
Object* objectOf(Value value, Shape shape);
bool isNone(Value value);
bool isTrue(Value value);

/// Calls `visit` with each alternative of a choice, or once with any other value. The choice's own trail is not on
/// them.
template <typename Visit>
void eachAlternative(Value value, const Visit& visit) {
    for (const Value alternative : value->kind == Kind::Choice ? value->parts : std::span<const Value>(&value, 1)) {
        visit(alternative);
    }
}

inline bool isText(Value value) {
    return value && (value->kind == Kind::Literal || value->kind == Kind::Concat);
}

} // namespace assayer::flow
