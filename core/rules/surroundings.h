#pragma once

#include "core/rules/evidence.h"
#include "core/syntax/outline.h"

/// Where a place stands in the outline of its document. All answers are empty outside Markdown.
namespace assayer::rules {

/// The `File` unit that a unit was cut or decoded from.
const syntax::Unit& rootOf(const syntax::Unit& unit);

struct Heading {
    std::string_view line; ///< With its `#` signs.
    int level = 0;
};

/// The nearest heading at or before the place.
Heading headingOver(const Place& place);

/// The first row of the table that the place stands in, as it is written.
std::string_view tableHeadOver(const Place& place);

/// The heading or paragraph that stands right before the list that the place is in.
std::string_view listLeadOver(const Place& place);

} // namespace assayer::rules
