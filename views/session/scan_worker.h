#pragma once

#include "core/bundle/bundle.h"
#include "core/bundle/discovery.h"
#include "core/scan/scanner.h"

#include <stop_token>

namespace assayer::views {

struct ScannedBundle {
    bundle::Bundle bundle;
    ScanResult result;
};

/// Reads the files of configuration, so call it off the window's thread. Throws `Error`.
scan::Request requestFor(const bundle::Found& found);

/// A worker process, for the tasks of a `TaskThread`. Each call waits for its answer, and throws `Error` when it fails
/// or is stopped.
class ScanWorker {
public:
    struct Job {
        scan::Request request;
        scan::Options options;
        std::stop_token stop;                                  ///< Stopping ends the process.
        std::function<void(const scan::Progress&)> progressed; ///< Optional. It is called on the task's thread.
    };

    ScanResult resultOf(const Job& job);
    /// With the bundle's files, as the worker read them.
    ScannedBundle scanned(Job job);

private:
    std::shared_ptr<const scan::Reply> replyTo(const Job& job);

    std::unique_ptr<scan::Scanner> scanner_;
    scan::Options options_;
};

} // namespace assayer::views
