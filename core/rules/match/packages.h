#pragma once

#include "core/rules/survey.h"

namespace assayer::rules {

/// A package that a command or a file asks for.
struct Package {
    enum class Pin { Exact, Bounded, Open };

    std::string ecosystem; ///< OSV's name for it. Empty for a system package.
    std::string name;
    std::string version; ///< Where it is exact.
    Pin pin = Pin::Open;
    std::string source; ///< A URL or a repository that stands in for the registry.
    Place place;
    bool installed = false; ///< A command installs it, where a file only lists it.
    bool locked = false;    ///< It is an entry of a lock file.
};

/// A registry that is named in place of the usual one.
struct PackageIndex {
    std::string url;
    Place place;
};

struct Packages {
    std::vector<Package> packages;
    std::vector<PackageIndex> indexes;
    /// Commands that install what a file lists, such as `npm ci`, each with its words.
    std::vector<std::pair<Place, std::string>> listedInstalls;
};

/// From install commands, requirements, pyproject.toml, script headers, package.json, locks and the frontmatter.
Packages packagesOf(const Survey& survey);

/// The entries of a lock file or of go.mod, under their names in the registry.
std::vector<Package> lockedPackagesOf(const syntax::Unit& unit);

bool isExactVersion(std::string_view version);
/// Of `name@range`, where the name may have a scope.
std::pair<std::string_view, std::string_view> nameAndRangeOf(std::string_view spec);
/// The package and the range that `npm:name@range` installs under another name. Absent for any other range.
std::optional<std::pair<std::string_view, std::string_view>> aliasedBy(std::string_view range);

} // namespace assayer::rules
