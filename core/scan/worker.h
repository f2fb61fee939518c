#pragma once

#include "core/scan/pipeline.h"

namespace assayer::scan {

using Analysis = std::function<ScanResult(const bundle::Bundle&, const Supervision&)>;

/// Makes this process a worker: it caps its own memory and answers a `Scanner` until standard input ends. `prepare`
/// is called at the first job. Returns the exit status.
int serveScans(const std::function<Analysis(const Options&)>& prepare);
/// The same, with Assayer's own analysis.
int runWorker();

} // namespace assayer::scan
