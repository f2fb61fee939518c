#pragma once

#include "core/services/lookup.h"

namespace assayer::services {

inline constexpr auto osvUrl = "https://api.osv.dev/v1";

/// Each once, pinned or not. A project's range is left out where a lock gives the version. Throws `Error` when there is
/// none.
std::vector<Dependency> dependenciesToCheck(const ScanResult& scan);
/// One a line, for the user to see before they are sent.
std::string listOf(const std::vector<Dependency>& dependencies);

/// Sends the names and versions of the dependencies, and nothing else of the bundle.
Lookup askOsv(const ScanResult& scan, const Endpoint& endpoint, const std::stop_token& stop = {});

/// The base score of a CVSS 3 vector.
std::optional<double> cvssScore(std::string_view vector);

} // namespace assayer::services
