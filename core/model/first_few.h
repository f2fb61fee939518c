#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace assayer {

/// The first `most` distinct names that are not empty, and then `rest` where any was left out.
template <typename Range>
std::vector<std::string> firstFew(const Range& names, std::size_t most, const std::string& rest = "…") {
    std::vector<std::string> few;
    for (const std::string& name : names) {
        if (name.empty() || std::ranges::find(few, name) != few.end()) {
            continue;
        }
        few.push_back(few.size() < most ? name : rest);
        if (few.size() > most) {
            break;
        }
    }
    return few;
}

} // namespace assayer
