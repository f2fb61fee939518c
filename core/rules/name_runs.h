#pragma once

#include "core/model/ascii.h"

#include <algorithm>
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
    const auto takeRun = [&](std::size_t begin, std::size_t end) {
        while (end > begin && text[end - 1] == '.') {
            --end;
        }
        if (end > begin) {
            take(text.substr(begin, end - begin), begin);
        }
    };
    // No processor foresees where a word ends, so the edges of a block's runs are first listed without a branch.
    constexpr std::size_t blockSize = 512;
    std::array<std::size_t, blockSize + 1> edges;
    std::size_t count = 0;
    bool inside = false;
    for (std::size_t block = 0; block < text.size(); block += blockSize) {
        for (std::size_t at = block; at < std::min(block + blockSize, text.size()); ++at) {
            edges[count] = at;
            count += inName(text[at]) != inside ? 1 : 0;
            inside = inName(text[at]);
        }
        for (std::size_t edge = 0; edge + 1 < count; edge += 2) {
            takeRun(edges[edge], edges[edge + 1]);
        }
        // A run that is still open begins the next block's list.
        edges[0] = inside ? edges[count - 1] : 0;
        count = inside ? 1 : 0;
    }
    if (inside) {
        takeRun(edges[0], text.size());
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
