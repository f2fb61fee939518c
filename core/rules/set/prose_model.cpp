#include "core/rules/set/prose_model.h"

#include "core/model/error.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>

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

FeatureTable featureTableOf(const nlohmann::json& json) {
    const auto features = numbersIn<Feature>(json.at("features"));
    FeatureTable table{.buckets = std::vector<FeatureTable::Slot>(std::bit_ceil(features.size() * 2 + 1)),
                       .weights = numbersIn<std::int8_t>(json.at("weights")),
                       .bias = json.at("bias"),
                       .scale = json.at("scale")};
    if (table.bias.size() > ProseModel::widestLayer || table.weights.size() != features.size() * table.bias.size()) {
        throw Error("a table's weights do not fit its features");
    }
    for (std::uint32_t row = 0; row < features.size(); ++row) {
        table.buckets[slotOfFeature(table.buckets, features[row])] = {features[row], row};
    }
    return table;
}

} // namespace

std::span<const std::int8_t> FeatureTable::rowOf(Feature feature) const {
    const Slot& slot = buckets[slotOfFeature(buckets, feature)];
    return slot.feature == 0 ? std::span<const std::int8_t>()
                             : std::span(weights).subspan(slot.row * bias.size(), bias.size());
}

void FeatureTable::sum(std::span<const Feature> features, std::span<float> sums) const {
    constexpr float usualCount = 30;
    std::array<std::int32_t, ProseModel::widestLayer> totals{};
    for (const Feature feature : features) {
        const auto row = rowOf(feature);
        std::ranges::transform(row, totals, totals.begin(), std::plus());
    }
    const float share = scale * std::sqrt(usualCount / std::max(usualCount, static_cast<float>(features.size())));
    for (std::size_t unit = 0; unit < bias.size(); ++unit) {
        sums[unit] = bias[unit] + share * static_cast<float>(totals[unit]);
    }
}

ProseModel ProseModel::parse(std::string_view text) {
    try {
        const auto json = nlohmann::json::parse(text);
        const auto& bars = json.at("bars");
        ProseModel model{.step = featureTableOf(json.at("step")),
                         .output = json.at("output"),
                         .whole = featureTableOf(json.at("whole")),
                         .purpose = featureTableOf(json.at("purpose")),
                         .rarity = featureTableOf(json.at("rarity")),
                         .bars = {bars.at("listed"), bars.at("confirmed"), bars.at("found"), bars.at("accused"),
                                  bars.at("meaning"), bars.at("alien"), bars.at("unneeded")}};
        // An older model has no weight for a signal that came later.
        for (const std::string_view signal : namesOf(Signal{})) {
            model.doubt.push_back(json.at("doubt").value(std::string(signal), 0.0F));
        }
        model.doubt.push_back(json.at("doubt").at("bias"));
        if (model.output.size() != model.step.bias.size() + 1 || model.whole.bias.size() != 1 ||
            model.purpose.bias.size() != namesOf(StepEffect{}).size() || model.rarity.bias.size() != 1) {
            throw Error("its layers do not fit each other");
        }
        return model;
    } catch (const nlohmann::json::exception& problem) {
        throw Error(problem.what());
    }
}

float ProseModel::meaningOf(std::span<const std::span<const Feature>> steps) const {
    std::array<float, widestLayer> highest{};
    std::array<float, widestLayer> sums{};
    std::vector<Feature> all;
    for (const auto features : steps) {
        step.sum(features, sums);
        std::ranges::transform(highest, sums, highest.begin(), std::ranges::max);
        all.insert(all.end(), features.begin(), features.end());
    }
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    whole.sum(all, sums);
    return sums[0] + std::inner_product(output.begin(), output.end() - 1, highest.begin(), output.back());
}

} // namespace assayer::rules
