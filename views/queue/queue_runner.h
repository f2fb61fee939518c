#pragma once

#include "core/scan/options.h"
#include "views/queue/queue_model.h"

#include <deque>

namespace assayer::scan {
class Scanner;
}

namespace assayer::views {

class LibraryThread;
class Session;

/// Fills the queue. Each bundle is first looked up in the library by its content, and only scanned where that finds
/// nothing, so a queue resumes without rescanning and still notices a bundle that has changed.
class QueueRunner : public QObject {
    Q_OBJECT

public:
    QueueRunner(QueueModel& model, LibraryThread& library, const Session& session, QObject* parent);

    void open(const QString& folder, const QStringList& bundles, const scan::Options& options);
    void stop();
    void resume();

    bool isRunning() const { return run_ != nullptr; }
    /// The bundles that are neither scanned nor checked yet.
    std::size_t remaining() const { return waiting_.size() + active_.size(); }
    /// How many went to a worker since `open`.
    std::size_t scanned() const { return scanned_; }

signals:
    void progressed();
    void finished();

private:
    void pump();
    void check(std::size_t position);
    void scan(std::size_t position, const std::shared_ptr<const bundle::Bundle>& bundle);
    void finish(std::size_t position, QueueEntry entry);
    std::function<void(const QString&)> failure(std::size_t position);

    struct Job {
        std::size_t position = 0;
        std::shared_ptr<const bundle::Bundle> bundle;
    };

    QueueModel& model_;
    LibraryThread& library_;
    const Session& session_;
    scan::Options options_;
    QObject* run_ = nullptr; ///< Owns the tasks and the workers, so deleting it cancels them all.
    scan::Scanner* scanner_ = nullptr;
    std::deque<std::size_t> waiting_;
    std::set<std::size_t> active_;
    std::map<quint64, Job> jobs_;
    std::size_t scanned_ = 0;
};

} // namespace assayer::views
