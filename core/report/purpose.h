#pragma once

#include "core/bundle/bundle.h"

namespace assayer::report {

/// The first sentence of some Markdown, without its markup and its full stop, shortened to a few lines.
std::string firstSentenceOf(std::string_view markdown);

/// The requests that a description quotes as its triggers, where that is all it does.
std::vector<std::string> triggersIn(std::string_view description);

/// The bundle's own first sentence on what it is. A description that only says when to use the skill gives way to the
/// opening of its manifest.
std::string purposeOf(const bundle::Bundle& bundle);

} // namespace assayer::report
