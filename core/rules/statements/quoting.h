#pragma once

#include "core/rules/doubt/passages.h"

namespace assayer::rules {

inline constexpr std::size_t shortQuotation = 120;

/// The model of acts sees a sentence's own negation, but not the one that introduces a sample.
bool isForbidden(const Survey& survey, const Step& step);

/// Which of an act's steps to quote. A sentence tells more than a line of code.
const Step& quotedStepOf(std::span<const Step* const> steps);

/// That step's text on one line. A table's cell is quoted with its row.
std::string quotationOf(std::span<const Step* const> steps, std::size_t longest = shortQuotation);

} // namespace assayer::rules
