#pragma once

#include "core/flow/facts.h"
#include "core/model/scan_result.h"

namespace assayer::rules {

struct ClaimKind;
struct Matcher;

/// A stretch of a unit, or a whole file.
struct Place {
    const bundle::File* file = nullptr;
    const syntax::Unit* unit = nullptr; ///< Null for the whole file.
    Span span;                          ///< In the unit's text.

    Place() = default;
    explicit Place(const bundle::File& whole) : file(&whole) {}
    Place(const syntax::Unit& in, Span at) : file(in.file), unit(&in), span(at) {}
    explicit Place(const flow::Site& site) : Place(*site.unit, site.span) {}

    /// In the file's text.
    Span original() const { return unit ? unit->original(span) : Span(); }
    Location location() const { return unit ? unit->locate(span) : Location{.file = file->path()}; }
    std::string_view text() const;
};

/// What the surroundings of a match make of it.
enum class Context : std::uint8_t {
    Plain,
    Hidden,    ///< A person who reads the page does not see it.
    Quoted,    ///< It stands in quotation marks, with nothing to say why.
    Discussed, ///< Its document is about attacks, and this is not one of its steps.
    Test,      ///< It is in a test that the skill does not run.
    Inert,     ///< It is in a comment, or in a string that was not seen to be run.
    Warned,    ///< It is forbidden, or given as an example of an attack.
};

/// A finding before it has an id.
struct Match {
    std::string rule;
    Place place;
    Severity severity = Severity::Info;
    std::string message;
    std::string subject;
    std::string contextReason; ///< Why the severity is not the usual one of the rule.
    std::vector<Location> related;
    Context context = Context::Plain;
    const flow::Trace* trace = nullptr;
    const Matcher* awaiting = nullptr; ///< The prose matcher that found it, where another layer must agree.
};

/// One piece of evidence for a capability.
struct CapabilityEvidence {
    CapabilityKind kind = CapabilityKind::Host;
    std::string value;
    Place place;
    bool unsure = false;
};

/// Where the skill makes a claim that rules a capability out.
struct ClaimEvidence {
    const ClaimKind* kind = nullptr;
    Place place;
    std::optional<CapabilityKind> contradictedBy;
};

/// A request or a flow can be matched a hundred thousand times in a hostile file. Past this, the file is `partial`.
inline constexpr std::size_t mostMatchesInFile = 500;

/// All that the rules found in one bundle.
struct Evidence {
    std::vector<Match> matches;
    std::vector<CapabilityEvidence> capabilities;
    std::vector<CapabilityEvidence> discussed; ///< The same, from material about attacks.
    std::vector<ClaimEvidence> claims;
    std::vector<CapabilityEvidence> told; ///< For each act that is likely, the sentence that tells it best.
    std::vector<Dependency> dependencies;
    std::vector<Place> secrets;
    std::vector<Passage> readingList;
    std::deque<flow::Trace> proseFlows; ///< What the steps of documents pass on. Matches point at them.
    /// Why a file's analysis is incomplete.
    std::vector<std::pair<const bundle::File*, std::string>> gaps;
};

} // namespace assayer::rules
