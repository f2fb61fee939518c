#pragma once

#include <string>
#include <vector>

namespace assayer::scan {

/// What a user adds to the built-in analysis. Each is the path of a file, or of a folder of such files.
struct Options {
    std::vector<std::string> rules;      ///< Rule files (.yaml) and YARA rules (.yar).
    std::vector<std::string> flowModels; ///< Sources, sinks and propagators.

    bool operator==(const Options&) const = default;
};

} // namespace assayer::scan
