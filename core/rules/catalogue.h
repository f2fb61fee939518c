#pragma once

#include "core/rules/rule.h"

#include <memory>
#include <string_view>

namespace assayer::rules {

struct RuleSet;

/// The rules by their ids. Loading the built-in ones takes about a millisecond, and copies share their data.
class Catalogue {
public:
    /// The built-in rules, then those in `paths`: rule files (.yaml), YARA rules (.yar), or folders of them. Throws
    /// `Error`, with file and line, when one is broken.
    explicit Catalogue(const std::vector<std::string>& paths = {});

    const std::vector<Rule>& rules() const;
    /// Null for an unknown id, as with another engine's finding or a rule that the user has since removed.
    const Rule* find(std::string_view id) const;

    /// With the matchers and lexicons, for the engine.
    const RuleSet& ruleSet() const { return *set_; }

private:
    std::shared_ptr<const RuleSet> set_;
};

} // namespace assayer::rules
