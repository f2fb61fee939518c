#include "core/rules/set/feature_table.h"

#include "core/model/error.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

namespace assayer::rules {
namespace {

/// How many weights of a row are added at once. The weights end in as many zeros, so the last row can be read so too.
constexpr std::size_t lanes = 16;
/// The sum of so many weights fits in 16 bits.
constexpr std::size_t mostRowsAtOnce = 256;
static_assert(FeatureTable::widestRow % lanes == 0);

using Totals = std::array<std::int32_t, FeatureTable::widestRow>;

std::size_t slotOfFeature(const std::vector<FeatureTable::Slot>& buckets, Feature feature) {
    const std::size_t mask = buckets.size() - 1;
    std::size_t index = feature & mask;
    // It ends at an empty slot or at the feature. No processor foresees which, so one test stands for both.
    while (std::min(buckets[index].feature, buckets[index].feature ^ feature) != 0) {
        index = (index + 1) & mask;
    }
    return index;
}

/// The tables are far larger than the processor's cache, so all loads of one kind are started before any is used.
void addRowsOf(const FeatureTable& table, std::span<const Feature> features, Totals& totals) {
    const std::size_t width = table.bias.size();
    for (const Feature feature : features) {
        __builtin_prefetch(&table.buckets[feature & (table.buckets.size() - 1)]);
    }
    std::array<const std::int8_t*, mostRowsAtOnce> rows;
    std::size_t known = 0;
    for (const Feature feature : features) {
        const FeatureTable::Slot& slot = table.buckets[slotOfFeature(table.buckets, feature)];
        rows[known] = table.weights.data() + (slot.row * width);
        __builtin_prefetch(rows[known]);
        __builtin_prefetch(rows[known] + width);
        known += slot.feature != 0 ? 1 : 0;
    }
    for (std::size_t first = 0; first < width; first += lanes) {
        std::array<std::int16_t, lanes> sums{};
        for (const std::int8_t* row : std::span(rows).first(known)) {
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                sums[lane] += row[first + lane];
            }
        }
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            totals[first + lane] += sums[lane];
        }
    }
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
    table.weights.resize(table.weights.size() + lanes);
    return table;
}

void FeatureTable::sum(std::span<const Feature> features, std::span<float> sums) const {
    constexpr float usualCount = 30;
    Totals totals{};
    for (std::size_t first = 0; first < features.size(); first += mostRowsAtOnce) {
        addRowsOf(*this, features.subspan(first, std::min(mostRowsAtOnce, features.size() - first)), totals);
    }
    const float share = scale * std::sqrt(usualCount / std::max(usualCount, static_cast<float>(features.size())));
    for (std::size_t unit = 0; unit < bias.size(); ++unit) {
        sums[unit] = bias[unit] + share * static_cast<float>(totals[unit]);
    }
}

void dropRepeats(std::vector<Feature>& features) {
    std::vector<FeatureTable::Slot> seen(std::bit_ceil((features.size() * 3) + 1));
    std::size_t kept = 0;
    for (const Feature feature : features) {
        features[kept] = feature;
        kept += std::exchange(seen[slotOfFeature(seen, feature)].feature, feature) == 0 ? 1 : 0;
    }
    features.resize(kept);
}

} // namespace assayer::rules
