#pragma once

#include "core/bundle/discovery.h"

namespace assayer::bundle {

enum class InstallScope { User, Project };
constexpr auto namesOf(InstallScope) {
    return std::to_array<std::string_view>({"user", "project"});
}

/// A skill, a plugin or configuration that agents load on this machine.
struct Installed {
    Found found;
    InstallScope scope = InstallScope::User;
    std::vector<std::string> agents;
};

/// What the agents load for the user of this home folder and in this project, the user's first and then by path. What
/// several places lead to is listed once. Links are followed, as the agents follow them. Throws `Error` when either
/// folder is missing.
std::vector<Installed> findInstalled(const std::filesystem::path& home, const std::filesystem::path& project);

} // namespace assayer::bundle
