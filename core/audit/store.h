#pragma once

#include "core/audit/checkpoint.h"
#include "core/audit/database.h"

namespace assayer::audit {

inline constexpr int schemaVersion = 1;

/// The tables of an audit file. Rows are only ever added, and all that is read is checked against its hash. The
/// caller holds the transactions.
class Store {
public:
    /// Lays the schema out in an empty file.
    static Store create(const std::filesystem::path& file);
    /// Throws `Error` for anything but a sound audit file of a known schema.
    static Store open(const std::filesystem::path& file);

    const Database& database() const { return database_; }

    void putVersion(const bundle::Bundle& bundle);
    /// Both return the run's id.
    std::string putScan(const ScanResult& scan);
    std::string putRun(const std::string& version, const Run& run);
    /// Returns the id under which `checkpoint` finds it.
    std::string putCheckpoint(const Checkpoint& checkpoint);
    void putEvent(const Event& event);
    /// The decision stands in place of the event's action.
    void putEvent(const Event& event, const SharedDecision& decision);
    /// Adds the events that this file lacks, and the files and results that `other` has read. What it has not read is
    /// not checked, and could pass for a file of a later version.
    void putAllOf(const Store& other);

    /// The number of the last event written to this file.
    std::int64_t lastRow() const;
    /// The events after this row, in the order in which they were written to this file.
    Log eventsAfter(std::int64_t row);

    // What these return is read once and then shared.

    /// `path` is where the version was opened from.
    std::shared_ptr<const bundle::Bundle> bundle(const std::string& version, const std::string& path);
    std::shared_ptr<const ScanResult> scan(const std::string& id);
    std::shared_ptr<const Run> run(const std::string& id);
    /// Nothing where the file lacks it: a copy and a merge take only the checkpoint that is in use.
    std::optional<Checkpoint> checkpoint(const std::string& id);

private:
    explicit Store(Database database);

    void checkSchema() const;
    void putRow(const Event& event, std::string_view type, const std::string& data);
    void addMembers(Log& log, Event event, std::string_view data);
    /// Counts bytes that are about to be unpacked.
    void admit(std::uint64_t size);
    std::string putBlob(std::string_view bytes);
    std::string blob(const std::string& hash);

    Database database_;
    std::uint64_t unpacked_ = 0;
    std::set<std::string, std::less<>> blobsRead_;
    std::map<std::string, std::shared_ptr<const bundle::Bundle>> bundles_;
    std::map<std::string, std::shared_ptr<const ScanResult>> scans_;
    std::map<std::string, std::shared_ptr<const Run>> runs_;
};

} // namespace assayer::audit
