#pragma once

#include "core/syntax/unit.h"

/// Which parts of a bundle's documents tell what the skill does.
namespace assayer::rules {

class Survey;

enum class DocumentRole : std::uint8_t {
    None,      ///< A changelog, a script, a document that nothing leads to.
    Reference, ///< The instructions lead the agent to it.
    Aside,     ///< It is on set-up, the heartbeat or an API.
    Front,     ///< A README, or a note on security or privacy.
    Manifest,
};

/// What one document is to the skill. `Survey::sectionsOf` gives it.
class DocumentSections {
public:
    DocumentSections(const Survey& survey, const syntax::Unit& document);

    DocumentRole role() const { return role_; }
    /// True in the sections and lists on limits, plans, related skills and the like, of a document that has a role.
    bool isIdle(std::size_t offset) const;

private:
    DocumentRole role_;
    std::vector<Span> idle_;
};

/// Without emphasis, links' targets, the numbers and emoji before its first word and its full stop, and with ASCII's
/// punctuation.
std::string plainWords(std::string_view text);

} // namespace assayer::rules
