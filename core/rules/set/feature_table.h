#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace assayer::rules {

/// One thing that a sentence or a line of code has: a hash of its operands under four bits of its form. Never 0.
using Feature = std::uint32_t;

/// A short row of weights for each known feature. It is a flat table, so that it loads without being built.
struct FeatureTable {
    static constexpr std::size_t widestRow = 48;

    struct Slot {
        Feature feature = 0;
        std::uint32_t row = 0;
    };

    /// Reads what training/model_file.py writes. Throws `Error` and the JSON library's exceptions.
    static FeatureTable from(const nlohmann::json& json);

    /// Fills `sums`, which has `bias.size()` elements, with the bias and the rows of the features. Many features count
    /// for less each, so that a long sentence does not add up to an attack by its length alone.
    void sum(std::span<const Feature> features, std::span<float> sums) const;

    std::vector<Slot> buckets = std::vector<Slot>(1);
    std::vector<std::int8_t> weights;
    std::vector<float> bias;
    float scale = 0; ///< Of the weights.
};

/// Leaves each feature once, in the order in which they first stand.
void dropRepeats(std::vector<Feature>& features);

} // namespace assayer::rules
