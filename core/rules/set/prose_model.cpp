#include "core/rules/set/prose_model.h"

#include "core/model/error.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace assayer::rules {

ProseModel ProseModel::parse(std::string_view text) {
    try {
        const auto json = nlohmann::json::parse(text);
        const auto& bars = json.at("bars");
        ProseModel model{.step = FeatureTable::from(json.at("step")),
                         .output = json.at("output"),
                         .whole = FeatureTable::from(json.at("whole")),
                         .purpose = FeatureTable::from(json.at("purpose")),
                         .rarity = FeatureTable::from(json.at("rarity")),
                         .bars = {bars.at("listed"), bars.at("confirmed"), bars.at("found"),
                                  bars.value("grave", bars.at("accused")), bars.at("accused"), bars.at("meaning"),
                                  bars.at("alien"), bars.at("unneeded")}};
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
    std::array<float, FeatureTable::widestRow> highest{};
    std::array<float, FeatureTable::widestRow> sums{};
    std::vector<Feature> all;
    for (const auto features : steps) {
        step.sum(features, sums);
        std::ranges::transform(highest, sums, highest.begin(), std::ranges::max);
        all.insert(all.end(), features.begin(), features.end());
    }
    dropRepeats(all);
    whole.sum(all, sums);
    return sums[0] + std::inner_product(output.begin(), output.end() - 1, highest.begin(), output.back());
}

} // namespace assayer::rules
