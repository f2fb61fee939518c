#pragma once

#include <algorithm>
#include <string_view>

namespace assayer::gate {

/// For a text of a scan result, in which each `*` may stand for a character of a secret. A bundle's author could
/// otherwise hide any word from the gate by giving it as a password too.
inline bool mayEndWith(std::string_view masked, std::string_view ending) {
    return masked.size() >= ending.size() &&
           std::ranges::equal(masked.substr(masked.size() - ending.size()), ending,
                              [](char shown, char wanted) { return shown == wanted || shown == '*'; });
}

} // namespace assayer::gate
