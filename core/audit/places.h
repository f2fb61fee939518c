#pragma once

#include "core/audit/state.h"

#include <functional>
#include <set>

namespace assayer::audit {

/// How many lines the findings of these items, or pointers to items, stand on. Several engines often report the same
/// one.
std::size_t countPlaces(const auto& items) {
    std::set<std::pair<std::string_view, int>> lines;
    for (const auto& item : items) {
        const auto& location = std::invoke(&Item::finding, item).location;
        lines.emplace(location ? std::string_view(location->file) : std::string_view(), location ? location->line : 0);
    }
    return lines.size();
}

} // namespace assayer::audit
