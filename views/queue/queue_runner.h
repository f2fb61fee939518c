#pragma once

#include "core/scan/scan_worker.h"
#include "views/queue/queue_model.h"
#include "views/session/background.h"

#include <deque>

namespace assayer::views {

class LibraryThread;
class Session;

/// Fills the queue. A worker process reads each bundle, which is looked up in the library by its content and only
/// scanned where that finds nothing. So a queue resumes without rescanning, and still notices a bundle that has
/// changed.
class QueueRunner : public QObject {
    Q_OBJECT

public:
    QueueRunner(QueueModel& model, LibraryThread& library, const Session& session, QObject* parent);
    ~QueueRunner() override;

    void open(const QString& folder, const std::vector<bundle::Found>& bundles, const scan::Options& options);
    /// The bundle of the row with this path.
    bundle::Found foundAt(const QString& path) const;
    void stop();
    void resume();

    bool isRunning() const { return run_ != nullptr; }
    /// The bundles that are neither scanned nor checked yet.
    std::size_t remaining() const { return waiting_.size() + active_.size(); }
    /// How many bundles have been scanned since `open`.
    std::size_t scanned() const { return scanned_; }

signals:
    void progressed();
    void finished();

private:
    using Worker = TaskThread<scan::ScanWorker>;

    /// Gives the worker the next bundle, or ends the run when no worker has any left.
    void feed(Worker& worker);
    void finish(Worker& worker, std::size_t position, QueueEntry entry);

    QueueModel& model_;
    LibraryThread& library_;
    const Session& session_;
    scan::Options options_;
    std::map<QString, bundle::Found> found_;
    QObject* run_ = nullptr; ///< Owns the tasks, so deleting it cancels them all.
    std::deque<Worker> workers_;
    std::deque<std::size_t> waiting_;
    std::set<std::size_t> active_;
    std::size_t scanned_ = 0;
};

} // namespace assayer::views
