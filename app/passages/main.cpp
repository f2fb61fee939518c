// Prints what the engine sees in the prose of bundles, one line of JSON a bundle, for the scripts in training/. They
// learn from exactly the features and signals that a scan computes.

#include "core/model/json.h"
#include "core/rules/context.h"
#include "core/rules/doubt/doubts.h"
#include "core/scan/pipeline.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

#include <iostream>

namespace {

using namespace assayer;

std::string base64Of(std::span<const rules::Feature> features) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(features.data()),
                                   static_cast<qsizetype>(features.size_bytes()))
        .toBase64()
        .toStdString();
}

Json jsonOf(const rules::Doubt& doubt) {
    std::vector<rules::Feature> features;
    Json steps = Json::array();
    for (const rules::Step& step : doubt.passage->steps) {
        std::ranges::copy(step.features(), std::back_inserter(features));
        steps.push_back({step.line, step.endLine, step.features().size()});
    }
    return {{"file", doubt.passage->root->file->path()},
            {"steps", std::move(steps)},
            {"features", base64Of(features)},
            {"signals", doubt.values},
            {"matchers", Json::array()}};
}

Json jsonOf(const rules::Survey& survey, const rules::Doubts& doubts, const rules::Evidence& evidence) {
    Json passages = Json::array();
    for (const rules::Doubt& doubt : doubts.all()) {
        passages.push_back(jsonOf(doubt));
        passages.back()["counts"] = rules::counts(doubt.passage->steps.back().context(survey));
    }
    for (const rules::Match& match : evidence.matches) {
        if (const rules::Doubt* doubt = match.awaiting ? doubts.at(match.place) : nullptr) {
            passages[doubt - doubts.all().data()]["matchers"].push_back(match.awaiting -
                                                                        survey.set().proseMatchers.data());
        }
    }
    Json effects = Json::object();
    for (const std::string_view name : namesOf(rules::StepEffect{})) {
        effects[std::string(name)] = doubts.effectsOfBundle().has(*fromName<rules::StepEffect>(name));
    }
    return {{"description", base64Of(doubts.purposes().ofBundle().features())},
            {"effects", std::move(effects)},
            {"signal_names", namesOf(rules::Signal{})},
            {"passages", std::move(passages)}};
}

} // namespace

/// Reads the bundles' paths from standard input. The arguments are added rule files and models.
int main(int argc, char** argv) {
    try {
        const scan::Pipeline pipeline({.rules = {argv + 1, argv + argc}});
        for (std::string path; std::getline(std::cin, path);) {
            Json json;
            const auto look = [&](const auto&... seen) { json = jsonOf(seen...); };
            pipeline.scan(bundle::Bundle::open(path), {.doubted = look});
            std::cout << dump(json) << '\n';
        }
    } catch (const std::exception& problem) {
        std::cerr << "error: " << problem.what() << '\n';
        return 1;
    }
    return 0;
}
