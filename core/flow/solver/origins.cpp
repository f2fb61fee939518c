#include "core/flow/solver/origins.h"

#include <set>

namespace assayer::flow {
namespace {

class Search {
public:
    explicit Search(std::size_t& work) : work_(work) {}

    void visit(Value value, Taint wanted, Marks marks, std::string_view field) {
        if ((value->taint & wanted) == 0) {
            return;
        }
        marks |= value->marks;
        field = field.empty() || (value->marks & SecretField) != 0
                    ? (value->kind == Kind::Derived && !value->field.empty() ? value->field : field)
                    : field;
        // Values with equal content have equal origins, so one way to each is enough.
        if (!seen_.emplace(value->hash, marks, (marks & SecretField) != 0 ? field : std::string_view()).second) {
            return;
        }
        ++work_;
        path_.push_back(value.trail);
        if (value->kind == Kind::Source) {
            Origin& origin = found.emplace_back(Origin{value.datum, marks, field, {}});
            std::copy_if(path_.rbegin(), path_.rend(), std::back_inserter(origin.trails),
                         [](const Trail* trail) { return trail != nullptr; });
        }
        for (const Value part : value->parts) {
            visit(part, (marks & SecretField) != 0 ? wanted | taintOf(SourceKind::File) : wanted, marks, field);
        }
        path_.pop_back();
    }

    std::vector<Origin> found;

private:
    std::size_t& work_;
    std::vector<const Trail*> path_;
    std::set<std::tuple<std::size_t, Marks, std::string_view>> seen_;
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
