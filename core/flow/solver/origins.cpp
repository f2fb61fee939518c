#include "core/flow/solver/origins.h"

#include <ranges>
#include <utility>

namespace assayer::flow {
namespace {

/// A set of hashes that is emptied in one step, since most searches are short and there are very many.
class SeenHashes {
public:
    void clear() {
        ++round_;
        count_ = 0;
    }

    /// Adds the hash, and returns whether it is new.
    bool insert(std::size_t hash) {
        if (count_ * 2 >= slots_.size()) {
            count_ = 0;
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
                if (slot.round == round_) {
                    insert(slot.hash);
                }
            }
        }
        const std::size_t mask = slots_.size() - 1;
        std::size_t index = (hash >> 32U) & mask;
        while (slots_[index].round == round_ && slots_[index].hash != hash) {
            index = (index + 1) & mask;
        }
        const bool fresh = slots_[index].round != round_;
        slots_[index] = {hash, round_};
        count_ += fresh ? 1 : 0;
        return fresh;
    }

private:
    struct Slot {
        std::size_t hash = 0;
        std::size_t round = 0;
    };

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t round_ = 1;
    std::size_t count_ = 0;
};

class Search {
public:
    Search(std::size_t& work, SeenHashes& seen) : work_(work), seen_(seen) { seen.clear(); }

    void visit(Value value, Taint wanted, Marks marks, std::string_view field) {
        if ((value->taint & wanted) == 0) {
            return;
        }
        // Picking a secret out by its name takes all of that secret.
        marks |= value->marks & ~(((marks | value->marks) & SecretField) != 0 ? Extracted : 0);
        field = field.empty() || (value->marks & SecretField) != 0
                    ? (value->kind == Kind::Derived && !value->field.empty() ? value->field : field)
                    : field;
        // Values with equal content have equal origins, so one way to each is enough.
        const std::size_t fieldHash = (marks & SecretField) != 0 ? std::hash<std::string_view>()(field) : 0;
        if (!seen_.insert(mixHash(mixHash(value->hash, marks), fieldHash))) {
            return;
        }
        ++work_;
        path_.push_back(value);
        if (value->kind == Kind::Source) {
            Origin& origin = found.emplace_back(Origin{value.datum, marks, field});
            for (const Value link : path_ | std::views::reverse) {
                if (link.trail != nullptr) {
                    origin.trails.push_back(link.trail);
                }
                if (link->kind == Kind::Derived && !link->field.empty()) {
                    origin.keys.push_back(link->field);
                }
            }
        }
        const Taint wantedInside = (marks & SecretField) != 0 ? wanted | taintOf(SourceKind::File) : wanted;
        for (const Value part : value->parts) {
            visit(part, wantedInside, marks, field);
        }
        path_.pop_back();
    }

    std::vector<Origin> found;

private:
    std::size_t& work_;
    SeenHashes& seen_;
    Values path_;
};

void collect(const Trail* trail, std::vector<const Trail*>& steps) {
    if (trail == nullptr) {
        return;
    }
    collect(trail->earlier, steps);
    collect(trail->later, steps);
    if (trail->site.unit != nullptr) {
        steps.push_back(trail);
    }
}

} // namespace

std::vector<const Trail*> Origin::steps() const {
    std::vector<const Trail*> all;
    for (const Trail* trail : trails) {
        collect(trail, all);
    }
    return all;
}

std::vector<Origin> originsOf(Value value, Taint wanted, std::size_t& work) {
    thread_local SeenHashes seen;
    Search search(work, seen);
    search.visit(value, wanted, 0, {});
    return std::move(search.found);
}

} // namespace assayer::flow
