#include "core/flow/solver/heap.h"

#include "core/flow/solver/origins.h"

#include <algorithm>
#include <set>
#include <utility>

namespace assayer::flow {
namespace {

constexpr std::size_t mostAlternatives = 24;
constexpr std::size_t mostUnindexedSlots = 12;
constexpr std::size_t longestFoldedText = 4096;
constexpr int deepestValue = 60;
constexpr int longestTrail = 40;

bool isEmpty(Value value) {
    return isNone(value) || (value->kind == Kind::Literal && value->text.empty());
}

} // namespace

Heap::Heap(Arena& arena) : arena_(arena), unknown_(make({})), none_(make({.kind = Kind::Constant, .text = "none"})) {}

Value Heap::make(Datum datum) {
    const std::hash<std::string_view> hashText;
    datum.hash = mixHash(
        mixHash(datum.hash, static_cast<std::size_t>(datum.kind) << 16U | std::size_t{datum.marks} << 8U | datum.taint),
        hashText(datum.text));
    if (!datum.field.empty()) {
        datum.hash = mixHash(datum.hash, hashText(datum.field));
    }
    for (const Value part : datum.parts) {
        datum.hash = mixHash(datum.hash, part->hash);
        datum.depth = std::max<int>(datum.depth, part->depth + 1);
        datum.taint |= datum.kind == Kind::Function ? 0 : part->taint;
    }
    datum.parts = datum.parts.empty() ? datum.parts : arena_.copy(datum.parts);
    work += datum.parts.size();
    const Value value{arena_.make(datum)};
    return datum.depth > deepestValue && datum.kind != Kind::Choice ? flattened(value) : value;
}

/// Gives up a value's text and structure, and keeps its origins.
Value Heap::flattened(Value value) {
    Values parts;
    for (const Origin& origin : originsOf(value, anyTaint, work)) {
        Value source{origin.source};
        for (const Trail* trail : origin.trails) {
            source = along(source, trail);
        }
        parts.push_back(derived(source, origin.marks, origin.field));
    }
    return derived(parts);
}

Value Heap::constant(std::string_view name) {
    return name == "none" ? none_ : make({.kind = Kind::Constant, .text = name});
}

/// Each call of a function makes its literals again, and the arena would keep them all.
Value Heap::sharedLiteral(std::string_view text, Marks marks, bool copy) {
    const Datum*& known = literals_[std::hash<std::string_view>()(text) % literals_.size()];
    if (known == nullptr || known->marks != marks || known->text != text) {
        known = make({.kind = Kind::Literal, .marks = marks, .text = copy ? arena_.copy(text) : text}).datum;
    }
    return {known};
}

Value Heap::unique() {
    return make({.hash = ++births_});
}

Value Heap::source(Taint taint, std::string_view name, Site site, std::string_view url, Marks marks) {
    return make({.kind = Kind::Source,
                 .taint = taint,
                 .marks = marks,
                 .text = arena_.copy(name),
                 .field = arena_.copy(url),
                 .site = arena_.make(site)});
}

Value Heap::library(std::string_view name, std::span<const Value> parts, Marks marks) {
    const Value content = derived(parts, marks);
    return make({.text = arena_.copy(name), .parts = std::span(&content, content->taint != 0 ? 1 : 0)});
}

Value Heap::function(const Closure* closure, const void* identity, Value receiver) {
    return make({.kind = Kind::Function,
                 .hash = std::hash<const void*>()(identity),
                 .parts = std::span(&receiver, receiver ? 1 : 0),
                 .closure = closure});
}

Value Heap::concat(std::span<const Value> parts) {
    Values pieces;
    pieces.reserve(parts.size());
    for (const Value given : parts) {
        if (isEmpty(given)) {
            continue;
        }
        const Value part = given->depth >= deepestValue ? flattened(frozen(given)) : frozen(given);
        const Datum* last = pieces.empty() ? nullptr : pieces.back().datum;
        if (last != nullptr && last->kind == Kind::Literal && part->kind == Kind::Literal &&
            last->text.size() + part->text.size() <= longestFoldedText) {
            work += last->text.size() / 64;
            pieces.back() = copied(std::string(last->text).append(part->text), last->marks | part->marks);
        } else {
            pieces.push_back(part);
        }
    }
    return pieces.empty()       ? literal("")
           : pieces.size() == 1 ? pieces.front()
                                : make({.kind = Kind::Concat, .parts = pieces});
}

Value Heap::derived(std::span<const Value> parts, Marks marks, std::string_view field) {
    Values tainted;
    for (const Value given : parts) {
        if (const Value part = taintOf(given) != 0 ? frozen(given) : Value(); part && part->taint != 0) {
            tainted.push_back(part);
        }
    }
    if (tainted.empty()) {
        return unknown_;
    }
    const Taint promoted = (marks & SecretField) != 0 ? taintOf(SourceKind::Secret) : 0;
    return make({.taint = promoted, .marks = marks, .field = field, .parts = tainted});
}

Value Heap::join(std::span<const Value> values) {
    Values kept;
    Values overflow;
    Value fallback = none_;
    for (const Value value : values) {
        if (isEmpty(value)) {
            fallback = value ? value : fallback;
            continue;
        }
        eachAlternative(value, [&](Value one) {
            ++work;
            if (std::ranges::none_of(kept, [&](Value known) { return known->hash == one->hash; })) {
                (kept.size() < mostAlternatives ? kept : overflow)
                    .push_back(one.datum == value.datum ? one : along(one, value.trail));
            }
        });
    }
    if (!overflow.empty()) {
        // The rest are merged into one. Its beginning stays, which for URLs is nearly always the same host.
        const Value last = overflow.emplace_back(kept.back());
        kept.back() = last->kind == Kind::Concat && last->parts.front()->kind == Kind::Literal
                          ? concat({last->parts.front(), derived(overflow)})
                          : derived(overflow);
    }
    if (kept.size() <= 1) {
        return kept.empty() ? fallback : kept.front();
    }
    const bool secrets = std::ranges::count_if(kept, [](Value one) { return (taintOf(one) & secretTaint) != 0; }) > 1;
    return make({.kind = Kind::Choice, .marks = static_cast<Marks>(secrets ? OneOfSeveral : 0), .parts = kept});
}

Value Heap::freeze(Value value, int depth) {
    if (value->kind == Kind::Choice &&
        std::ranges::any_of(value->parts, [](Value part) { return part->object != nullptr; })) {
        return map(value, [&](Value one) { return freeze(one, depth); });
    }
    const Object* object = value->object;
    if (object == nullptr) {
        return value;
    }
    if (object->shape == Shape::Handle) {
        // As text, a handle is its address. What it keeps for its requests does not show.
        const Value address = object->get(object->get("url") ? "url" : "path");
        if (!address || depth > deepestValue) {
            return unknown_;
        }
        const Value query = object->get("query");
        const Value suffix = taintOf(query) != 0 ? concat({literal("?"), freeze(query, depth + 1)}) : none_;
        return along(concat({address, suffix}), value.trail);
    }
    if (object->taint == 0 || object->shape == Shape::Scope || object->shape == Shape::Class || depth > deepestValue) {
        return unknown_;
    }
    if (const auto [known, fresh] = freezing_.try_emplace(object, unknown_); !fresh) {
        return along(known->second, value.trail);
    }
    Values parts;
    const auto add = [&](Value part) {
        ++work;
        if (taintOf(part) != 0) {
            parts.push_back(freeze(part, depth + 1));
        }
    };
    std::ranges::for_each(object->slots, add, &Object::Slot::value);
    std::ranges::for_each(object->items, add);
    std::ranges::for_each(object->spreads, add);
    // An instance prints as its class's name unless it is serialised on purpose.
    const Value content = freezing_[object] = derived(parts, object->shape == Shape::Instance ? Extracted : 0);
    if (depth == 0) {
        freezing_ = {};
    }
    return along(content, value.trail);
}

Value Heap::step(Value value, Site site, StepKind kind, std::string_view name) {
    const int length = value.trail != nullptr ? value.trail->length : 0;
    if ((taintOf(value) & ~parameterTaint) == 0 || length >= longestTrail) {
        return value;
    }
    return {value.datum, arena_.make(Trail{value.trail, nullptr, site, kind, name, length + 1})};
}

Value Heap::along(Value value, const Trail* trail) {
    if (trail == nullptr || taintOf(value) == 0) {
        return value;
    }
    if (value.trail == nullptr) {
        return {value.datum, trail};
    }
    const int length = value.trail->length + trail->length;
    return length > longestTrail
               ? value
               : Value{value.datum, arena_.make(Trail{.earlier = value.trail, .later = trail, .length = length})};
}

Value Heap::object(Shape shape) {
    work += 2;
    return wrap(new (arena_.allocate(sizeof(Object), alignof(Object))) Object(shape, births_++, arena_));
}

Value Heap::wrap(Object* object) {
    return make({.kind = Kind::Object, .hash = object->birth, .object = object});
}

Value Heap::list(std::span<const Value> items, bool open) {
    const Value made = object(Shape::List);
    made->object->open = open;
    made->object->items.reserve(items.size());
    for (const Value item : items) {
        append(made->object, item);
    }
    return made;
}

Value Heap::shallowCopy(Value value) {
    const Object* original = value->object;
    if (original == nullptr || (original->shape != Shape::Record && original->shape != Shape::List)) {
        return value;
    }
    Object* copy = object(original->shape)->object;
    copy->open = original->open;
    for (const auto& [key, field] : original->slots) {
        set(copy, key, field);
    }
    for (const Value item : original->items) {
        append(copy, item);
    }
    for (const Value spread : original->spreads) {
        addSpread(copy, spread);
    }
    return {wrap(copy).datum, value.trail};
}

void Heap::hold(Object* holder, Value value) {
    ++work;
    if (holder->shape == Shape::Scope) {
        return;
    }
    eachAlternative(value, [&](Value one) {
        if (one->object != nullptr && (one->object->holders.empty() || one->object->holders.back() != holder)) {
            one->object->holders.push_back(holder);
        }
    });
    const Taint taint = taintOf(value);
    for (std::vector<Object*> pending(taint != 0 ? 1 : 0, holder); !pending.empty();) {
        Object* next = pending.back();
        pending.pop_back();
        if ((next->taint & taint) != taint) {
            next->taint |= taint;
            pending.insert(pending.end(), next->holders.begin(), next->holders.end());
        }
    }
}

void Heap::store(Object* object, std::string_view key, Value value) {
    auto& slots = object->slots;
    const std::size_t position = object->index.empty()
                                     ? std::ranges::find(slots, key, &Object::Slot::key) - slots.begin()
                                     : object->index.try_emplace(key, slots.size()).first->second;
    if (position < slots.size()) {
        slots[position].value = value;
        return;
    }
    slots.push_back({key, value});
    if (slots.size() == mostUnindexedSlots + 1) {
        for (std::size_t at = 0; at < slots.size(); ++at) {
            object->index.emplace(slots[at].key, at);
        }
    }
}

void Heap::set(Object* object, std::string_view key, Value value) {
    if (object->birth < firstBirth_) {
        journal_.push_back({object, key, object->get(key)});
    }
    store(object, key, value);
    if (value) {
        hold(object, value);
    }
}

void Heap::append(Object* object, Value item) {
    object->items.push_back(item);
    hold(object, item);
}

void Heap::addSpread(Object* object, Value value) {
    object->spreads.push_back(value);
    hold(object, value);
}

Heap::Checkpoint Heap::beginBranch() {
    return {journal_.size(), std::exchange(firstBirth_, births_)};
}

std::vector<Heap::Write> Heap::undoBranch(Checkpoint checkpoint) {
    std::vector<Write> last;
    std::set<std::pair<std::size_t, std::string_view>> seen;
    for (; journal_.size() > checkpoint.writes; journal_.pop_back()) {
        const Write& write = journal_.back();
        if (seen.emplace(write.object->birth, write.key).second) {
            last.push_back({write.object, write.key, write.object->get(write.key)});
        }
        store(write.object, write.key, write.value);
        ++work;
    }
    firstBirth_ = checkpoint.outerFirstBirth;
    std::ranges::reverse(last);
    return last;
}

} // namespace assayer::flow
