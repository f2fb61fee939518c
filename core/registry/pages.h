#pragma once

#include "core/registry/listing.h"
#include "core/rules/catalogue.h"

#include <stop_token>

namespace assayer::registry {

/// One HTML file with charts of the progress, the outcomes, the causes and the families. It loads nothing.
std::string summaryPage(const Index& index, const Listing& listing);

/// Writes the page of each bundle whose signature stands, and an `index.html` that lists them. Nothing that is only
/// suggested goes there. Pages of an earlier run that are no longer signed are removed. Returns the number of pages.
/// Refuses a folder that holds another `index.html`.
std::size_t writeSite(const Listing& listing, const std::filesystem::path& folder, const rules::Catalogue& catalogue,
                      const std::stop_token& stop = {});

} // namespace assayer::registry
