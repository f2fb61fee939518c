#pragma once

#include "core/flow/hosts.h"
#include "core/rules/prose/reading.h"
#include "core/rules/set/rule_set.h"
#include "core/syntax/unit.h"

#include <functional>

namespace assayer::rules {

/// The skill whose prose is read.
struct Skill {
    std::string name;
    std::function<bool(std::string_view host)> isOwnHost;
    std::function<bool(const bundle::File& file)> isManifest;
};

/// Is told the features of each sentence that has some, with the sentence's index.
using FeatureListener = std::function<void(std::size_t, std::span<const Feature>)>;

/// Splits a unit's prose into sentences and frames. `shapes` is the prefilter of `set.shapes`.
Reading readProse(const syntax::Unit& unit, const RuleSet& set, Prefilter& shapes, const Skill& skill,
                  const FeatureListener& listen = {});

/// The first URL or mail address in a name or a code span. Empty where there is none.
std::string_view addressIn(std::string_view text);

/// The host of a URL or a mail address.
std::optional<flow::Host> hostInAddress(std::string_view address);
/// The name of that host. Empty where there is none.
std::string hostOfAddress(std::string_view address);

} // namespace assayer::rules
