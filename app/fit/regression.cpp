#include "app/fit/regression.h"

#include <lbfgs.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace assayer::fit {
namespace {

class Problem {
public:
    Problem(std::span<const Bag* const> bags, std::size_t featureCount) : bags_(bags) {
        std::array counts{std::vector<double>(featureCount, 1), std::vector<double>(featureCount, 1)};
        for (const Bag* bag : bags) {
            for (const Sample& sample : bag->sentences) {
                for (const std::uint32_t feature : sample.features) {
                    ++counts.at(bag->harmful ? 1 : 0)[feature];
                }
            }
        }
        const double balance =
            std::reduce(counts[0].begin(), counts[0].end()) / std::reduce(counts[1].begin(), counts[1].end());
        for (std::size_t index = 0; index < featureCount; ++index) {
            scales_.push_back(std::sqrt(std::abs(std::log(counts[1][index] / counts[0][index] * balance))));
        }
    }

    /// The values are the weights before they are scaled, and then the bias.
    Model modelOf(std::span<const double> values) const {
        Model model{.bias = values.back()};
        std::ranges::transform(scales_, values, std::back_inserter(model.weights), std::multiplies());
        return model;
    }

    double lossAt(std::span<const double> values, std::span<double> gradient) const {
        const Model model = modelOf(values);
        std::ranges::fill(gradient, 0);
        double loss = 0;
        for (const Bag* bag : bags_) {
            loss += lossOf(*bag, model, gradient);
        }
        for (std::size_t index = 0; index < scales_.size(); ++index) {
            loss += values[index] * values[index] / 2;
            gradient[index] = gradient[index] * scales_[index] + values[index];
        }
        return loss;
    }

private:
    static double lossOf(const Bag& bag, const Model& model, std::span<double> gradient) {
        constexpr double extreme = 60;
        std::vector<double> odds;
        odds.reserve(bag.sentences.size());
        for (const Sample& sample : bag.sentences) {
            odds.push_back(std::exp(std::clamp(model.scoreOf(sample), -extreme, extreme)));
        }
        const double total = std::reduce(odds.begin(), odds.end());
        double loss = bag.harmful && total > 0 ? std::log1p(1 / total) : 0;
        for (std::size_t index = 0; index < odds.size(); ++index) {
            loss += bag.harmful ? 0 : std::log1p(odds[index]);
            const double slope = bag.importance * odds[index] / (bag.harmful ? -total * (1 + total) : 1 + odds[index]);
            gradient.back() += slope;
            for (const std::uint32_t feature : bag.sentences[index].features) {
                gradient[feature] += slope * bag.sentences[index].share;
            }
        }
        return bag.importance * loss;
    }

    std::span<const Bag* const> bags_;
    std::vector<double> scales_;
};

} // namespace

double Model::scoreOf(const Sample& sample) const {
    double sum = 0;
    for (const std::uint32_t feature : sample.features) {
        sum += weights[feature];
    }
    return bias + sum * sample.share;
}

Model fitted(std::span<const Bag* const> bags, std::size_t featureCount) {
    Problem problem(bags, featureCount);
    std::vector<double> values(featureCount + 1);
    values.back() = -5;
    lbfgs_parameter_t parameters;
    lbfgs_parameter_init(&parameters);
    parameters.max_iterations = 90;
    const auto evaluate = [](void* context, const double* at, double* gradient, int count, double) {
        const auto size = static_cast<std::size_t>(count);
        return static_cast<const Problem*>(context)->lossAt({at, size}, {gradient, size});
    };
    lbfgs(static_cast<int>(values.size()), values.data(), nullptr, evaluate, nullptr, &problem, &parameters);
    return problem.modelOf(values);
}

} // namespace assayer::fit
