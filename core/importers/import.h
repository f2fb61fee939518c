#pragma once

#include "core/audit/run.h"
#include "core/importers/report.h"

#include <filesystem>

namespace assayer::audit {
class Audit;
struct State;
} // namespace assayer::audit

namespace assayer::rules {
class Catalogue;
}

namespace assayer::importers {

/// Places a report's findings in the audit's newest version, masks the bundle's secrets in them, joins them to
/// Assayer's groups and adds what its own analysis suggests. Every finding of the report is in the run.
audit::Run runOf(const Report& report, const audit::State& state, const rules::Catalogue& catalogue);

/// Reads the file and makes one run for each engine in it. It only reads, so it can be called on any thread. Throws
/// `Error` when the file is no report.
std::vector<audit::Run> prepareImport(const std::filesystem::path& file, const audit::State& state,
                                      const rules::Catalogue& catalogue);
std::vector<audit::Run> prepareImport(std::string_view bytes, const std::string& source, const audit::State& state,
                                      const rules::Catalogue& catalogue);

/// What became of a run's findings.
struct Tally {
    std::size_t findings = 0;
    std::size_t added = 0;  ///< Not yet in the audit.
    std::size_t joined = 0; ///< In a group of Assayer's own findings.
    std::size_t explained = 0;
    std::size_t unplaced = 0;

    std::string sentence() const;
};

Tally tallyOf(const audit::Run& run, const audit::State& state);

/// Adds those of the runs that hold anything new, and returns how many they were.
std::size_t addRuns(audit::Audit& audit, const std::vector<audit::Run>& runs);

/// What a registry calls the skill, by an imported report or else by the bundle's `_meta.json`. It may be empty.
std::string registryTitleOf(const audit::State& state);

/// The SHA-256 of the zip that a registry made of this version, by an imported report. It may be empty.
std::string registryHashOf(const audit::State& state);

/// Where secrets stand in the newest version, by Assayer's scan and by every imported engine.
std::vector<Location> secretsOf(const audit::State& state);

/// For a file that was dropped on the window: true for what could not be a bundle or an audit.
bool isMeantAsReport(const std::filesystem::path& file);

} // namespace assayer::importers
