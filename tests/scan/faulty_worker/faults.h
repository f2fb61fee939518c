#pragma once

#include "core/scan/worker.h"

#include <algorithm>
#include <csignal>
#include <thread>

namespace assayer::test {

inline void obey(const std::string& order) {
    if (order == "crash") {
        std::raise(SIGKILL);
    } else if (order == "hang") {
        std::this_thread::sleep_for(std::chrono::hours(1));
    } else if (order == "allocate") {
#ifdef ASSAYER_SANITIZED
        throw std::bad_alloc();
#else
        void* volatile block = operator new(std::size_t{3} << 30U);
        operator delete(block);
#endif
    }
}

inline ScanResult analyse(const bundle::Bundle& bundle, const scan::Supervision& supervision) {
    static int served = 0;
    ScanResult result{.bundle = bundle.info(), .engineVersion = std::to_string(++served)};
    for (const bundle::File& file : bundle.files()) {
        FileReport& report = result.files.emplace_back(file.report);
        if (supervision.textOnly.contains(file.path())) {
            report.status = FileStatus::Partial;
            report.reason = supervision.textOnly.at(file.path());
        } else {
            supervision.parsing(file.path(), static_cast<int>(result.files.size()),
                                static_cast<int>(bundle.files().size()));
            obey(file.bytes);
        }
    }
    supervision.parsed();
    obey(bundle.info().path);
    // What is parsed adds up, as it does in the solver.
    if (std::ranges::count_if(bundle.files(), [&](const bundle::File& file) {
            return file.bytes.starts_with("dense") && !supervision.textOnly.contains(file.path());
        }) > 2) {
        obey("allocate");
    }
    return result;
}

/// A worker whose analysis fails as a file tells it to: "crash", "hang" or "allocate". As its version it gives the
/// number of bundles that it has served.
inline int runFaultyWorker() {
    return scan::serveScans([](const scan::Options&) { return analyse; });
}

} // namespace assayer::test
