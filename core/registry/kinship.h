#pragma once

#include "core/registry/index.h"

/// How the bundles of an index stand to each other. It is worked out from their records alone, without a scan.
namespace assayer::registry {

enum class FamilyKind {
    Cause,  ///< Each has a serious finding on one rare address.
    Copies, ///< Each is nearly the same text as the oldest.
};
constexpr auto namesOf(FamilyKind) {
    return std::to_array<std::string_view>({"cause", "copies"});
}

/// A bundle is in at most one family of each kind. Copies are together only where their cause is the same too, so a
/// campaign is never in one family with the honest skills that it copied.
struct Family {
    FamilyKind kind = FamilyKind::Copies;
    std::string key;               ///< Short, and the same after a refresh.
    std::string name;              ///< The address, or the title of the oldest.
    std::vector<BundleId> members; ///< At least two, the oldest first.
};

struct Kinship {
    std::vector<Family> families; ///< Causes first, and the largest first among each kind.
    std::map<BundleId, BundleId>
        imitations; ///< A bundle, and the older one of another publisher that its name imitates.
};

/// Nothing where a record has changed since it was worked out.
std::optional<Kinship> storedKinshipIn(const Index& index);
/// Works it out where that is needed, and stores it where the file can be written.
Kinship kinshipIn(const Index& index);

/// Of these bundles, the one whose serious findings include those of most others, so that deciding it decides most.
BundleId spokesmanOf(const Index& index, const std::vector<BundleId>& members);

} // namespace assayer::registry
