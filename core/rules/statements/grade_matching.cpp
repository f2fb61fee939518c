#include "core/model/strings.h"
#include "core/rules/prose/features.h"
#include "core/rules/statements/matching.h"
#include "core/rules/statements/quoting.h"

#include <algorithm>
#include <cmath>
#include <queue>
#include <unordered_set>

namespace assayer::rules {
namespace {

/// Quotes steps in the order of what each adds to the list, so that one thing, told ten times, takes one place.
class UntoldSteps {
public:
    UntoldSteps(const Survey& survey, bool advises, Evidence& evidence)
        : survey_(&survey), advises_(advises), evidence_(&evidence) {
        std::vector<Token> words;
        std::vector<Feature> features;
        for (const CapabilityEvidence& capability : evidence.capabilities) {
            if (const std::string& value = capability.value; values_.insert(value).second) {
                words.clear();
                appendWordsOfCode(value, {0, value.size()}, [](std::string_view) { return false; }, words);
                appendFeatures(words, {}, {}, survey.set().lexicon, features);
            }
        }
        listed_.insert(features.begin(), features.end());
    }

    void quote(const Matcher& matcher, std::span<const TellingStep> steps) {
        const float bar = std::log(matcher.chance / (1 - matcher.chance));
        // What a step adds only shrinks as the list grows, so it is worked out anew only when the step comes first.
        std::priority_queue<std::pair<float, const TellingStep*>> waiting;
        for (const TellingStep& one : steps) {
            waiting.emplace(one.score, &one);
        }
        for (std::size_t count = 0; count < matcher.most && !waiting.empty() && waiting.top().first >= bar;) {
            const auto [before, one] = waiting.top();
            waiting.pop();
            if (const float now = additionOf(*one, matcher.act); now < before) {
                waiting.emplace(now, one);
            } else if (add(matcher, *one->step)) {
                ++count;
            }
        }
    }

private:
    float scoreOf(std::span<const Feature> features, Act act) const {
        std::array<float, ActModel::actCount> scores{};
        survey_->set().acts.step.sum(features, scores);
        return scores.at(static_cast<std::size_t>(act));
    }

    /// A word that the list has counts for half, since the step may still say something new about it.
    float additionOf(const TellingStep& one, Act act) const {
        std::vector<Feature> unlisted;
        std::ranges::copy_if(one.step->features(), std::back_inserter(unlisted),
                             [&](Feature feature) { return !listed_.contains(feature); });
        return one.score - (std::max(0.0F, scoreOf(one.step->features(), act) - scoreOf(unlisted, act)) / 2);
    }

    /// Whether more than one of its pairs of words, and more than one in four, are not yet in the list.
    bool saysMore(const Step& step) const {
        const auto isPair = [](Feature feature) { return formOf(feature) == FeatureForm::Pair; };
        const auto added =
            std::ranges::count_if(step.features(), [&](Feature one) { return isPair(one) && !listed_.contains(one); });
        return added > 1 && 4 * added > std::ranges::count_if(step.features(), isPair);
    }

    bool add(const Matcher& matcher, const Step& step) {
        constexpr std::size_t longestQuotation = 200;
        if (!saysMore(step) || isForbidden(*survey_, step)) {
            return false;
        }
        const std::string quotation = quotationOf(std::array{&step}, longestQuotation);
        const std::string value = filledIn(matcher.value, {"", quotation});
        const auto denial = survey_->set().pattern("denied-clause").find(quotation);
        // The cells of a table's row are steps of their own, with one quotation.
        if ((denial && denial->span.begin == 0) || !values_.insert(value).second) {
            return false;
        }
        evidence_->capabilities.push_back({*matcher.capability, value, step.place(), advises_});
        listed_.insert(step.features().begin(), step.features().end());
        return true;
    }

    const Survey* survey_;
    bool advises_;
    Evidence* evidence_;
    std::unordered_set<std::string> values_;
    std::unordered_set<Feature> listed_;
};

} // namespace

void matchGrades(const Survey& survey, const Acts& acts, bool advises, Evidence& evidence) {
    UntoldSteps untold(survey, advises, evidence);
    for (const Matcher& matcher : survey.set().actMatchers) {
        if (isGrade(matcher.act)) {
            untold.quote(matcher, acts.told(matcher.act).all);
        }
    }
}

} // namespace assayer::rules
