#pragma once

#include "core/audit/library.h"
#include "core/registry/index.h"

/// What people have decided, as an index holds it.
namespace assayer::registry {

/// Where an audit stands.
struct Standing {
    std::filesystem::path file;
    std::string sha256; ///< Of its newest version.
    std::string path;
    std::optional<Outcome> outcome; ///< Only once it is signed.
    std::optional<Severity> worst;  ///< Of the groups that nobody has dismissed.
    Headline headline;              ///< Of the worst of those.
    int groups = 0;
    int decided = 0;
    std::string reviewers;
    bool outdated = false;
    bool disputed = false;
    std::vector<std::string> indicators; ///< The addresses of its confirmed critical findings.
};

Standing standingOf(const audit::Audit& audit);

/// Brings in the library's audits of the indexed bundles. Only those that changed since the last time are opened.
void takeAudits(const Index& index, const audit::Library& library);

/// Those that somebody has worked on. The one that was changed last comes last.
std::vector<Standing> standingsIn(const Index& index);

/// Equal only for the same text that does the same, wherever it stands. A dismissal is good for no other finding.
std::string identityOf(const Finding& finding);

/// How a finding was decided in other bundles.
struct Precedent {
    Decision decision; ///< The latest with this state.
    std::string title; ///< Of the bundle in which that was made.
    int bundles = 0;
    bool sameCode = false; ///< Otherwise it is the same rule on the same owner's address.
};

/// One for each state that was decided. Those on the same code come first, and then the commonest.
std::vector<Precedent> precedentsFor(const Index& index, const audit::State& state, const Finding& finding,
                                     const std::filesystem::path& ownAudit);

} // namespace assayer::registry
