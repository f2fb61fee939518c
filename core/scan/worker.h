#pragma once

#include "core/scan/pipeline.h"

namespace assayer::scan {

using Analysis = std::function<ScanResult(const bundle::Bundle&, const Supervision&)>;
/// What an index keeps of a scan. A worker makes it, so that the bundle's files need not travel to its parent.
using Abstract = std::function<std::string(const bundle::Bundle&, const ScanResult&)>;

/// Makes this process a worker: it caps its own memory and answers a `Scanner` until standard input ends. `prepare`
/// is called at the first job. Returns the exit status.
int serveScans(const std::function<Analysis(const Options&)>& prepare, const Abstract& abstract = {});
/// The same, with Assayer's own analysis.
int runWorker();
int runWorkerWith(const Abstract& abstract);

} // namespace assayer::scan
