#pragma once

#include "core/registry/index.h"

/// What a bundle was copied from, and what it added.
namespace assayer::registry {

/// Runs of whole lines, or whole files where they are no text. A registry's own record does not count.
struct Difference {
    std::vector<Location> added;   ///< In the copy, with the lines that were changed.
    std::vector<Location> removed; ///< In the original, likewise.

    bool empty() const { return added.empty() && removed.empty(); }
};

Difference differenceOf(const bundle::Bundle& original, const bundle::Bundle& copy);

/// The text of whole lines, or nothing for a whole file.
std::string_view linesAt(const bundle::Bundle& bundle, const Location& location);

/// Reads a bundle in this process, without analysing it. Throws `Error`.
bundle::Bundle readBundle(const bundle::Found& found);

struct Relative {
    Indexed row;
    double similarity = 0;
    /// Absent where the relative's files are no longer as they were indexed. The similarity is then an estimate.
    std::optional<Difference> difference;
    std::vector<std::string> newHosts; ///< Those in the added lines that the relative does not name.
};

/// The few bundles that share at least half of their lines with this one, the nearest first. The index's own row for
/// the bundle's path is left out.
std::vector<Relative> relativesOf(const Index& index, const bundle::Bundle& bundle);

} // namespace assayer::registry
