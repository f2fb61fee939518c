#pragma once

#include "core/registry/listing.h"

/// Questions to an index.
namespace assayer::registry {

/// All of it must hold.
struct Query {
    std::vector<Term> terms;
    std::vector<std::string>
        words; ///< Each is part of a name, path, version, publisher, reviewer or finding, or a host.

    /// `host:example.com state:to-review weather`. Quotes hold a value with blanks together.
    static Query parse(std::string_view text);
};

/// What `Query::parse` reads as this term.
std::string textOf(const Term& term);

/// The term in the form that an index holds: a host or a URL may be given with its scheme, port and capitals.
Term normalised(Term term);

/// Positions in `Listing::entries`, ascending. What is gone answers only to `state:gone`.
std::vector<std::size_t> select(const Index& index, const Listing& listing, const Query& query);

/// The same without a listing, for terms that the index stores: sorted paths.
std::vector<std::string> pathsHolding(const Index& index, const std::vector<Term>& terms);

/// The bundles that have one term.
struct Cluster {
    Term term;
    std::string label;
    std::vector<std::size_t> members; ///< Positions in `Listing::entries`.
    std::optional<Severity> worst;
    std::size_t open = 0; ///< To review or to sign.
    std::optional<Severity> worstOpen;
    std::array<std::size_t, 3> outcomes{}; ///< How many were signed with each `Outcome`.
};

Cluster clusterOf(const Listing& listing, Term term, std::vector<std::size_t> members);
/// The selected bundles by each value of the facet that they have, the largest cluster first.
std::vector<Cluster> gather(const Index& index, const Listing& listing, const std::vector<std::size_t>& selected,
                            Facet facet);

/// "12 signed Malicious, 3 not signed"
std::string outcomesOf(const Cluster& cluster);

} // namespace assayer::registry
