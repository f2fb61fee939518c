#pragma once

#include "core/model/location.h"

#include <string_view>
#include <vector>

namespace assayer::bundle {

/// One scalar of a YAML, JSON or TOML document.
struct Field {
    std::vector<std::string> keys; ///< From the root: {"metadata", "openclaw", "requires", "env", "0"}.
    std::string value;
    Span span; ///< In the file's text, from the key (where the scalar has one) to the end of the value.
};

/// What a SKILL.md says of its skill.
struct Manifest {
    std::string path;
    std::string name;
    std::string version;
    std::string description;
    std::string homepage;
    Span frontmatter; ///< Empty where there is none. The body starts at its end.
    std::vector<Field> fields;
};

} // namespace assayer::bundle
