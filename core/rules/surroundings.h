#pragma once

#include "core/rules/survey.h"
#include "core/syntax/outline.h"

#include <functional>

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

/// The words at the top of the place's column.
std::string_view columnHeadOver(const Place& place);

/// Null between blocks.
const syntax::Block* blockAround(const Place& place);

/// The heading, paragraph or item that introduces the list, table, quotation, fence or paragraph of the place.
const syntax::Block* leadOver(const Place& place);

/// The code span in which the place begins, with its backticks.
std::optional<Span> codeSpanAround(const Place& place);

/// Whether `holds` is true of one of the first places at which any document writes `name`. It gets the document's text.
bool anyPlaceInDocuments(const Survey& survey, std::string_view name,
                         const std::function<bool(std::string_view text, Span place)>& holds);

/// A document that an agent reads only when it is sent there.
bool isSideDocument(const Survey& survey, const bundle::File& file);

} // namespace assayer::rules
