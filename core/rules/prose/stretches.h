#pragma once

#include "core/rules/set/rule_set.h"
#include "core/syntax/unit.h"

namespace assayer::rules {

/// A run of prose that no sentence reaches out of.
struct Stretch {
    Span span;
    Concepts place; ///< Such as `heading`, `item` or `hidden`.
    int level = 0;  ///< Of a heading; of a list item its depth; of a cell its row.
};

/// What an agent would read as prose in a unit: all of a document, the longer values of data, and in code the lines
/// that address an agent or, in a fence, read as a sentence.
std::vector<Stretch> stretchesOf(const syntax::Unit& unit, const RuleSet& set);

} // namespace assayer::rules
