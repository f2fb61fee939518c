#pragma once

#include "core/registry/listing.h"
#include "core/registry/refresh.h"
#include "tests/support/registry_skills.h"

namespace assayer::test {

/// A folder of skills with its index and a library of audits.
struct Shelf {
    std::filesystem::path put(const std::string& title, const Files& files) const {
        return scratch.writeFolder("shelf/" + title, files);
    }

    registry::Tally refresh(registry::Refresh work = {}) const {
        work.root = scratch.path("shelf");
        work.bundles = bundle::discover(work.root).bundles;
        return registry::refresh(index, work);
    }

    registry::Listing listing(std::int64_t since = 0) const {
        registry::takeAudits(index, library);
        return registry::listingOf(index, registry::HostMarks::in(scratch.path("audits")), since);
    }

    registry::Entry entry(const std::string& title) const {
        const registry::Listing all = listing();
        return *std::ranges::find(all.entries, title, &registry::Entry::title);
    }

    Scratch scratch;
    audit::Library library{scratch.path("audits")};
    registry::Index index = registry::Index::openToRefresh(scratch.path("shelf.index"));
};

} // namespace assayer::test
