#pragma once

#include "core/bundle/bundle.h"
#include "core/bundle/discovery.h"
#include "core/scan/scanner.h"

#include <stop_token>

namespace assayer::scan {

struct ScannedBundle {
    bundle::Bundle bundle;
    ScanResult result;
};

/// Reads the files of configuration, so call it off the window's thread. Throws `Error`.
Request requestFor(const bundle::Found& found);

/// A worker process, for a thread that has nothing else to do. Each call waits for its answer, and throws `Error` when
/// it fails or is stopped.
class ScanWorker {
public:
    struct Job {
        Request request;
        Options options;
        std::stop_token stop;                            ///< Stopping ends the process.
        std::function<void(const Progress&)> progressed; ///< Optional. It is called on the caller's thread.
    };

    ScanResult resultOf(const Job& job);
    /// With the bundle's files, as the worker read them.
    ScannedBundle scanned(Job job);

private:
    std::shared_ptr<const Reply> replyTo(const Job& job);

    std::unique_ptr<Scanner> scanner_;
    Options options_;
};

} // namespace assayer::scan
