#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace assayer::bundle {

/// True for a folder that has a manifest at its top.
bool isSkillFolder(const std::filesystem::path& folder);

/// The bundles at or below `root`, sorted by path: each topmost folder with a manifest, and each archive outside
/// those. Where there are none, each Markdown file counts as one. Links are not followed. The search ends early once
/// `stop` answers true. Throws `Error` when `root` is missing.
std::vector<std::filesystem::path> findBundles(const std::filesystem::path& root,
                                               const std::function<bool()>& stop = {});

} // namespace assayer::bundle
