#pragma once

#include "core/audit/selection.h"

#include <QString>

namespace assayer::views {

/// What findings can be grouped and filtered by.
enum class Facet { Cause, File, Category, Severity, Engine, State, Change };
constexpr auto namesOf(Facet) {
    return std::to_array<std::string_view>({"cause", "file", "category", "severity", "engine", "state", "change"});
}

/// The value of `Facet::State` for a finding on which reviewers disagree.
inline constexpr std::string_view disputedState = "disputed";

std::string_view valueOf(const audit::Item& item, Facet facet);
QString wordFor(Facet facet);
QString wordFor(audit::Change change);
/// Not for `Facet::Cause`, whose values are ids.
QString wordFor(Facet facet, std::string_view value);

struct Filter {
    QString text; ///< Each of its words must stand in the finding's texts, path or rule.
    std::map<Facet, std::set<std::string, std::less<>>> values; ///< A facet that is listed allows only these.

    bool isEmpty() const { return text.trimmed().isEmpty() && values.empty(); }
};

struct Section {
    std::string value;
    std::vector<std::size_t> members; ///< Positions in `State::items`, in rank order.
};

/// Sections stand in the order of their best-ranked members.
std::vector<Section> arrange(const audit::State& state, Facet grouping, const Filter& filter);

/// The code of a location on one short line, starting a little before the match. Empty where it has none.
QString excerptOf(const bundle::Bundle& bundle, const Location& location);

/// The decision that all have, undisputed, or else `Unreviewed`.
DecisionState sharedStateOf(const std::vector<const audit::Item*>& items);

} // namespace assayer::views
