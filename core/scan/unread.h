#pragma once

#include "core/scan/masking.h"

#include <string_view>

namespace assayer::scan {

/// Ends the `reason` of a file that the skill runs or follows and that was not fully analysed. Stored scans hold no
/// other record of that, so these words are part of the format and never change.
inline constexpr std::string_view neededMark = " The skill depends on it, so a person must read it.";

inline bool needsPerson(const FileReport& file) {
    return mayEndWith(file.reason, neededMark);
}

} // namespace assayer::scan
