#pragma once

#include "core/model/ascii.h"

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
    for (std::size_t end = 0; end < text.size();) {
        const std::size_t begin = ascii::skipWhile(text, end, [](char byte) { return !inName(byte); });
        end = ascii::skipWhile(text, begin, [](char byte) { return inName(byte); });
        std::string_view name = text.substr(begin, end - begin);
        while (name.ends_with('.')) {
            name.remove_suffix(1);
        }
        if (!name.empty()) {
            take(name, begin);
        }
    }
}

/// The same for only those names that hold a dot, which are few enough to be found by searching for it.
void eachDottedName(std::string_view text, const auto& take) {
    for (auto dot = text.find('.'); dot != std::string_view::npos;) {
        std::size_t begin = dot;
        while (begin > 0 && inName(text[begin - 1])) {
            --begin;
        }
        const std::size_t end = ascii::skipWhile(text, dot, inName);
        if (const auto last = text.substr(dot, end - dot).find_last_not_of('.'); last != std::string_view::npos) {
            take(text.substr(begin, dot + last + 1 - begin), begin);
        }
        dot = text.find('.', end);
    }
}

} // namespace assayer::rules
