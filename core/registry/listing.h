#pragma once

#include "core/registry/host_marks.h"
#include "core/registry/kinship.h"
#include "core/registry/standing.h"

#include <unordered_map>

namespace assayer::registry {

/// What a bundle waits for.
enum class Stage { NotScanned, Unreadable, ToReview, ToSign, Signed, Gone };
constexpr auto namesOf(Stage) {
    return std::to_array<std::string_view>({"not-scanned", "unreadable", "to-review", "to-sign", "signed", "gone"});
}

/// A bundle with all that is known of it from outside its own files.
struct Entry : Indexed {
    std::shared_ptr<const Standing> audit;   ///< Of this very content.
    std::shared_ptr<const Standing> earlier; ///< Without one: of what stood at its path before.
    bool isNew = false;                      ///< Since the last visit.
    bool isChanged = false;
    std::optional<std::size_t> family; ///< In `Listing::families`. One by cause comes before one of copies.
    std::string imitated;              ///< The title of the older bundle that its name imitates.
    std::string badHost;               ///< One that it names and that is marked as known bad.

    Stage stage() const;
    /// What it was signed, even where the signature is outdated.
    std::optional<Outcome> outcome() const { return audit ? audit->outcome : std::nullopt; }
    /// The worst severity that still stands.
    std::optional<Severity> severity() const { return audit ? audit->worst : worst; }
    /// Why it needs a look, most pressing first, in the current language. It holds the bundle's text.
    std::vector<std::string> reasons() const;
    /// The greater, the sooner it needs a person.
    int urgency() const;
    /// The values of `Facet::State` that hold for it.
    std::vector<std::string_view> states() const;
};

/// An index at one moment.
struct Listing {
    std::string root;
    std::vector<Entry> entries; ///< Sorted by path. Those that are gone stay until a visit has seen that.
    std::vector<Family> families;
    HostMarks marks;
    std::unordered_map<BundleId, std::size_t> positions;

    const Entry* find(BundleId id) const;
    /// From the root, if it has one.
    std::string placeOf(const Entry& entry) const;
};

/// News is what came after `since`, and there is none for 0. Families are there only if they are stored.
Listing listingOf(const Index& index, HostMarks marks, std::int64_t since);

/// All values of `Facet::State`.
std::vector<std::string> stateNames();
/// For a value of `Facet::State`.
std::string labelOfState(std::string_view state);
/// "Copies of publisher/name", or the address.
std::string labelOf(const Family& family);

} // namespace assayer::registry
