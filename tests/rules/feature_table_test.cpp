#include "core/rules/set/feature_table.h"

#include <QByteArray>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <numeric>

namespace assayer::rules {
namespace {

std::string inBase64(const auto& numbers) {
    return QByteArray(reinterpret_cast<const char*>(numbers.data()), std::span(numbers).size_bytes())
        .toBase64()
        .toStdString();
}

TEST(FeatureTable, SumsTheRowsOfKnownFeaturesWhateverTheirWidthAndNumber) {
    constexpr std::size_t known = 600;
    std::vector<Feature> features(2 * known);
    std::iota(features.begin(), features.end(), 1);
    for (const std::size_t width : {1U, 16U, 17U, 48U}) {
        std::vector<std::int8_t> weights(known * width);
        for (std::size_t index = 0; index < weights.size(); ++index) {
            weights[index] = static_cast<std::int8_t>(index % width % 2 == 0 ? -128 : 127);
        }
        const FeatureTable table = FeatureTable::from({{"features", inBase64(std::span(features).first(known))},
                                                       {"weights", inBase64(weights)},
                                                       {"bias", std::vector<float>(width, 1)},
                                                       {"scale", 1}});
        std::vector<float> sums(width);
        table.sum(features, sums);
        for (std::size_t unit = 0; unit < width; ++unit) {
            EXPECT_NEAR(sums[unit], 1 + (std::sqrt(30.0 / 1200) * known * weights[unit]), 0.01) << width;
        }
    }
}

TEST(FeatureTable, RepeatsAreDropped) {
    std::vector<Feature> features{7, 1031, 7, 2, 1031, 7};
    dropRepeats(features);
    EXPECT_THAT(features, testing::ElementsAre(7U, 1031U, 2U));
}

} // namespace
} // namespace assayer::rules
