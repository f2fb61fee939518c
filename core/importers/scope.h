#pragma once

#include "core/importers/report.h"

namespace assayer::bundle {
class Bundle;
}

/// Which part of a scan of many skills is about one bundle.
namespace assayer::importers {

/// Whether the report's name or folder is that of the bundle, or of a skill or a server in it. A report that names
/// nothing counts as its own.
bool isAbout(const Report& report, const bundle::Bundle& bundle);

/// Leaves out the reports and the findings that belong to other skills, and remarks on how many they were. Throws
/// `Error` for a scan of several skills of which none can be told to be this one.
std::vector<Report> narrowedTo(const bundle::Bundle& bundle, std::vector<Report> reports);

} // namespace assayer::importers
