#pragma once

#include <string>
#include <string_view>

namespace assayer {

/// What a `setting` capability's value holds. Scan results and audit files store it as `NAME` or
/// `NAME (default: VALUE)` in every language, and only this type writes or reads that form.
struct SettingValue {
    std::string name;
    std::string fallback; ///< The default, or empty.

    std::string stored() const { return fallback.empty() ? name : name + std::string(opening) + fallback + ')'; }

    static SettingValue fromStored(std::string_view value) {
        const std::size_t end = value.find(opening);
        if (end == std::string_view::npos || !value.ends_with(')')) {
            return {std::string(value), {}};
        }
        value.remove_suffix(1);
        return {std::string(value.substr(0, end)), std::string(value.substr(end + opening.size()))};
    }

    static constexpr std::string_view opening = " (default: ";
};

} // namespace assayer
