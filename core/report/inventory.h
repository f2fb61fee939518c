#pragma once

#include "core/audit/state.h"

/// What a bundle is made of and what it starts, for the page and the window alike.
namespace assayer::report {

/// A plugin with its skills, a skill or configuration beside those, or the files that are in none of them.
struct InventoryRow {
    std::optional<BundlePart> part; ///< Absent for the other files.
    std::vector<std::string> skills;
    std::vector<std::string> files;
    std::vector<std::string> triggers;     ///< Of the code that it starts unasked, without repeats.
    std::vector<const audit::Item*> items; ///< Its findings that are not dismissed, in rank order.
    std::optional<Severity> worst;         ///< Of those.

    std::string title() const;
    /// "Plugin · Example Ltd · Files: 12"
    std::string facts() const;
};

/// Each file is in one row, and the rows with the worst findings come first. Empty for a bundle of one part.
std::vector<InventoryRow> inventoryOf(const audit::State& state);

/// The entry points that run code, as opposed to those that only load instructions or are tests.
std::vector<const EntryPoint*> codeEntryPoints(const ScanResult& scan);

} // namespace assayer::report
