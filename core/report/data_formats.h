#pragma once

#include "core/report/publication.h"

namespace assayer::report {

/// The scan result's JSON with every engine's findings, their decisions, and the rest of the audit under `audit`.
Json auditJson(const Publication& publication);

/// SARIF 2.1.0, with one run for each engine.
Json sarifLog(const Publication& publication);

} // namespace assayer::report
