#include "core/audit/library.h"

#include "core/audit/database.h"
#include "core/audit/words.h"
#include "core/model/strings.h"

#include <QStandardPaths>

#include <algorithm>

namespace assayer::audit {
namespace {

namespace fs = std::filesystem;

/// The index is a cache, so another layout simply takes another name.
constexpr const char* indexName = "index-3.sqlite";
constexpr const char* layout =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
    "CREATE TABLE IF NOT EXISTS audits (file TEXT PRIMARY KEY, written INTEGER, path TEXT, name TEXT, version TEXT,"
    " description TEXT, hash TEXT, suggested TEXT, outcome TEXT, worst TEXT, groups INTEGER, decided INTEGER,"
    " reviewers TEXT, changed INTEGER, outdated INTEGER, disputed INTEGER);"
    "CREATE TABLE IF NOT EXISTS versions (hash TEXT, file TEXT, PRIMARY KEY (hash, file)) WITHOUT ROWID;"
    "CREATE TABLE IF NOT EXISTS paths (path TEXT, file TEXT, PRIMARY KEY (path, file)) WITHOUT ROWID";

fs::path normal(const fs::path& path) {
    // A link stands where a path does, and is the same from every folder.
    if (contains(path.native(), "://")) {
        return path;
    }
    std::error_code failure;
    fs::path full = fs::weakly_canonical(fs::absolute(path, failure), failure);
    if (failure) {
        return path;
    }
    return full.has_filename() ? full : full.parent_path();
}

std::optional<std::int64_t> writeTimeOf(const fs::path& file) {
    std::error_code failure;
    const auto time = fs::last_write_time(file, failure);
    return failure ? std::nullopt : std::optional<std::int64_t>(time.time_since_epoch().count());
}

std::string_view nameOrNothing(const auto& value) {
    return value ? nameOf(*value) : std::string_view();
}

void store(const Database& index, const Audit& audit) {
    const Summary summary = summarise(audit);
    const BundleInfo& bundle = summary.bundle;
    const std::string file = summary.file.string();
    Transaction writing(index, Transaction::Kind::Write);
    index.run("REPLACE INTO audits VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", file,
              writeTimeOf(summary.file).value_or(0), bundle.path, bundle.name, bundle.version, bundle.description,
              bundle.sha256, nameOf(summary.suggestedOutcome), nameOrNothing(summary.outcome),
              nameOrNothing(summary.worstSeverity), static_cast<std::int64_t>(summary.groups),
              static_cast<std::int64_t>(summary.decidedGroups), summary.reviewers,
              summary.changed.time_since_epoch().count(), std::int64_t{summary.changedSinceSigning},
              std::int64_t{summary.disputed});
    index.run("DELETE FROM versions WHERE file = ?", file);
    index.run("DELETE FROM paths WHERE file = ?", file);
    for (const Version& version : audit.state()->versions) {
        index.run("REPLACE INTO versions VALUES (?, ?)", version.info.sha256, file);
        index.run("REPLACE INTO paths VALUES (?, ?)", normal(version.info.path).string(), file);
    }
    writing.commit();
}

/// Nothing for an audit that cannot be opened now. Opening it by its name says why.
std::optional<Summary> reindex(const Database& index, const fs::path& file) {
    try {
        const Audit audit = Audit::open(file);
        store(index, audit);
        return summarise(audit);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Summary summaryIn(const Statement& row) {
    return {.file = row.text(0),
            .bundle = {.path = row.text(2),
                       .name = row.text(3),
                       .version = row.text(4),
                       .description = row.text(5),
                       .sha256 = row.text(6)},
            .suggestedOutcome = fromName<Outcome>(row.bytes(7)).value_or(Outcome::Review),
            .outcome = fromName<Outcome>(row.bytes(8)),
            .worstSeverity = fromName<Severity>(row.bytes(9)),
            .groups = static_cast<std::size_t>(row.integer(10)),
            .decidedGroups = static_cast<std::size_t>(row.integer(11)),
            .reviewers = row.text(12),
            .changed = Time(std::chrono::milliseconds(row.integer(13))),
            .changedSinceSigning = row.integer(14) != 0,
            .disputed = row.integer(15) != 0};
}

/// The summaries in the rows of `audits`, less those whose file is gone. One that was written since is read again.
std::vector<Summary> current(const Database& index, Statement rows) {
    std::vector<std::pair<Summary, std::int64_t>> indexed;
    while (rows.next()) {
        indexed.emplace_back(summaryIn(rows), rows.integer(1));
    }
    std::vector<Summary> summaries;
    for (auto& [summary, written] : indexed) {
        if (const auto time = writeTimeOf(summary.file)) {
            summaries.push_back(*time == written ? std::move(summary) : reindex(index, summary.file).value_or(summary));
        }
    }
    return summaries;
}

std::optional<Summary> firstOf(std::vector<Summary> summaries) {
    return summaries.empty() ? std::nullopt : std::optional(std::move(summaries.front()));
}

std::unique_ptr<Database> openIndex(const fs::path& folder) {
    auto index = std::make_unique<Database>(folder / indexName, Database::Access::Create);
    index->execute(layout);
    index->execute("CREATE INDEX IF NOT EXISTS versions_by_file ON versions (file);"
                   "CREATE INDEX IF NOT EXISTS paths_by_file ON paths (file)");
    std::set<std::string> known;
    for (Statement row = index->query("SELECT file FROM audits"); row.next();) {
        known.insert(row.text(0));
    }
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".assay" && !known.contains(entry.path().string())) {
            reindex(*index, entry.path());
        }
    }
    return index;
}

} // namespace

std::string fileNameFor(std::string_view text) {
    constexpr std::size_t longest = 100;
    std::string name;
    for (const char character : lowerCase(text.substr(0, longest))) {
        if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9')) {
            name += character;
        } else if (!name.empty() && name.back() != '-' && name.back() != '.') {
            name += character == '.' ? '.' : '-';
        }
    }
    return name;
}

Summary summarise(const Audit& audit) {
    const auto state = audit.state();
    Summary summary{.file = normal(audit.file()),
                    .bundle = state->newest().info,
                    .suggestedOutcome = state->scan().suggestedOutcome,
                    .outcome = state->signedOutcome(),
                    .groups = state->groups.size(),
                    .decidedGroups = state->decidedGroups(),
                    .reviewers = join(state->reviewers, ", "),
                    .changed = state->history.back().stamp.time,
                    .changedSinceSigning = state->changedSinceSigning(),
                    .disputed = state->outcomeIsDisputed() || state->overviewIsDisputed()};
    summary.bundle.path = normal(summary.bundle.path).string();
    for (const Group& group : state->groups) {
        summary.worstSeverity = std::max(summary.worstSeverity, std::optional(group.severity()));
    }
    return summary;
}

bool Summary::needsWork() const {
    return disputed || changedSinceSigning ||
           (!outcome && (decidedGroups < groups || (groups == 0 && reviewers.empty())));
}

AuditMatch matchOf(const Audit& audit, const std::string& sha256) {
    using enum AuditMatch::Kind;
    const auto state = audit.state();
    const bool held =
        std::ranges::any_of(state->versions, [&](const Version& version) { return version.info.sha256 == sha256; });
    return {state->newest().info.sha256 == sha256 ? Newest : (held ? Earlier : Changed), summarise(audit)};
}

fs::path Library::defaultFolder() {
    return fs::path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) / "assayer" /
           "audits";
}

Library::Library(fs::path folder) : folder_(std::move(folder)) {
    std::error_code failure;
    if (fs::create_directories(folder_, failure)) {
        // Audits hold private notes, and bundles with their secrets unmasked.
        std::error_code ignored;
        fs::permissions(folder_, fs::perms::owner_all, ignored);
    }
    if (failure) {
        throw Error(
            fill(Words::tr("The folder for audits, %1, cannot be made: %2."), folder_.string(), failure.message()));
    }
    folder_ = normal(folder_);
    try {
        index_ = openIndex(folder_);
    } catch (const Damaged&) {
        for (const char* suffix : {"", "-wal", "-shm"}) {
            fs::remove(folder_ / (std::string(indexName) + suffix), failure);
        }
        index_ = openIndex(folder_);
    }
}

Library::~Library() = default;

std::optional<Summary> Library::findByContent(const std::string& sha256) const {
    return firstOf(
        current(*index_, index_->query("SELECT audits.* FROM versions JOIN audits USING (file) "
                                       "WHERE versions.hash = ?1 ORDER BY audits.hash = ?1 DESC, changed DESC",
                                       sha256)));
}

std::optional<Summary> Library::findByPath(const fs::path& bundle) const {
    return firstOf(current(*index_, index_->query("SELECT audits.* FROM paths JOIN audits USING (file) "
                                                  "WHERE paths.path = ? ORDER BY changed DESC",
                                                  normal(bundle).string())));
}

std::optional<AuditMatch> Library::match(const std::string& sha256, const fs::path& bundle) const {
    using enum AuditMatch::Kind;
    if (const auto summary = findByContent(sha256)) {
        return AuditMatch{summary->bundle.sha256 == sha256 ? Newest : Earlier, *summary};
    }
    const auto summary = bundle.empty() ? std::nullopt : findByPath(bundle);
    return summary ? std::optional(AuditMatch{Changed, *summary}) : std::nullopt;
}

std::vector<Summary> Library::all() const {
    auto summaries = current(*index_, index_->query("SELECT * FROM audits"));
    std::ranges::stable_sort(summaries, std::greater(), &Summary::changed);
    return summaries;
}

Audit Library::create(const bundle::Bundle& bundle, const ScanResult& scan, std::string reviewer) {
    const std::string stem = fileNameFor(scan.bundle.name.substr(0, 60) + '-' + scan.bundle.sha256.substr(0, 12));
    fs::path file = folder_ / (stem + ".assay");
    for (int number = 2; fs::exists(file); ++number) {
        file = folder_ / (stem + '-' + std::to_string(number) + ".assay");
    }
    Audit audit = Audit::create(file, bundle, scan, std::move(reviewer));
    remember(audit);
    return audit;
}

void Library::remember(const Audit& audit) {
    store(*index_, audit);
}

} // namespace assayer::audit
