#include "core/flow/solver/origins.h"

#include <ranges>
#include <unordered_set>

namespace assayer::flow {
namespace {

class Search {
public:
    explicit Search(std::size_t& work) : work_(work) {}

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
        if (!seen_.insert(mixHash(mixHash(value->hash, marks), fieldHash)).second) {
            return;
        }
        ++work_;
        path_.push_back(value);
        if (value->kind == Kind::Source) {
            Origin& origin = found.emplace_back(Origin{value.datum, marks, field});
            for (const Value link : path_ | std::views::reverse) {
                origin.trails.insert(origin.trails.end(), link.trail != nullptr ? 1 : 0, link.trail);
                origin.keys.insert(origin.keys.end(), link->kind == Kind::Derived && !link->field.empty() ? 1 : 0,
                                   link->field);
            }
        }
        for (const Value part : value->parts) {
            visit(part, (marks & SecretField) != 0 ? wanted | taintOf(SourceKind::File) : wanted, marks, field);
        }
        path_.pop_back();
    }

    std::vector<Origin> found;

private:
    std::size_t& work_;
    Values path_;
    std::array<std::byte, 4096> buffer_;
    std::pmr::monotonic_buffer_resource memory_{buffer_.data(), buffer_.size()};
    std::pmr::unordered_set<std::size_t> seen_{&memory_};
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
    Search search(work);
    search.visit(value, wanted, 0, {});
    return std::move(search.found);
}

} // namespace assayer::flow
