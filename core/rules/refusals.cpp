#include "core/rules/refusals.h"

#include "core/model/strings.h"
#include "core/rules/surroundings.h"

#include <algorithm>

namespace assayer::rules {
namespace {

bool isUnderDenyKey(const Survey& survey, const syntax::Unit& unit, Span span) {
    const auto next = std::ranges::partition_point(
        unit.fields, [&](const bundle::Field& field) { return field.valueSpan.begin <= span.begin; });
    if (next == unit.fields.begin() || !std::prev(next)->valueSpan.overlaps(span)) {
        return false;
    }
    // Only the list's own key counts: a server that is named "blocked" still runs its command.
    const std::vector<std::string>& keys = std::prev(next)->keys;
    const bool item = keys.size() > 1 && keys.back().find_first_not_of("0123456789") == npos;
    return item && survey.set().pattern("deny-name").foundIn(keys[keys.size() - 2]);
}

bool isInGuardsTable(const Survey& survey, const syntax::Unit& unit, Span span) {
    const Sentence* sentence = survey.sentenceAt(unit, span.begin);
    if (!sentence || !sentence->concepts.has(Cue::Cell) || !trimmed(linesAround(unit.text, span)).starts_with('|') ||
        sentence->concepts.has(Cue::Step) || sentence->lead.has(Cue::Step)) {
        return false;
    }
    const auto& manifests = survey.bundle().manifests();
    return !manifests.empty() && survey.set().pattern("guard-purpose").foundIn(manifests.front().description);
}

} // namespace

bool isRefusal(const Survey& survey, const Place& place) {
    const syntax::Unit& root = rootOf(*place.unit);
    if (place.unit->concealed() || place.unit->kind == syntax::UnitKind::Embedded) {
        return false;
    }
    const Span span = place.original();
    return isUnderDenyKey(survey, root, span) || (isDocument(*place.file) && isInGuardsTable(survey, root, span));
}

} // namespace assayer::rules
