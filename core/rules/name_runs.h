#pragma once

#include <array>
#include <string_view>

namespace assayer::rules {

inline constexpr auto nameBytes = [] {
    std::array<bool, 256> bytes{};
    for (const char byte : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-")) {
        bytes[static_cast<unsigned char>(byte)] = true;
    }
    return bytes;
}();

constexpr bool inName(char byte) {
    return nameBytes[static_cast<unsigned char>(byte)];
}

/// Calls `take` with each run of the characters that hosts, variables and file names are made of, and its offset.
void eachName(std::string_view text, const auto& take) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t begin = at;
        while (at < text.size() && inName(text[at])) {
            ++at;
        }
        std::string_view name = text.substr(begin, at - begin);
        while (name.ends_with('.')) {
            name.remove_suffix(1);
        }
        if (!name.empty()) {
            take(name, begin);
        }
    }
}

} // namespace assayer::rules
