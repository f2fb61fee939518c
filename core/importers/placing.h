#pragma once

#include "core/importers/offsets.h"

namespace assayer::bundle {
class Bundle;
struct File;
} // namespace assayer::bundle

namespace assayer::importers {

/// A shorter quote is found by chance, so it only narrows a line that is known.
inline constexpr std::size_t shortestTellingQuote = 8;

/// The exact place of a quote in a file, whatever blanks it has. Of several, the nearest to `line`.
std::optional<Location> findQuote(const bundle::File& file, std::string_view quote, int line = 0);

/// Finds in a bundle the places that a report names.
class Placer {
public:
    struct Placement {
        std::optional<Location> location;
        bool moved = false; ///< Its evidence stands at another line than the report says.
        std::string note;   ///< Why it moved, or why it has no place.
    };

    Placer(const bundle::Bundle& bundle, const Report& report) : bundle_(bundle), report_(report) {}

    Placement place(ReportedFinding reported);
    /// Places a location that the report gives without a quote or an excerpt to check it against.
    std::optional<Location> place(const ReportedPlace& reported);

private:
    /// The files that a report's path may mean. There are several where it is ambiguous.
    std::vector<const bundle::File*> filesFor(std::string path) const;
    /// The place as the report would have given it in lines and columns.
    Location inLines(const ReportedPlace& reported);
    std::optional<Location> byEvidence(const bundle::File& file, const ReportedFinding& reported);
    std::optional<Location> byExcerpt(const bundle::File& file, const ReportedFinding& reported);
    std::optional<Location> asReported(const bundle::File& file, Location reported) const;
    const std::vector<std::string>& keysOf(const bundle::File& file);

    const bundle::Bundle& bundle_;
    const Report& report_;
    std::map<const bundle::File*, std::vector<std::string>> keys_;
    std::map<const bundle::File*, OffsetIndex> offsets_;
};

} // namespace assayer::importers
