#pragma once

#include "core/rules/survey.h"

/// Which parts of a bundle's documents tell what the skill does.
namespace assayer::rules {

enum class DocumentRole : std::uint8_t {
    None,      ///< A changelog, a script, a document that nothing leads to.
    Reference, ///< The instructions lead the agent to it.
    Aside,     ///< It is on set-up, the heartbeat or an API.
    Front,     ///< A README, or a note on security or privacy.
    Manifest,
};

DocumentRole roleOf(const Survey& survey, const bundle::File& file);

/// The sections and lists of a document on limits, plans, related skills and the like.
class IdleSections {
public:
    IdleSections(const RuleSet& set, const syntax::Unit& document);

    bool hold(std::size_t offset) const;

private:
    std::vector<Span> blocks_;
};

/// Without emphasis, links' targets, the numbers and emoji before its first word and its full stop, and with ASCII's
/// punctuation.
std::string plainWords(std::string_view text);

} // namespace assayer::rules
