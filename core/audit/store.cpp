#include "core/audit/store.h"

#include "core/audit/encoding.h"
#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/bundle/limits.h"
#include "core/model/strings.h"
#include "core/model/version.h"

#include <unistd.h>
#include <zstd.h>

#include <algorithm>

namespace assayer::audit {
namespace {

constexpr std::string_view sqliteMagic("SQLite format 3\0", 16);
constexpr std::string_view applicationTag = "ASAY";
constexpr std::size_t applicationTagOffset = 68;
constexpr int applicationId = 0x41534159;

constexpr int compressionLevel = 6;
constexpr std::uint64_t largestBlob = bundle::limits::bundleBytes;
/// With room for what stands in for links and unreadable files.
constexpr std::uint64_t largestVersion = largestBlob + (32ULL << 20);
/// Each file, in the bundle or in an archive, may be a document whose text is an entry too.
constexpr std::size_t mostEntries = (2 * bundle::limits::bundleEntries) + bundle::limits::innerEntries;
constexpr std::uint64_t mostUnpacked = 4 * largestBlob;
constexpr std::int64_t latestClock = 1LL << 62;
constexpr std::int64_t latestTime = 253'402'300'799'999; // The end of the year 9999.

/// A file must hold exactly these, so their text is part of the format. They are in the order of their names.
constexpr auto tables = std::to_array<std::string_view>({
    "CREATE TABLE blobs (hash TEXT PRIMARY KEY, zstd BLOB NOT NULL)",
    "CREATE TABLE entries (version TEXT NOT NULL, position INTEGER NOT NULL, path BLOB NOT NULL, kind TEXT NOT NULL, "
    "blob TEXT NOT NULL, PRIMARY KEY (version, position)) WITHOUT ROWID",
    "CREATE TABLE events (row INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, step TEXT NOT NULL, "
    "clock INTEGER NOT NULL, time INTEGER NOT NULL, reviewer TEXT NOT NULL, version TEXT NOT NULL, type TEXT NOT NULL, "
    "data TEXT NOT NULL, digest TEXT NOT NULL)",
    "CREATE TABLE runs (blob TEXT NOT NULL, version TEXT NOT NULL, engine TEXT NOT NULL, PRIMARY KEY (blob, version))",
    "CREATE TABLE versions (hash TEXT PRIMARY KEY, name TEXT NOT NULL, label TEXT NOT NULL)",
});

constexpr std::string_view insertEvent =
    "INSERT OR IGNORE INTO events (id, step, clock, time, reviewer, version, type, data, digest) "
    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
constexpr std::string_view selectEvents =
    "SELECT id, step, clock, time, reviewer, version, type, data, digest FROM events WHERE row > ? ORDER BY row";

std::string digestOf(const Event& event, std::string_view type, std::string_view data) {
    const std::array<std::string, 8> parts{event.id,
                                           event.step,
                                           std::to_string(event.clock),
                                           std::to_string(event.stamp.time.time_since_epoch().count()),
                                           event.stamp.reviewer,
                                           event.version,
                                           std::string(type),
                                           std::string(data)};
    return sha256(join(parts, "\n")).substr(0, 16);
}

Error tooNew(const std::filesystem::path& file) {
    return Error(
        fill(Words::tr("%1 was written by a newer release of Assayer. It was left as it is; upgrade to open it."),
             file.string()));
}

/// Runs a decoder, and reports its failure as damage to the file.
auto decoded(const std::filesystem::path& file, auto decode) {
    try {
        return decode();
    } catch (const std::exception& error) {
        throw Damaged(file, oneLine(error.what(), 200));
    }
}

} // namespace

bool isAuditFile(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) {
        return false;
    }
    const std::string header = headerOf(file, applicationTagOffset + applicationTag.size());
    return header.starts_with(sqliteMagic) && header.ends_with(applicationTag);
}

Store::Store(Database database) : database_(std::move(database)) {
    // With a rollback journal an audit at rest is one whole file, which can be copied and sent.
    database_.execute("PRAGMA synchronous = EXTRA");
}

Store Store::create(const std::filesystem::path& file) {
    Store store(Database(file, Database::Access::Create));
    store.database_.execute("BEGIN; PRAGMA application_id = " + std::to_string(applicationId) +
                            "; PRAGMA user_version = " + std::to_string(schemaVersion) + "; " + join(tables, "; ") +
                            "; COMMIT");
    return store;
}

Store Store::open(const std::filesystem::path& file) {
    std::error_code failure;
    const auto status = std::filesystem::status(file, failure);
    if (!std::filesystem::exists(status)) {
        throw Error(fill(Words::tr("%1 cannot be opened: %2."), file.string(), failure.message()));
    }
    if (std::filesystem::is_regular_file(status) && ::access(file.c_str(), R_OK) != 0) {
        throw Error(fill(Words::tr("%1 cannot be opened: you may not read it."), file.string()));
    }
    if (!isAuditFile(file)) {
        throw Error(
            fill(Words::tr("%1 is not an audit file, or its start is damaged. Name a .assay file."), file.string()));
    }
    using std::filesystem::perms;
    const bool writable =
        (status.permissions() & (perms::owner_write | perms::group_write | perms::others_write)) != perms::none;
    Store store(Database(file, writable ? Database::Access::Write : Database::Access::Read));
    store.checkSchema();
    return store;
}

void Store::checkSchema() const {
    const Transaction reading(database_, Transaction::Kind::Read);
    if (database_.integer("PRAGMA user_version") > schemaVersion) {
        throw tooNew(database_.file());
    }
    std::vector<std::string> found;
    for (Statement row = database_.query("SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name");
         row.next();) {
        found.push_back(row.text(0));
    }
    if (!std::ranges::equal(found, tables)) {
        throw Damaged(database_.file(), fill(Words::tr("its tables are not those of an audit")));
    }
    if (Statement check = database_.query("PRAGMA integrity_check(1)"); check.next() && check.bytes(0) != "ok") {
        throw Damaged(database_.file(), oneLine(check.bytes(0), 200));
    }
}

std::string Store::putBlob(std::string_view bytes) {
    if (bytes.size() > largestBlob) {
        throw Error(fill(Words::tr("An audit cannot hold a file of more than %1 MiB."), largestBlob >> 20));
    }
    std::string hash = sha256(bytes);
    if (!database_.query("SELECT 1 FROM blobs WHERE hash = ?", hash).next()) {
        std::string packed(ZSTD_compressBound(bytes.size()), '\0');
        const std::size_t size =
            ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), compressionLevel);
        if (ZSTD_isError(size) != 0) {
            throw Error(fill(Words::tr("A file could not be compressed: %1."), ZSTD_getErrorName(size)));
        }
        database_.run("INSERT INTO blobs VALUES (?, ?)", hash, Bytes{std::string_view(packed).substr(0, size)});
    }
    return hash;
}

void Store::admit(std::uint64_t size) {
    if (unpacked_ + size > mostUnpacked) {
        throw Error(fill(Words::tr("%1 would unpack to more than %2 MiB. It was left as it is; start a new audit."),
                         database_.file().string(), mostUnpacked >> 20));
    }
    unpacked_ += size;
}

std::string Store::blob(const std::string& hash) {
    Statement row = database_.query("SELECT zstd FROM blobs WHERE hash = ?", hash);
    if (!row.next()) {
        throw Damaged(database_.file(), fill(Words::tr("a stored file is missing")));
    }
    const std::string_view packed = row.bytes(0);
    // The library's two error values are larger than any size allowed.
    const std::uint64_t size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > largestBlob) {
        throw Damaged(database_.file(), fill(Words::tr("a stored file is unreadable or too large")));
    }
    admit(size);
    std::string bytes(size, '\0');
    if (ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) != size || sha256(bytes) != hash) {
        throw Damaged(database_.file(), fill(Words::tr("a stored file does not match its hash")));
    }
    blobsRead_.insert(hash);
    return bytes;
}

void Store::putVersion(const bundle::Bundle& bundle) {
    const BundleInfo& info = bundle.info();
    const bool known = database_.query("SELECT 1 FROM versions WHERE hash = ?", info.sha256).next();
    if (known) {
        // A version that release 1 stored has no text for its documents, and gets it at its next scan.
        if (std::ranges::none_of(bundle.files(), &bundle::File::extracted) ||
            database_
                .query("SELECT 1 FROM entries WHERE version = ? AND kind = ?", info.sha256,
                       nameOf(bundle::EntryKind::DocumentText))
                .next()) {
            return;
        }
        bundles_.erase(info.sha256);
    } else {
        database_.run("INSERT INTO versions VALUES (?, ?, ?)", info.sha256, info.name, info.version);
    }
    std::int64_t position = 0;
    for (const bundle::Entry& entry : bundle.entries()) {
        database_.run("INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?)", info.sha256, position++,
                      Bytes{entry.path}, nameOf(entry.kind), putBlob(entry.content));
    }
}

std::string Store::putScan(const ScanResult& scan) {
    std::string id = putBlob(encode(scan));
    database_.run("INSERT OR IGNORE INTO runs VALUES (?, ?, ?)", id, scan.bundle.sha256, ownEngine);
    return id;
}

std::string Store::putRun(const std::string& version, const Run& run) {
    std::string id = putBlob(encode(run));
    database_.run("INSERT OR IGNORE INTO runs VALUES (?, ?, ?)", id, version, run.engine);
    return id;
}

std::string Store::putCheckpoint(const Checkpoint& checkpoint) {
    return putBlob(encode(checkpoint));
}

std::optional<Checkpoint> Store::checkpoint(const std::string& id) {
    if (!database_.query("SELECT 1 FROM blobs WHERE hash = ?", id).next()) {
        return std::nullopt;
    }
    const std::string text = blob(id);
    return decoded(database_.file(), [&] { return decodeCheckpoint(text); });
}

void Store::putEvent(const Event& event) {
    putRow(event, typeOf(event.action), encode(event.action));
}

void Store::putEvent(const Event& event, const SharedDecision& decision) {
    putRow(event, SharedDecision::type, encode(decision));
}

void Store::putRow(const Event& event, std::string_view type, const std::string& data) {
    database_.run(insertEvent, event.id, event.step, event.clock, event.stamp.time.time_since_epoch().count(),
                  event.stamp.reviewer, event.version, type, data, digestOf(event, type, data));
}

void Store::putAllOf(const Store& other) {
    const Database& from = other.database_;
    for (const std::string& hash : other.blobsRead_) {
        if (Statement row = from.query("SELECT zstd FROM blobs WHERE hash = ?", hash); row.next()) {
            database_.run("INSERT OR IGNORE INTO blobs VALUES (?, ?)", hash, Bytes{row.bytes(0)});
        }
    }
    for (Statement version = from.query("SELECT hash, name, label FROM versions"); version.next();) {
        const std::string hash = version.text(0);
        if (!other.bundles_.contains(hash) || database_.query("SELECT 1 FROM versions WHERE hash = ?", hash).next()) {
            continue;
        }
        database_.run("INSERT INTO versions VALUES (?, ?, ?)", hash, version.bytes(1), version.bytes(2));
        for (Statement row = from.query("SELECT position, path, kind, blob FROM entries WHERE version = ?", hash);
             row.next();) {
            database_.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", hash, row.integer(0), Bytes{row.bytes(1)},
                          row.bytes(2), row.bytes(3));
        }
    }
    for (Statement row = from.query("SELECT blob, version, engine FROM runs"); row.next();) {
        if (other.blobsRead_.contains(row.bytes(0))) {
            database_.run("INSERT OR IGNORE INTO runs VALUES (?, ?, ?)", row.bytes(0), row.bytes(1), row.bytes(2));
        }
    }
    for (Statement row = from.query(selectEvents, std::int64_t{0}); row.next();) {
        if (database_.query("SELECT 1 FROM events WHERE id = ? AND digest != ?", row.bytes(0), row.bytes(8)).next()) {
            throw Damaged(from.file(),
                          fill(Words::tr("its history differs from this audit's in a step that both hold")));
        }
        database_.run(insertEvent, row.bytes(0), row.bytes(1), row.integer(2), row.integer(3), row.bytes(4),
                      row.bytes(5), row.bytes(6), row.bytes(7), row.bytes(8));
    }
}

std::int64_t Store::lastRow() const {
    return database_.integer("SELECT max(row) FROM events");
}

void Store::addMembers(Log& log, Event event, std::string_view data) {
    SharedDecision decision = decoded(database_.file(), [&] { return decodeSharedDecision(data); });
    const std::string stem = std::exchange(event.id, {}) + '/';
    admit(decision.members.size() * (stem.size() + event.step.size() + event.stamp.reviewer.size() +
                                     event.version.size() + decision.reason.size()));
    for (std::size_t number = 0; auto& [finding, supersedes] : decision.members) {
        const auto member = std::make_shared<Event>(event);
        member->id = stem + std::to_string(number++);
        member->action = events::Decided{std::move(finding), decision.state, decision.reason, decision.settles,
                                         std::move(supersedes)};
        log.push_back(member);
        ++event.clock;
    }
}

Log Store::eventsAfter(std::int64_t row) {
    Log log;
    for (Statement found = database_.query(selectEvents, row); found.next();) {
        const std::int64_t time = found.integer(3);
        Event event{.id = found.text(0),
                    .step = found.text(1),
                    .clock = found.integer(2),
                    .stamp = {found.text(4), Time(std::chrono::milliseconds(time))},
                    .version = found.text(5)};
        if (digestOf(event, found.bytes(6), found.bytes(7)) != found.bytes(8) || event.clock > latestClock ||
            time < 0 || time > latestTime) {
            throw Damaged(database_.file(), fill(Words::tr("a step of its history does not match its digest")));
        }
        if (found.bytes(6) == SharedDecision::type) {
            addMembers(log, std::move(event), found.bytes(7));
            continue;
        }
        auto action = decoded(database_.file(), [&] { return decodeAction(found.bytes(6), found.bytes(7)); });
        if (!action) {
            throw tooNew(database_.file());
        }
        event.action = std::move(*action);
        log.push_back(std::make_shared<const Event>(std::move(event)));
    }
    return log;
}

std::shared_ptr<const bundle::Bundle> Store::bundle(const std::string& version, const std::string& path) {
    auto& known = bundles_[version];
    if (known) {
        return known;
    }
    std::vector<bundle::Entry> entries;
    const std::uint64_t before = unpacked_;
    for (Statement row =
             database_.query("SELECT path, kind, blob FROM entries WHERE version = ? ORDER BY position", version);
         row.next();) {
        entries.push_back({row.text(0),
                           fromName<bundle::EntryKind>(row.bytes(1)).value_or(bundle::EntryKind::Unreadable),
                           blob(row.text(2))});
        if (unpacked_ - before > largestVersion || entries.size() > mostEntries) {
            throw Damaged(database_.file(), fill(Words::tr("a stored file is unreadable or too large")));
        }
    }
    auto made = decoded(database_.file(), [&] { return bundle::Bundle::fromEntries(std::move(entries), path); });
    if (made.info().sha256 != version) {
        throw Damaged(database_.file(), fill(Words::tr("a version's files do not match its content hash")));
    }
    return known = std::make_shared<const bundle::Bundle>(std::move(made));
}

std::shared_ptr<const ScanResult> Store::scan(const std::string& id) {
    auto& known = scans_[id];
    if (!known) {
        const std::string text = blob(id);
        known = std::make_shared<const ScanResult>(decoded(database_.file(), [&] { return decodeScan(text); }));
    }
    return known;
}

std::shared_ptr<const Run> Store::run(const std::string& id) {
    auto& known = runs_[id];
    if (!known) {
        const std::string text = blob(id);
        known = std::make_shared<const Run>(decoded(database_.file(), [&] { return decodeRun(text); }));
    }
    return known;
}

} // namespace assayer::audit
