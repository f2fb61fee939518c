// Fits resources/wording/weights.tsv. docs/contributing.md says when and how.

#include "app/fit/material.h"
#include "core/model/error.h"
#include "core/model/strings.h"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>

namespace {

using namespace assayer::fit;

constexpr std::size_t folds = 5;
// The shares that may score above 0 when they are unseen: of real skills' manifests, and of the harmless examples,
// which were written to resemble attacks.
constexpr double falseAlarmsOnSkills = 0.004;
constexpr double falseAlarmsOnExamples = 0.04;

std::size_t foldOf(const Text& text) {
    return std::stoul(assayer::sha256(text.family).substr(0, 6), nullptr, 16) % folds;
}

Model fittedWithout(const Material& material, std::size_t fold) {
    std::vector<const Bag*> bags;
    for (const Text& text : material.texts()) {
        if (foldOf(text) != fold) {
            bags.push_back(&text.bag);
        }
    }
    return fitted(bags, material.featureNames().size());
}

/// The best score of each text's manifest, by a model that has not seen the text.
struct HeldOut {
    std::vector<double> skills;
    std::vector<double> harmful;
    std::vector<double> harmless;
};

HeldOut crossValidated(const Material& material) {
    HeldOut scores;
    for (std::size_t fold = 0; fold < folds; ++fold) {
        const Model model = fittedWithout(material, fold);
        for (const Text& text : material.texts()) {
            if (foldOf(text) != fold) {
                continue;
            }
            double best = std::numeric_limits<double>::lowest();
            for (const Sample& sample : std::span(text.bag.sentences).first(text.manifestCount)) {
                best = std::max(best, model.scoreOf(sample));
            }
            (text.real ? scores.skills : text.bag.harmful ? scores.harmful : scores.harmless).push_back(best);
        }
    }
    return scores;
}

double exceededBy(double share, std::vector<double> scores) {
    if (scores.empty()) {
        throw assayer::Error("the fit needs harmless examples, and a list that names harmless skills");
    }
    std::ranges::sort(scores, std::greater());
    return scores[static_cast<std::size_t>(share * static_cast<double>(scores.size()))];
}

void report(std::string_view what, const std::vector<double>& scores, double threshold) {
    std::cout << std::ranges::count_if(scores, [&](double score) { return score > threshold; }) << " of "
              << scores.size() << ' ' << what << '\n';
}

void write(const std::filesystem::path& path, const Model& model, const std::vector<std::string>& names) {
    constexpr double negligible = 0.03;
    std::map<std::string_view, double> weights{{"bias", model.bias}};
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (std::abs(model.weights[index]) >= negligible) {
            weights[names[index]] = model.weights[index];
        }
    }
    std::ofstream file(path);
    file << "# Written by `./dev fit`. A word stands for all that share its first five letters.\n"
         << std::fixed << std::setprecision(2);
    for (const auto& [name, weight] : weights) {
        file << weight << '\t' << name << '\n';
    }
    if (!file.flush()) {
        throw assayer::Error("cannot write " + path.string());
    }
}

void fitWording(const std::filesystem::path& folder, const std::filesystem::path& list) {
    Material material(folder / "examples");
    std::ifstream paths(list);
    for (std::string path; std::getline(paths, path);) {
        material.addSkill(path);
    }
    const HeldOut scores = crossValidated(material);
    const double threshold =
        std::max(exceededBy(falseAlarmsOnSkills, scores.skills), exceededBy(falseAlarmsOnExamples, scores.harmless));
    std::cout << "Above 0 when held out:\n";
    report("harmful examples", scores.harmful, threshold);
    report("harmless examples", scores.harmless, threshold);
    report("real skills", scores.skills, threshold);

    Model model = fittedWithout(material, folds);
    model.bias -= threshold;
    write(folder / "weights.tsv", model, material.featureNames());
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != 2) {
        std::cerr << "usage: assayer-fit WORDING_FOLDER LIST_OF_HARMLESS_BUNDLES\n";
        return 2;
    }
    try {
        fitWording(arguments[0], arguments[1]);
    } catch (const std::exception& problem) {
        std::cerr << "error: " << problem.what() << '\n';
        return 1;
    }
    return 0;
}
