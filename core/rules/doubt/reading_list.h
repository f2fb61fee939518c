#pragma once

#include "core/rules/doubt/doubts.h"

namespace assayer::rules {

/// What a person should read, most out of place first: the first ten passages, and more where they are in doubt.
/// The reasons may quote the bundle, and are not masked.
std::vector<Passage> readingListOf(const Survey& survey, const Doubts& doubts);

} // namespace assayer::rules
