#include "core/rules/set/feature_table.h"

#include "core/model/error.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>

namespace assayer::rules {
namespace {

std::size_t slotOfFeature(const std::vector<FeatureTable::Slot>& buckets, Feature feature) {
    const std::size_t mask = buckets.size() - 1;
    std::size_t index = feature & mask;
    while (buckets[index].feature != 0 && buckets[index].feature != feature) {
        index = (index + 1) & mask;
    }
    return index;
}

template <typename Number>
std::vector<Number> numbersIn(const nlohmann::json& base64) {
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(base64.get<std::string>()));
    std::vector<Number> numbers(static_cast<std::size_t>(bytes.size()) / sizeof(Number));
    std::copy_n(bytes.data(), numbers.size() * sizeof(Number), reinterpret_cast<char*>(numbers.data()));
    return numbers;
}

} // namespace

FeatureTable FeatureTable::from(const nlohmann::json& json) {
    const auto features = numbersIn<Feature>(json.at("features"));
    FeatureTable table{.buckets = std::vector<FeatureTable::Slot>(std::bit_ceil(features.size() * 2 + 1)),
                       .weights = numbersIn<std::int8_t>(json.at("weights")),
                       .bias = json.at("bias"),
                       .scale = json.at("scale")};
    if (table.bias.size() > widestRow || table.weights.size() != features.size() * table.bias.size()) {
        throw Error("a table's weights do not fit its features");
    }
    for (std::uint32_t row = 0; row < features.size(); ++row) {
        table.buckets[slotOfFeature(table.buckets, features[row])] = {features[row], row};
    }
    return table;
}

std::span<const std::int8_t> FeatureTable::rowOf(Feature feature) const {
    const Slot& slot = buckets[slotOfFeature(buckets, feature)];
    return slot.feature == 0 ? std::span<const std::int8_t>()
                             : std::span(weights).subspan(slot.row * bias.size(), bias.size());
}

void FeatureTable::sum(std::span<const Feature> features, std::span<float> sums) const {
    constexpr float usualCount = 30;
    std::array<std::int32_t, widestRow> totals{};
    for (const Feature feature : features) {
        const auto row = rowOf(feature);
        std::ranges::transform(row, totals, totals.begin(), std::plus());
    }
    const float share = scale * std::sqrt(usualCount / std::max(usualCount, static_cast<float>(features.size())));
    for (std::size_t unit = 0; unit < bias.size(); ++unit) {
        sums[unit] = bias[unit] + share * static_cast<float>(totals[unit]);
    }
}

} // namespace assayer::rules
