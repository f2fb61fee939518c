#pragma once

#include "core/audit/database.h"
#include "core/bundle/discovery.h"
#include "core/registry/record.h"

namespace assayer::registry {

using BundleId = std::int64_t;

/// A bundle's row in an index. Its times are in milliseconds since 1970, and 0 stands for never.
struct Indexed {
    BundleId id = 0;
    bundle::Found found;  ///< With an absolute path.
    std::string realPath; ///< By which an audit knows it: `Found::auditPath` with links resolved.
    std::string stamp;    ///< Of its files as they were last scanned. Empty while it waits for its first scan.
    std::string engine;   ///< Of the rules that they were scanned with.
    std::string problem;  ///< Why it could not be scanned.

    // From its record.
    std::string sha256;
    std::string name;
    Origin origin;
    Outcome suggested = Outcome::Pass;
    std::optional<Severity> worst;
    int groups = 0;
    Headline headline; ///< Of its first concern.

    std::int64_t added = 0;
    std::int64_t changed = 0;
    std::int64_t gone = 0;

    std::string path() const { return found.auditPath().native(); }
    std::string title() const;
};

/// Tells an index by its first bytes, whatever its name.
bool isIndexFile(const std::filesystem::path& file);

/// One SQLite file about many bundles. It is a cache: all of it can be made again from the bundles and their audits.
/// An `Index` belongs to one thread, and several may share a file. Failures throw `Error`, and `audit::Damaged` where
/// only `openToRefresh` can help.
class Index {
public:
    /// Throws where the file is missing or is no index.
    static Index open(const std::filesystem::path& file);
    /// Makes the file where it is missing, and starts again where it is damaged or of another release's layout. It
    /// refuses a file that is something else.
    static Index openToRefresh(const std::filesystem::path& file);

    const audit::Database& database() const { return *database_; }
    /// `openToRefresh` found it damaged, and set the file aside as NAME.damaged.
    bool wasDamaged() const { return wasDamaged_; }

    /// Empty where it was never set.
    std::string setting(std::string_view key) const;
    void set(std::string_view key, std::string_view value) const;

    /// Sorted by path, with those that are gone.
    std::vector<Indexed> bundles() const;
    Indexed bundle(BundleId id) const;
    /// Sorted.
    std::vector<std::string> pathsOf(const std::vector<BundleId>& ids) const;
    std::optional<Record> record(BundleId id) const;
    void eachSketch(const std::function<void(BundleId, const Sketch&)>& take) const;

    /// The bundles with a term, in no order and without regard to case. A host stands for those below it too, and a
    /// URL for those that go on from it after a slash.
    std::vector<BundleId> holding(const Term& term) const;
    /// Calls `take` for each bundle of each value, a value's bundles in a row.
    void eachTerm(Facet facet, const std::function<void(const std::string& value, BundleId)>& take) const;

    // The caller holds a transaction for these.

    /// Adds the row, or replaces the one with its path, and leaves its record alone. Returns its id.
    BundleId put(const Indexed& row) const;
    /// Replaces the row's record, or takes it away with a null one, and fills in what the row repeats of it.
    void put(Indexed& row, const Record* record) const;
    void remove(BundleId id) const;

private:
    Index(const std::filesystem::path& file, audit::Database::Access access);

    void checkLayout() const;
    void checkContent() const;
    void removeRecord(BundleId id) const;

    std::unique_ptr<audit::Database> database_;
    bool wasDamaged_ = false;
};

/// Adds all bundles of `shard`. Of two rows with one path, the one that was scanned later stays.
void joinInto(const Index& index, const Index& shard);

/// What came after this time is news: the window's last visit or, without one, the refresh before the last. 0 while
/// there was neither.
std::int64_t lastVisitOf(const Index& index);

/// The index's settings.
namespace setting {
inline constexpr std::string_view root = "root";         ///< The folder that was searched, if it was one.
inline constexpr std::string_view visited = "visited";   ///< When the window last showed it.
inline constexpr std::string_view previous = "previous"; ///< When the refresh before the last one ended.
inline constexpr std::string_view refreshed = "refreshed";
inline constexpr std::string_view kinship = "kinship"; ///< Families and imitations. Any change of a record ends them.
inline constexpr std::string_view audits = "audits";   ///< The folder of the library whose decisions it holds.
} // namespace setting

} // namespace assayer::registry
