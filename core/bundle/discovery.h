#pragma once

#include "core/bundle/entry.h"
#include "core/model/scan_result.h"

#include <filesystem>
#include <functional>
#include <vector>

namespace assayer::bundle {

enum class Links { Listed, Followed };

/// A bundle on disk.
struct Found {
    std::filesystem::path path;
    PartKind kind = PartKind::Skill;
    /// Of configuration, which is only a part of its folder: its files, relative to `path` and sorted. Where
    /// `path` is the one file, its name.
    std::vector<std::string> members;
    bool nested = false;         ///< It stands in a plugin, which is a bundle with these files too.
    Links links = Links::Listed; ///< What becomes of a member that is a link.

    /// The path by which audits know it. Configuration has one of its own, since its folder can be audited whole too.
    std::filesystem::path auditPath() const {
        return kind == PartKind::Configuration ? path / "(agent configuration)" : path;
    }
    bool operator==(const Found&) const = default;
};

/// A file, a link or a whole folder that belongs to no bundle.
struct LeftOut {
    std::filesystem::path path;
    std::string reason;
};

/// Each file under a root is in one of the bundles or in what is left out. Both are sorted by path.
struct Discovery {
    std::vector<Found> bundles;
    std::vector<LeftOut> leftOut;
};

/// True for a folder that has a manifest at its top.
bool isSkillFolder(const std::filesystem::path& folder);
bool isPluginFolder(const std::filesystem::path& folder);

/// The bundles at or below `root`: each topmost skill folder, each plugin and archive outside those, each link to a
/// skill or a plugin that stands in no bundle, and the agent configuration of the other folders. Where there is no
/// skill and no archive, each Markdown file counts too. The search ends early once `stop` answers true. Throws `Error`
/// when `root` is missing.
Discovery discover(const std::filesystem::path& root, const std::function<bool()>& stop = {});

} // namespace assayer::bundle
