#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace assayer::rules {

/// The hashes of a bundle's words. Most bundles ask for a few, so they are sorted only once that pays.
class HashList {
public:
    /// Not after the first question.
    void add(std::uint64_t hash) { hashes_.push_back(hash); }

    bool has(std::uint64_t hash) {
        constexpr std::size_t mostPasses = 100;
        if (++questions_ < mostPasses) {
            return std::ranges::find(hashes_, hash) != hashes_.end();
        }
        if (questions_ == mostPasses) {
            std::ranges::sort(hashes_);
        }
        return std::ranges::binary_search(hashes_, hash);
    }

private:
    std::vector<std::uint64_t> hashes_;
    std::size_t questions_ = 0;
};

} // namespace assayer::rules
