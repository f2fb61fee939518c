#pragma once

#include "core/registry/index.h"
#include "core/scan/options.h"

#include <stop_token>

namespace assayer::registry {

struct Tally {
    std::size_t bundles = 0;
    std::size_t remaining = 0; ///< Neither scanned nor checked yet.
    std::size_t scanned = 0;
    std::size_t added = 0;
    std::size_t changed = 0;
    std::size_t gone = 0;
    std::size_t failed = 0; ///< All that cannot be scanned, also those that had failed before.
};

struct Refresh {
    std::vector<bundle::Found> bundles; ///< Whatever else the index holds is gone.
    std::filesystem::path root;         ///< The folder in which they were found, if they were.
    scan::Options options;
    int jobs = 1;
    std::stop_token stop;
    std::function<void(const Tally&)> stored; ///< Optional. Called each time that progress is on disk.
};

/// Brings the index up to date. A bundle is read only where its files' stamp differs, and scanned only where its
/// content or the rules do. Progress is stored every second, so a refresh that is stopped or killed goes on from there.
Tally refresh(const Index& index, const Refresh& work);

/// An absolute path without dots or a last slash, as an index holds it. Links stay as they are.
std::filesystem::path absolutePathOf(const std::filesystem::path& path);
/// The same with links resolved.
std::string realPathOf(const std::filesystem::path& path);

} // namespace assayer::registry
