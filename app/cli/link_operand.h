#pragma once

#include "core/scan/scanner.h"

namespace assayer::cli {

/// Scans the request's path. Where that is a link, it is fetched first, with its progress on a terminal.
scan::Reply scanPathOrLink(const scan::Request& request, const scan::Options& options,
                           const scan::WorkerSettings& settings = {});

} // namespace assayer::cli
