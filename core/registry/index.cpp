#include "core/registry/index.h"

#include "core/audit/words.h"
#include "core/model/ascii.h"
#include "core/model/strings.h"

#include <QtEndian>

#include <algorithm>

namespace assayer::registry {
namespace {

namespace fs = std::filesystem;
using audit::Database;
using audit::fill;
using audit::Statement;
using audit::Words;

constexpr int layoutVersion = 1;
constexpr int indexApplicationId = 0x41535958;
constexpr std::string_view indexTag = "ASYX";
constexpr int headerLength = 72;
constexpr std::string_view databaseMagic("SQLite format 3\0", 16);

constexpr const char* indexTables =
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT);"
    "CREATE TABLE bundles (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT UNIQUE, kind TEXT, members BLOB, real TEXT,"
    " stamp TEXT, engine TEXT, problem TEXT, sha256 TEXT, name TEXT, publisher TEXT, slug TEXT, version TEXT,"
    " published INTEGER, updated INTEGER, suggested TEXT, worst TEXT, groups INTEGER, finding TEXT, added INTEGER,"
    " changed INTEGER, gone INTEGER, address TEXT);"
    "CREATE TABLE records (bundle INTEGER PRIMARY KEY, zlib BLOB);"
    "CREATE TABLE sketches (bundle INTEGER PRIMARY KEY, hashes BLOB);"
    "CREATE TABLE terms (facet INTEGER, key TEXT COLLATE NOCASE, bundle INTEGER, PRIMARY KEY (facet, key, bundle))"
    " WITHOUT ROWID;"
    "CREATE TABLE audits (file TEXT PRIMARY KEY, stamp TEXT, sha256 TEXT, path TEXT, title TEXT, changed INTEGER,"
    " outcome TEXT, worst TEXT, finding TEXT, groups INTEGER, decided INTEGER, reviewers TEXT, outdated INTEGER,"
    " disputed INTEGER, indicators TEXT, address TEXT);"
    "CREATE TABLE decisions (file TEXT, key TEXT, state TEXT, reason TEXT, reviewer TEXT, PRIMARY KEY (file, key, "
    "state))"
    " WITHOUT ROWID;"
    "CREATE INDEX decisions_by_key ON decisions (key)";

/// A host is kept backwards, so that those below one domain stand together. The change is its own inverse.
std::string keyFor(Facet facet, std::string value) {
    if (facet == Facet::Host) {
        std::ranges::reverse(value);
    }
    return value;
}

Indexed indexedIn(const Statement& row) {
    Indexed indexed{.id = row.integer(0),
                    .found = {.path = row.text(1), .kind = fromName<PartKind>(row.bytes(2)).value_or(PartKind::Skill)},
                    .realPath = row.text(4),
                    .stamp = row.text(5),
                    .engine = row.text(6),
                    .problem = row.text(7),
                    .sha256 = row.text(8),
                    .name = row.text(9),
                    .origin = {row.text(10), row.text(11), row.text(12), row.integer(13), row.integer(14)},
                    .suggested = fromName<Outcome>(row.bytes(15)).value_or(Outcome::Review),
                    .worst = fromName<Severity>(row.bytes(16)),
                    .groups = static_cast<int>(row.integer(17)),
                    .headline = {row.text(18), row.text(22)},
                    .added = row.integer(19),
                    .changed = row.integer(20),
                    .gone = row.integer(21)};
    if (indexed.found.kind == PartKind::Configuration) {
        indexed.found.path = indexed.found.path.parent_path();
        for (const std::string_view member : split(row.bytes(3), '\0')) {
            indexed.found.members.emplace_back(member);
        }
    }
    return indexed;
}

/// Empty where the checksum fails.
QByteArray unpackedRecord(std::string_view packed) {
    constexpr std::uint32_t largest = 64U << 20U;
    return packed.size() > sizeof(largest) && qFromBigEndian<std::uint32_t>(packed.data()) <= largest
               ? qUncompress(reinterpret_cast<const uchar*>(packed.data()), std::ssize(packed))
               : QByteArray();
}

/// Damage can take the header too. Then only the file's name or its size says that it was an index.
bool mayHaveBeenIndex(const fs::path& file) {
    constexpr std::uintmax_t pageSize = 4096;
    std::error_code ignored;
    const std::string header = audit::headerOf(file, headerLength);
    if (header.starts_with(databaseMagic)) {
        return header.ends_with(indexTag);
    }
    return fs::file_size(file, ignored) % pageSize == 0 ||
           ascii::isOneOf(lowerCase(file.extension().native()), {"", ".index", ".idx", ".db", ".sqlite", ".sqlite3"});
}

} // namespace

std::string Indexed::title() const {
    return origin.slug.empty() ? found.path.filename().native() : origin.title();
}

bool isIndexFile(const fs::path& file) {
    std::error_code ignored;
    const std::string header = fs::is_regular_file(file, ignored) ? audit::headerOf(file, headerLength) : "";
    return header.starts_with(databaseMagic) && header.ends_with(indexTag);
}

Index::Index(const fs::path& file, Database::Access access) : database_(std::make_unique<Database>(file, access)) {
    database_->execute("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -32000");
}

Index Index::open(const fs::path& file) {
    if (std::error_code ignored; !fs::exists(file, ignored)) {
        throw Error(fill(Words::tr("%1 does not exist. `assayer-cli index` makes an index."), file.string()));
    }
    if (!isIndexFile(file)) {
        throw Error(fill(Words::tr("%1 is no index, or a damaged one. `assayer-cli index` makes or rebuilds one."),
                         file.string()));
    }
    // Only a connection that may write can roll back what a killed process left.
    Index index(file, Database::Access::Write);
    index.checkLayout();
    return index;
}

Index Index::openToRefresh(const fs::path& file) {
    std::error_code failure;
    bool damaged = false;
    if (fs::exists(file, failure) && fs::file_size(file, failure) != 0) {
        if (!fs::is_regular_file(file, failure) || !mayHaveBeenIndex(file)) {
            throw Error(fill(Words::tr("%1 is no index, and was left as it is. Choose another file."), file.string()));
        }
        try {
            Index index(file, Database::Access::Write);
            if (index.database_->integer("SELECT count(*) FROM sqlite_schema") > 0) {
                index.checkLayout();
                index.checkContent();
                return index;
            }
        } catch (const audit::Damaged&) {
            damaged = true;
            fs::rename(file, file.native() + ".damaged", failure);
            if (failure) {
                throw;
            }
            fs::remove(file.native() + "-journal", failure);
        }
    }
    Index index(file, Database::Access::Create);
    index.wasDamaged_ = damaged;
    audit::Transaction writing(*index.database_, audit::Transaction::Kind::Write);
    if (index.database_->integer("SELECT count(*) FROM sqlite_schema") == 0) {
        index.database_->execute("PRAGMA application_id = " + std::to_string(indexApplicationId) +
                                 "; PRAGMA user_version = " + std::to_string(layoutVersion) + "; " + indexTables);
    }
    writing.commit();
    return index;
}

void Index::checkLayout() const {
    if (database_->integer("PRAGMA user_version") != layoutVersion) {
        throw audit::Damaged(database_->file(), fill(Words::tr("another release of Assayer made it")));
    }
}

void Index::checkContent() const {
    const auto require = [this](bool sound) {
        if (!sound) {
            throw audit::Damaged(database_->file(), fill(Words::tr("a part of it cannot be read")));
        }
    };
    const audit::Transaction reading(*database_, audit::Transaction::Kind::Read);
    Statement verdict = database_->query("PRAGMA quick_check(1)");
    require(verdict.next() && verdict.bytes(0) == "ok");
    database_->run("SELECT 1 FROM settings, bundles, terms, audits, decisions LIMIT 0");
    for (Statement row = database_->query("SELECT zlib FROM records"); row.next();) {
        require(!unpackedRecord(row.bytes(0)).isEmpty());
    }
    eachSketch([](BundleId, const Sketch&) {});
}

std::string Index::setting(std::string_view key) const {
    Statement row = database_->query("SELECT value FROM settings WHERE key = ?", key);
    return row.next() ? row.text(0) : std::string();
}

void Index::set(std::string_view key, std::string_view value) const {
    database_->run("REPLACE INTO settings VALUES (?, ?)", key, value);
}

std::vector<Indexed> Index::bundles() const {
    std::vector<Indexed> rows;
    for (Statement row = database_->query("SELECT * FROM bundles ORDER BY path"); row.next();) {
        rows.push_back(indexedIn(row));
    }
    return rows;
}

Indexed Index::bundle(BundleId id) const {
    Statement row = database_->query("SELECT * FROM bundles WHERE id = ?", id);
    if (!row.next()) {
        throw audit::Damaged(database_->file(), fill(Words::tr("a part of it cannot be read")));
    }
    return indexedIn(row);
}

std::vector<std::string> Index::pathsOf(const std::vector<BundleId>& ids) const {
    std::string list;
    for (const BundleId id : ids) {
        list += (list.empty() ? "" : ",") + std::to_string(id);
    }
    std::vector<std::string> paths;
    for (Statement row = database_->query("SELECT path FROM bundles WHERE id IN (" + list + ")"); row.next();) {
        paths.push_back(row.text(0));
    }
    std::ranges::sort(paths);
    return paths;
}

std::optional<Record> Index::record(BundleId id) const {
    Statement row = database_->query("SELECT zlib FROM records WHERE bundle = ?", id);
    if (!row.next()) {
        return std::nullopt;
    }
    try {
        return decodeRecord(unpackedRecord(row.bytes(0)).toStdString());
    } catch (const std::exception&) {
        throw audit::Damaged(database_->file(), fill(Words::tr("a part of it cannot be read")));
    }
}

void Index::eachSketch(const std::function<void(BundleId, const Sketch&)>& take) const {
    Sketch sketch;
    for (Statement row = database_->query("SELECT bundle, hashes FROM sketches"); row.next();) {
        if (!readSketch(row.bytes(1), sketch)) {
            throw audit::Damaged(database_->file(), fill(Words::tr("a part of it cannot be read")));
        }
        take(row.integer(0), sketch);
    }
}

std::vector<BundleId> Index::holding(const Term& term) const {
    const std::string key = keyFor(term.facet, term.value);
    const auto facet = static_cast<std::int64_t>(term.facet);
    std::vector<BundleId> ids;
    const auto take = [&ids](Statement row) {
        while (row.next()) {
            ids.push_back(row.integer(0));
        }
    };
    take(database_->query("SELECT bundle FROM terms WHERE facet = ? AND key = ?", facet, key));
    if (term.facet == Facet::Host || term.facet == Facet::Url) {
        const char separator = term.facet == Facet::Host ? '.' : '/';
        take(database_->query("SELECT bundle FROM terms WHERE facet = ? AND key > ? AND key < ?", facet,
                              key + separator, key + static_cast<char>(separator + 1)));
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

void Index::eachTerm(Facet facet, const std::function<void(const std::string&, BundleId)>& take) const {
    Statement row = database_->query("SELECT key, bundle FROM terms WHERE facet = ? ORDER BY key",
                                     static_cast<std::int64_t>(facet));
    while (row.next()) {
        take(keyFor(facet, row.text(0)), row.integer(1));
    }
}

BundleId Index::put(const Indexed& row) const {
    const Origin& origin = row.origin;
    database_->run("REPLACE INTO bundles VALUES ((SELECT id FROM bundles WHERE path = ?1), ?1, ?, ?, ?, ?, ?, ?, ?, ?, "
                   "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   row.path(), nameOf(row.found.kind), audit::Bytes{join(row.found.members, {"\0", 1})}, row.realPath,
                   row.stamp, row.engine, row.problem, row.sha256, row.name, origin.publisher, origin.slug,
                   origin.version, origin.published, origin.updated, nameOf(row.suggested),
                   row.worst ? nameOf(*row.worst) : std::string_view(), std::int64_t{row.groups}, row.headline.title,
                   row.added, row.changed, row.gone, row.headline.address);
    return database_->integer("SELECT last_insert_rowid()");
}

void Index::put(Indexed& row, const Record* record) const {
    if (record != nullptr) {
        row.sha256 = record->sha256;
        row.name = record->name;
        row.origin = record->origin;
        row.suggested = record->suggested;
        row.groups = record->groups;
        row.worst = record->concerns.empty() ? std::nullopt : std::optional(record->concerns.front().severity);
        row.headline = record->concerns.empty() ? Headline() : record->concerns.front().headline();
    }
    row.id = put(row);
    removeRecord(row.id);
    if (record == nullptr) {
        return;
    }
    const QByteArray packed = qCompress(QByteArray::fromStdString(encode(*record)), 1);
    database_->run("INSERT INTO records VALUES (?, ?)", row.id,
                   audit::Bytes{{packed.constData(), static_cast<std::size_t>(packed.size())}});
    database_->run("INSERT INTO sketches VALUES (?, ?)", row.id, audit::Bytes{bytesOf(record->sketch)});
    for (const auto& [facet, value] : record->terms) {
        database_->run("INSERT OR IGNORE INTO terms VALUES (?, ?, ?)", static_cast<std::int64_t>(facet),
                       keyFor(facet, value), row.id);
    }
}

void Index::removeRecord(BundleId id) const {
    database_->run("DELETE FROM settings WHERE key = ?", setting::kinship);
    if (const auto old = record(id)) {
        for (const auto& [facet, value] : old->terms) {
            database_->run("DELETE FROM terms WHERE facet = ? AND key = ? AND bundle = ?",
                           static_cast<std::int64_t>(facet), keyFor(facet, value), id);
        }
        database_->run("DELETE FROM records WHERE bundle = ?", id);
        database_->run("DELETE FROM sketches WHERE bundle = ?", id);
    }
}

void Index::remove(BundleId id) const {
    removeRecord(id);
    database_->run("DELETE FROM bundles WHERE id = ?", id);
}

std::int64_t lastVisitOf(const Index& index) {
    const std::string visited = index.setting(setting::visited);
    return QByteArray::fromStdString(visited.empty() ? index.setting(setting::previous) : visited).toLongLong();
}

void joinInto(const Index& index, const Index& shard) {
    const audit::Transaction reading(shard.database(), audit::Transaction::Kind::Read);
    audit::Transaction writing(index.database(), audit::Transaction::Kind::Write);
    const auto latestOf = [](const Indexed& row) { return row.stamp.empty() ? 0 : std::max(row.added, row.changed); };
    std::map<std::string, std::int64_t> held;
    for (const Indexed& row : index.bundles()) {
        held[row.path()] = row.gone > 0 ? -1 : latestOf(row);
    }
    for (Indexed& row : shard.bundles()) {
        if (const auto twin = held.find(row.path());
            row.gone == 0 && (twin == held.end() || twin->second < latestOf(row))) {
            const auto record = shard.record(row.id);
            index.put(row, record ? &*record : nullptr);
        }
    }
    // Its bundles are no longer those of one folder.
    index.set(setting::root, "");
    writing.commit();
}

} // namespace assayer::registry
