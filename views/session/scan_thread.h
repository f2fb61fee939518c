#pragma once

#include "core/scan/scanner.h"
#include "views/session/background.h"

#include <stop_token>

namespace assayer::views {

/// A worker process that is driven from a thread of its own, so that a scan goes on while the window is busy.
class ScanThread {
public:
    struct Job {
        scan::Request request;
        scan::Options options;
        std::stop_token stop;
        std::function<void(const scan::Progress&)> progressed; ///< Called on that thread.
    };

    ScanThread();
    /// Waits for the job that is under way, so stop that first.
    ~ScanThread();

    /// As `Task::start`, with the worker's reply given to `work`. A job that is stopped fails.
    template <typename Work, typename Done>
    Task* run(QObject* owner, Job job, Work work, Done done, Task::Failed failed) {
        return Task::start(
            owner, [this, job = std::move(job), work = std::move(work)] { return work(*scan(job)); }, std::move(done),
            std::move(failed), &pool_);
    }

private:
    std::shared_ptr<const scan::Reply> scan(const Job& job);

    // Both belong to the thread.
    std::unique_ptr<scan::Scanner> scanner_;
    scan::Options options_;
    QThreadPool pool_;
};

} // namespace assayer::views
