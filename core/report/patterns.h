#pragma once

#include "core/model/finding.h"
#include "core/rules/rule.h"

namespace assayer::report {

/// The categories under which other scanners publish their findings.
enum class Taxonomy { SkillSpector, Aig };

struct Pattern {
    std::string name;
    std::string caption;
    std::vector<std::string_view> rules; ///< Ids without punctuation. One without a number stands for its family.
};

/// The checklist is fixed: it names what was looked for, whether or not it was found.
std::vector<Pattern> patternsOf(Taxonomy taxonomy);

/// Where a finding belongs in such a list: by the mappings of its rule if it has one of Assayer's, else by its rule's
/// id or its category.
std::optional<std::size_t> placeIn(const std::vector<Pattern>& patterns, const Finding& finding,
                                   const rules::Rule* rule);

} // namespace assayer::report
