#pragma once

#include "core/audit/audit.h"
#include "core/scan/scan_worker.h"
#include "views/session/background.h"

#include <filesystem>

namespace assayer::views {

class LibraryThread;
class Session;

/// One answer to a question that the window asks without stopping the reviewer.
struct Choice {
    QString name;
    QString text;
    std::function<void()> run;
};

/// Turns a path into the session's open audit. It does one thing at a time: each call cancels what is under way.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Session& session, LibraryThread& library, scan::Options options, QObject* parent);

    void setOptions(scan::Options options) { options_ = std::move(options); }
    /// The name of what is being opened, while something is.
    const std::optional<QString>& subject() const { return subject_; }

    /// A bundle, a link to one, an audit file, a folder of bundles or an index.
    void open(const QString& path);
    /// A bundle, even where it holds others.
    void openBundle(const QString& path);
    void openFound(const bundle::Found& found);
    /// A bundle with this audit, even where the library has another of the same content.
    void reopen(const QString& path, const std::filesystem::path& auditFile);
    void openEntries(const QString& name, std::vector<bundle::Entry> entries);
    /// Both add to the open audit: the bundle at a path or a link as its newest version, and a new scan of what it
    /// holds.
    void update(const QString& path);
    void rescan();
    void cancel();

signals:
    void started();
    void downloaded(qint64 bytes);
    void progressed(const QString& file, int number, int count);
    /// The work has ended, whether it succeeded, failed or was cancelled.
    void stopped();

    /// The path is the one that was asked for, and empty for entries.
    void opened(const QString& path);
    void updated();
    /// The version that was just added has another audit too.
    void foundOtherAudit(const QString& file);
    void foundBundles(const QString& folder, const assayer::bundle::Discovery& discovery);
    void foundIndex(const QString& file);
    void asked(const QString& question, const std::vector<assayer::views::Choice>& choices);

private:
    struct Match;
    using ScannedPtr = std::shared_ptr<const scan::ScannedBundle>;

    void begin(const QString& name);
    Task::Failed failure();
    void stop();
    /// Scans, and gives the bundle with its result to `work` on the same thread.
    template <typename Work, typename Done>
    void scan(scan::Request request, Work work, Done done);
    void scanAndLookUp(const QString& path, scan::Request request, const std::filesystem::path& auditFile = {});
    /// Fetches the request's link, if it has one in place of files. It runs on the scanner's thread.
    scan::ScannedBundle fetchAndScan(scan::ScanWorker& worker, scan::ScanWorker::Job job);
    void present(const QString& path, Match match);
    void create(const QString& path, const ScannedPtr& scanned);
    void addVersion(const QString& path, const std::filesystem::path& file, const ScannedPtr& scanned,
                    audit::IfUnrelated ifUnrelated = audit::IfUnrelated::Refuse);
    void adopt(const QString& path, audit::Audit audit);

    Session& session_;
    LibraryThread& library_;
    scan::Options options_;
    std::optional<QString> subject_;
    TaskThread<scan::ScanWorker> scanner_;
    LatestTask task_; ///< After the thread, so that it is cancelled before that is waited for.
};

} // namespace assayer::views
