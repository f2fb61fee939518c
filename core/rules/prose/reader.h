#pragma once

#include "core/rules/hosts.h"
#include "core/rules/prose/reading.h"
#include "core/rules/set/rule_set.h"
#include "core/syntax/unit.h"

#include <functional>

namespace assayer::rules {

/// The skill whose prose is read.
struct Skill {
    std::string name;
    const HostJudge* hosts = nullptr;
    std::function<bool(const bundle::File& file)> isManifest;
};

/// Splits a unit's prose into sentences and frames. `shapes` is the prefilter of `set.shapes`.
Reading readProse(const syntax::Unit& unit, const RuleSet& set, Prefilter& shapes, const Skill& skill);

/// A span that begins or ends inside a code span, widened by that code span's backtick.
Span withBackticks(std::string_view text, Span span);

/// The first URL or mail address in a name or a code span. Empty where there is none.
std::string_view addressIn(std::string_view text);

/// The host of a URL or a mail address.
std::optional<flow::Host> hostInAddress(std::string_view address);
/// The name of that host. Empty where there is none.
std::string hostOfAddress(std::string_view address);

} // namespace assayer::rules
