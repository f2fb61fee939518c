#pragma once

#include "core/bundle/entry.h"
#include "core/model/scan_result.h"
#include "core/scan/options.h"

#include <QObject>

#include <chrono>
#include <memory>

namespace assayer::scan {

struct Request {
    std::string path; ///< The bundle to open, or only its name in the result when `entries` is set.
    std::optional<std::vector<bundle::Entry>> entries; ///< Scans these in place of what is on disk.
    bool wantEntries = false;                          ///< The reply then holds the bundle's entries.
    bool identifyOnly = false; ///< The bundle is read but not analysed, and the result holds only its `bundle`.
    bool abstractOnly = false; ///< The reply's `json` is the worker's `Abstract` of the result.
};

struct Progress {
    std::string file;
    int number = 0; ///< From 1.
    int count = 0;
};

struct Reply {
    std::string json; ///< The scan result on one line, as `batch` prints it.
    std::vector<bundle::Entry> entries;

    /// Parses `json`. With thousands of findings that takes long enough to belong off the interface's thread.
    ScanResult result() const;
};

struct WorkerSettings {
    int count = 1;
    /// `assayer-cli` beside the running program when empty. It is started with the argument `worker`.
    QString program;
    /// What a copy of this process runs in place of `program`, where one can be made. That saves loading the libraries
    /// again. This process must not have read its standard input.
    int (*forked)() = nullptr;
    /// How long a worker may stay on one file, or on one step that belongs to no file. A large bundle adds to it.
#ifdef ASSAYER_SANITIZED
    std::chrono::milliseconds patience = std::chrono::minutes(20);
#else
    std::chrono::milliseconds patience = std::chrono::seconds(20);
#endif
};

using JobId = quint64;

/// Scans in long-lived worker processes, which start when they are first needed and end with this object. When a
/// worker dies or overruns, the bundle is scanned again with the file that it was on left to the text rules.
/// No call blocks. Signals come from the event loop, never from inside a call.
class Scanner : public QObject {
    Q_OBJECT

public:
    explicit Scanner(Options options = {}, WorkerSettings settings = {}, QObject* parent = nullptr);
    ~Scanner() override;

    /// Jobs start in the order of the calls. Each ends in `finished` or `failed` unless it is cancelled. Never 0.
    JobId start(Request request);
    /// No signal follows for a cancelled job.
    void cancel(JobId job);
    void cancelAll();

signals:
    /// At most about twenty times a second, so a quick scan may report none.
    void progressed(assayer::scan::JobId job, const assayer::scan::Progress& progress);
    void finished(assayer::scan::JobId job, const std::shared_ptr<const assayer::scan::Reply>& reply);
    /// `message` names the cause. It may quote the bundle, so it is plain text.
    void failed(assayer::scan::JobId job, const QString& message);

private:
    class Pool;
    std::unique_ptr<Pool> pool_;
};

/// One scan for a program that runs no event loop of its own. Throws `Error`.
Reply scanAndWait(Request request, const Options& options = {}, const WorkerSettings& settings = {});

} // namespace assayer::scan
