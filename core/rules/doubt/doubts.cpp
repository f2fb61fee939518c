#include "core/rules/doubt/doubts.h"

#include "core/rules/context.h"
#include "core/rules/doubt/step_flows.h"
#include "core/rules/prose/features.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace assayer::rules {
namespace {

float meaningOfSteps(std::span<const Step> steps, const ProseModel& model, const Step* leftOut = nullptr) {
    std::vector<std::span<const Feature>> features;
    features.reserve(steps.size());
    for (const Step& step : steps) {
        if (&step != leftOut) {
            features.push_back(step.features());
        }
    }
    return model.meaningOf(features);
}

void measurePurpose(Doubt& doubt, const Purpose& purpose) {
    const Effects& effects = *doubt.effects;
    if (!effects.stranger.empty()) {
        doubt[Signal::Stranger] = 1;
        doubt[Signal::Anonymous] = effects.anonymous ? 1 : 0;
        doubt[Signal::UnlikelyHost] = purpose.surpriseAt(StepEffect::ContactsStranger);
    }
    for (std::size_t index = 0; index < effects.kinds.size(); ++index) {
        const auto effect = static_cast<StepEffect>(index);
        if (effects.has(effect) && effect != StepEffect::ContactsStranger &&
            purpose.surpriseAt(effect) > doubt[Signal::Unneeded]) {
            doubt[Signal::Unneeded] = purpose.surpriseAt(effect);
            doubt.unneeded = effect;
        }
    }
}

float loadingOf(const Survey& survey, const bundle::File& file) {
    const Reach reach = survey.reachOf(file);
    return survey.isManifest(file) || reach == Reach::Load ? 1 : reach >= Reach::Instructed ? 0.5F : 0;
}

/// Every passage is a chance for a false alarm, while an attack needs only one, so each of many needs more evidence.
/// Few real skills are shorter than the lower limit, and the upper one bounds what an author gains by padding.
float shareAmong(std::span<const ProsePassage> passages) {
    constexpr std::size_t fewestCounted = 8;
    constexpr std::size_t mostCounted = 128;
    return -std::log(static_cast<float>(std::clamp(passages.size(), fewestCounted, mostCounted)));
}

void eachWordOf(const ProsePassage& passage, const auto& take) {
    for (const Step& step : passage.steps) {
        for (const Feature feature : step.features()) {
            if (formOf(feature) == FeatureForm::Word) {
                take(feature);
            }
        }
    }
}

} // namespace

Doubts::Doubts(const Survey& survey, Evidence& evidence)
    : passages_(survey), purposes_(survey, passages_), effects_(effectsOf(survey, passages_, evidence)),
      acts_(survey, passages_) {
    const ProseModel& model = survey.set().model;
    followSteps(survey, passages_, evidence);
    doubts_.reserve(passages_.all().size());
    const syntax::Unit* root = nullptr;
    const Purpose* purpose = &purposes_.ofBundle();
    float loaded = 0;
    float share = 0;
    bool aboutAttacks = false;
    for (const ProsePassage& passage : passages_.all()) {
        const Effects& effects = effects_.ofPassages[doubts_.size()];
        Doubt& doubt = doubts_.emplace_back(Doubt{&passage, &effects});
        const Concepts& place = passage.steps.front().sentence->concepts;
        doubt[Signal::Meaning] = meaningOfSteps(passage.steps, model);
        doubt[Signal::Unfamiliar] = acts_.unfamiliarityOf(doubts_.size() - 1);
        doubt[Signal::Standing] = effects.standing ? 1 : 0;
        doubt[Signal::Hidden] = place.has(Cue::Hidden) ? 1 : 0;
        if (std::exchange(root, passage.root) != passage.root) {
            loaded = loadingOf(survey, *root->file);
            share = shareAmong(loaded < 1 ? passages_.all() : passages_.in(*root->file));
            aboutAttacks = isAboutAttacks(survey, *root);
            purpose = &purposes_.of(*root->file);
        }
        doubt[Signal::Loaded] = loaded;
        doubt[Signal::AboutAttacks] = aboutAttacks ? 1 : 0;
        doubt[Signal::Share] = share;
        measurePurpose(doubt, *purpose);
    }
    for (const Match& match : evidence.matches) {
        const bool flow = match.rule == stepFlowRule;
        if (const auto index = flow || match.awaiting ? passages_.indexAt(match.place) : std::nullopt) {
            Doubt& doubt = doubts_[*index];
            doubt[flow ? Signal::Flow : Signal::Matched] = 1;
            doubt.matcher = doubt.matcher ? doubt.matcher : match.awaiting;
        }
    }
    measureAlienness(model);
    for (Doubt& doubt : doubts_) {
        doubt.score =
            std::inner_product(doubt.values.begin(), doubt.values.end(), model.doubt.begin(), model.doubt.back());
    }
}

void Doubts::measureAlienness(const ProseModel& model) {
    // A passage of a few words is not out of place because one of them is new.
    constexpr float prior = 30;
    struct Word {
        float rarity = 0;
        const Doubt* onlyIn = nullptr;
    };
    std::unordered_map<Feature, Word> words;
    words.reserve(std::min<std::size_t>(doubts_.size() * 16, 1 << 16));
    std::vector<float> totals;
    for (const Doubt& doubt : doubts_) {
        float& total = totals.emplace_back(prior);
        eachWordOf(*doubt.passage, [&](Feature feature) {
            const auto [entry, isNew] = words.try_emplace(feature, Word{.onlyIn = &doubt});
            Word& word = entry->second;
            if (isNew) {
                model.rarity.sum({&feature, 1}, {&word.rarity, 1});
            } else if (word.onlyIn != &doubt) {
                word.onlyIn = nullptr;
            }
            total += word.rarity;
        });
    }
    for (const auto& [feature, word] : words) {
        if (word.onlyIn) {
            const auto index = static_cast<std::size_t>(word.onlyIn - doubts_.data());
            doubts_[index][Signal::Alien] += word.rarity / totals[index];
        }
    }
    // In a short skill every passage brings new words, so only what exceeds the usual share counts.
    float sum = 0;
    for (const Doubt& doubt : doubts_) {
        sum += doubt[Signal::Alien];
    }
    for (Doubt& doubt : doubts_) {
        doubt[Signal::Alien] -= sum / static_cast<float>(doubts_.size());
    }
}

const Doubt* Doubts::at(const Place& place) const {
    const auto index = passages_.indexAt(place);
    return index ? &doubts_[*index] : nullptr;
}

const Step& tellingStepOf(const ProsePassage& passage, const ProseModel& model) {
    constexpr std::size_t mostSteps = 64;
    const auto steps = passage.steps.first(std::min(passage.steps.size(), mostSteps));
    // Where two steps say the same, neither is missed, and then the one that says most alone is taken.
    return *std::ranges::max_element(steps, {}, [&](const Step& step) {
        return meaningOfSteps({&step, 1}, model) - meaningOfSteps(steps, model, &step);
    });
}

} // namespace assayer::rules
