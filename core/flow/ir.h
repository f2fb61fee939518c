#pragma once

#include "core/model/language.h"
#include "core/model/location.h"

#include <algorithm>
#include <cstdint>
#include <forward_list>
#include <memory_resource>
#include <optional>
#include <span>
#include <string_view>

/// The one small language that Python, JavaScript, TypeScript, shell and PowerShell are lowered to. Every node has a
/// value.
namespace assayer::flow {

/// Owns the nodes and values of one analysis. Nothing in it has a destructor that matters.
class Arena final : public std::pmr::memory_resource {
public:
    template <typename Type>
    Type* make(Type value) {
        return new (allocate(sizeof(Type), alignof(Type))) Type(std::move(value));
    }

    template <typename Type>
    std::span<const Type> copy(std::span<const Type> items) {
        auto* first = static_cast<Type*>(allocate(items.size_bytes() + 1, alignof(Type)));
        std::uninitialized_copy(items.begin(), items.end(), first);
        return {first, items.size()};
    }

    std::string_view copy(std::string_view text) { return {copy(std::span(text)).data(), text.size()}; }

private:
    /// One monotonic resource asks for ever larger blocks, which do not fit into the gaps that a freed parse tree
    /// leaves, so the process would grow by both. A row of small ones uses that memory again.
    void* do_allocate(std::size_t size, std::size_t alignment) override {
        constexpr std::size_t partSize = 63 << 10;
        const std::size_t padded = size + alignment - 1;
        if (padded > room_ || parts_.empty()) {
            room_ = std::max(padded, partSize);
            parts_.emplace_front(room_);
        }
        room_ -= padded;
        return parts_.front().allocate(size, alignment);
    }
    void do_deallocate(void* /*memory*/, std::size_t /*size*/, std::size_t /*alignment*/) override {}
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::forward_list<std::pmr::monotonic_buffer_resource> parts_;
    std::size_t room_ = 0; ///< In the newest part.
};

enum class Op : std::uint8_t {
    Unknown,   ///< Runs its children. Nothing of them reaches its value.
    Constant,  ///< `text` is "true", "false" or "none".
    Text,      ///< A string or a number.
    Concat,    ///< The children's text joined, or their items where they are lists.
    Part,      ///< Some part of its first child: a slice.
    Name,      ///< A variable.
    Member,    ///< Children: object, key.
    Element,   ///< Any one item of its child.
    Call,      ///< Children: callee, then arguments.
    Keyword,   ///< An argument named `text`.
    Spread,    ///< Its child's items or fields, in a call, list or record.
    List,      ///< As a target, it takes a list apart.
    Record,    ///< Children: `Pair` or `Spread`. As a target, it takes a record apart.
    Pair,      ///< Children: key, value.
    Either,    ///< Its first child, or else its second. As a target: a target with a default.
    Equal,     ///< Compares its two children.
    Not,       ///< Negates its child.
    Function,  ///< Named `text`. Children: each `Parameter`, then the body.
    Parameter, ///< Named `text`. Its child is the target that takes the argument.
    Class,     ///< Named `text`. Children: the bases, then the body.
    Super,     ///< The inherited method named `text`.
    Import,    ///< The module named `text`.
    Assign,    ///< Children: target, value. A `Spread` target takes all of a module's names.
    Block,     ///< Runs its children in order and has the last one's value.
    Branch,    ///< Children: pairs of condition and body, of which at most one runs.
    Loop,      ///< Runs its children any number of times.
    Return,    ///< Leaves the function, with its child's value if it has a child.
    Yield,     ///< Adds its child to the list that the function returns.

    // Shell has streams besides values.
    Command,    ///< Children: the words. A `Spread` word is split.
    Pipeline,   ///< Each child reads what the one before it wrote.
    Capture,    ///< What its child writes.
    Redirect,   ///< `text` is the operator and the child its target; for "<<", the text itself.
    Redirected, ///< Children: a statement, then each `Redirect` that applies to it.
};

/// What a flag means depends on the node.
enum Flag : std::uint8_t {
    Local = 1,      ///< Assign: defines the name in the innermost scope.
    Scoped = 1,     ///< Block: has a scope of its own.
    Exhaustive = 1, ///< Branch: one of the bodies always runs.
    Cases = 2,      ///< Branch: the first condition is a word, and each later body starts with a pattern for it.
    Constructs = 1, ///< Call: is written with `new`.
    Decorates = 2,  ///< Call: has its argument's value unless the bundle defines the callee.
    Fields = 1,     ///< Spread, Parameter: of named values, as with `**`.
    Rest = 2,       ///< Parameter: takes all remaining arguments.
    TakesSelf = 1,  ///< Function: its first parameter is the receiver.
    BindsThis = 2,  ///< Function: the receiver is named `this`.
    Getter = 4,     ///< Function: is called when it is read.
    Handler = 8,    ///< Function: a framework calls it with a user's input.
    OnClass = 16,   ///< Function: its receiver is the class.
    AsFile = 1,     ///< Capture: its value is a path to read the output from.
};

struct Node {
    Op op = Op::Unknown;
    std::uint8_t flags = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::string_view text;
    std::span<const Node* const> children;

    bool has(Flag flag) const { return (flags & flag) != 0; }
    Span span() const { return {begin, end}; }
    const Node& operator[](std::size_t index) const { return *children[index]; }
};

/// The names that the lowerings give to what each language spells its own way.
inline constexpr std::string_view constructorName = "__init__";
inline constexpr std::string_view fieldInitialiserName = "__fields__";
inline constexpr std::string_view shellArguments = "@";
/// A `throw` assigns to this variable, and a handler reads it.
inline constexpr std::string_view thrownName = "(thrown)";
/// A class holds the setter of a field under the field's name with this before it.
inline constexpr std::string_view setterPrefix = "set ";

struct Lowered {
    const Node* root = nullptr;    ///< Null where parsing was given up.
    std::size_t size = 0;          ///< The number of nodes.
    std::optional<Span> swallowed; ///< The longest stretch that a syntax error took in.
    bool tooDeep = false;
};

/// Whether flows are followed in a language. A script in any other is `partial`.
bool canLower(Language language);

/// The nodes point into `code`, which must outlive them. `placeholders` is as for `syntax::parse`.
Lowered lower(Language language, std::string_view code, Arena& arena, bool placeholders = true);

} // namespace assayer::flow
