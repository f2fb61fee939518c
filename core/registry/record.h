#pragma once

#include "core/registry/sketch.h"

namespace assayer::registry {

/// What bundles can be searched and grouped by. An index stores the terms of all but the last two.
enum class Facet { Host, Url, Package, Secret, Rule, Publisher, Family, State };
constexpr auto namesOf(Facet) {
    return std::to_array<std::string_view>(
        {"host", "url", "package", "secret", "rule", "publisher", "family", "state"});
}

struct Term {
    Facet facet = Facet::Host;
    std::string value;

    auto operator<=>(const Term&) const = default;
};

/// Who published a bundle, and when. A copy keeps its original's `author`, so a registry's word comes first.
struct Origin {
    std::string publisher;
    std::string slug; ///< The registry's name for it, else its own.
    std::string version;
    std::int64_t published = 0; ///< Of its first version, in milliseconds since 1970. 0 where unknown.
    std::int64_t updated = 0;

    /// "publisher/slug"
    std::string title() const { return publisher.empty() ? slug : publisher + '/' + slug; }
    /// False where either date is unknown.
    bool isOlderThan(const Origin& other) const { return published > 0 && published < other.published; }
};

Origin originOf(const bundle::Bundle& bundle);

/// A finding in a few words.
struct Headline {
    std::string title;
    std::string address;

    /// "Remote installer: get.example/i.sh", in the current language.
    std::string text() const;
};

/// The findings of one group or, where they are serious, of one cause in a group.
struct Concern {
    std::string rule;
    Severity severity = Severity::Info;
    std::string title;
    std::string message;
    std::string address;
    std::string fingerprint;
    Location location;
    int count = 1;

    bool isSerious() const { return severity >= Severity::High; }
    /// Equal for the same rule on the same owner's address, or else on the same text.
    std::string cause() const;
    Headline headline() const { return {title, address}; }
};

/// The finding may be any engine's. Its strings are taken as they are: `address` may need masking.
Concern concernOf(const Finding& finding, const Flow* flow, const bundle::Bundle& bundle);

/// All that an index keeps of a bundle's content. Its secrets are masked.
struct Record {
    std::string sha256;
    std::string name;
    std::string description;
    Origin origin;
    Outcome suggested = Outcome::Pass;
    int groups = 0;
    std::vector<Concern> concerns; ///< In rank order.
    std::vector<Term> terms;       ///< Sorted. Each value is in lower case, but for a URL's path and a secret.
    Sketch sketch;
};

Record recordOf(const bundle::Bundle& bundle, const ScanResult& scan);

std::string encode(const Record& record);
/// Throws a `std::exception` for anything that `encode` could not have written.
Record decodeRecord(std::string_view json);

/// The encoded record, as a worker's `scan::Abstract`.
std::string abstractOf(const bundle::Bundle& bundle, const ScanResult& scan);

} // namespace assayer::registry
