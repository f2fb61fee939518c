#include "core/rules/set/act_model.h"

#include "core/model/error.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace assayer::rules {

ActModel ActModel::parse(std::string_view text) {
    try {
        const auto json = nlohmann::json::parse(text);
        ActModel model{.step = FeatureTable::from(json.at("step")),
                       .whole = FeatureTable::from(json.at("whole")),
                       .weights = json.at("weights")};
        if (!std::ranges::equal(json.at("acts").get<std::vector<std::string>>(), namesOf(Act{})) ||
            model.step.bias.size() != actCount || model.whole.bias.size() != actCount ||
            model.weights.size() != actCount ||
            std::ranges::any_of(model.weights, [](const auto& row) { return row.size() != tellingSteps + 2; })) {
            throw Error("the model of acts was trained on other acts");
        }
        return model;
    } catch (const nlohmann::json::exception& problem) {
        throw Error(problem.what());
    }
}

} // namespace assayer::rules
