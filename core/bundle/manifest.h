#pragma once

#include "core/bundle/fields.h"

#include <string_view>
#include <vector>

namespace assayer::bundle {

inline constexpr std::size_t longestManifestName = 200;

/// What a SKILL.md says of its skill, or a plugin's manifest of its plugin.
struct Manifest {
    std::string path;
    std::string name;
    std::string version;
    std::string description;
    std::string publisher;
    std::string homepage;
    Span frontmatter; ///< Empty where there is none. The body starts at its end.
    std::vector<Field> fields;
    bool flawless = false; ///< It has valid frontmatter or none, and `fields` is all that there is to say of it.
};

/// True for SKILL.md and SKILLS.md in any case and any folder.
bool isManifestPath(std::string_view path);

/// The frontmatter with its `---` lines. One that is never closed ends at the first line that is no YAML.
Span frontmatterOf(std::string_view markdown);

bool closesFrontmatter(std::string_view line);

Manifest readManifest(std::string path, std::string_view markdown);

} // namespace assayer::bundle
