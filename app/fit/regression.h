#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace assayer::fit {

struct Sample {
    std::vector<std::uint32_t> features; ///< Indices of weights.
    double share = 1;                    ///< What each feature counts for.
};

/// A passage or a bundle. A harmful one has at least one harmful sentence, and a harmless one has none.
struct Bag {
    std::vector<Sample> sentences;
    bool harmful = false;
    double importance = 1;
};

struct Model {
    std::vector<double> weights;
    double bias = 0;

    double scoreOf(const Sample& sample) const;
};

/// Logistic regression in which a bag's odds are the sum of its sentences' odds. The L2 penalty is lighter on a
/// feature the more one-sided its occurrences are.
Model fitted(std::span<const Bag* const> bags, std::size_t featureCount);

} // namespace assayer::fit
