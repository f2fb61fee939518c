#pragma once

#include "core/registry/listing.h"

/// What an index says, for spreadsheets and programs. Headings and states are the same in every language.
namespace assayer::registry {

/// One line of RFC 4180. A cell that a spreadsheet would take for a formula gets an apostrophe before it.
std::string csvLine(const std::vector<std::string>& cells);

/// A line for each of the chosen positions in `Listing::entries`.
std::string bundleTable(const Listing& listing, const std::vector<std::size_t>& chosen);

struct Indicator {
    std::string kind; ///< "host", "url" or "sha256".
    std::string value;
    std::size_t bundles = 0;
    std::string reason;
};

/// Only what a person stands for: the hosts marked as known bad and, of the bundles signed Malicious, the addresses of
/// confirmed critical findings and the content hashes. A shared, common or trusted host is never listed as a whole.
std::vector<Indicator> indicatorsOf(const Index& index, const Listing& listing);
std::string indicatorTable(const std::vector<Indicator>& indicators);

} // namespace assayer::registry
