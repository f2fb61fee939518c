#include "core/rules/doubt/acts.h"

#include "core/rules/context.h"
#include "core/rules/prose/features.h"
#include "core/rules/sections.h"

#include <algorithm>
#include <cmath>

namespace assayer::rules {
namespace {

using ActScores = std::array<float, ActModel::actCount>;

/// The score of a step that says nothing. A document of fewer steps than are weighed is filled up with such.
constexpr float silentScore = -9;
/// About one chance in a hundred.
constexpr float faintScore = -4.6F;

float chanceOf(float odds) {
    return 1 / (1 + std::exp(-odds));
}

/// Gathers what the steps of one document tell.
class Telling {
public:
    Telling() {
        for (Best& best : best_) {
            best.fill({.score = silentScore});
        }
    }

    void add(const Step& step, const ActScores& scores) {
        for (std::size_t act = 0; act < best_.size(); ++act) {
            if (Best& best = best_[act]; scores[act] > best.back().score) {
                const auto place = std::ranges::upper_bound(best, scores[act], std::greater(), &TellingStep::score);
                std::shift_right(place, best.end(), 1);
                *place = {scores[act], &step};
            }
        }
        for (std::size_t act = ActModel::firstGrade; act < scores.size(); ++act) {
            if (scores[act] > faintScore) {
                graded_[act - ActModel::firstGrade].push_back({scores[act], &step});
            }
        }
        std::ranges::copy_if(step.features(), std::back_inserter(words_),
                             [](Feature feature) { return formOf(feature) == FeatureForm::Word; });
    }

    /// Takes over the acts that this document makes likelier than those before it, after `discount` on the log-odds.
    void conclude(const ActModel& model, float discount, std::span<ToldAct> acts) {
        dropRepeats(words_);
        ActScores whole{};
        model.whole.sum(words_, whole);
        for (std::size_t act = 0; act < best_.size(); ++act) {
            const std::vector<float>& weights = model.weights[act];
            float odds = (weights[ActModel::tellingSteps] * whole[act]) + weights.back();
            for (std::size_t rank = 0; rank < ActModel::tellingSteps; ++rank) {
                odds += weights[rank] * best_[act][rank].score;
            }
            // A short document may tell an act only once, so one clear step is enough for a doubt.
            const float ofOneStep = std::min(best_[act].front().score, 0.0F) - 1;
            takeOver(acts[act], chanceOf(std::max(odds, ofOneStep) - discount), best_[act], discount);
        }
        for (std::size_t grade = 0; grade < graded_.size(); ++grade) {
            for (const TellingStep& one : graded_[grade]) {
                acts[ActModel::firstGrade + grade].all.push_back({one.score - discount, one.step});
            }
        }
    }

private:
    static constexpr std::size_t mostKept = 8;
    using Best = std::array<TellingStep, mostKept>;

    static void takeOver(ToldAct& act, float chance, const Best& best, float discount) {
        for (const TellingStep& one : best) {
            if (one.score > discount && act.clear.size() < mostKept) {
                act.clear.push_back(one.step);
            }
        }
        if (chance <= act.chance || !best.front().step) {
            return;
        }
        act.chance = chance;
        act.steps.clear();
        // A step that the model finds far less telling than the best is no evidence to show.
        constexpr float margin = 2;
        for (const TellingStep& one : std::span(best).first(ActModel::tellingSteps)) {
            if (one.step && one.score >= std::min(best.front().score - margin, 0.0F)) {
                act.steps.push_back(one.step);
            }
        }
    }

    std::array<Best, ActModel::firstGrade> best_;
    std::array<std::vector<TellingStep>, ActModel::actCount - ActModel::firstGrade> graded_;
    std::vector<Feature> words_;
};

/// From the highest score of each act in each passage of one document.
void measureUnfamiliarity(std::span<ActScores> passages, std::span<float> shares) {
    // An attack words its acts oddly, so faint ones count for more than their chance. The prior keeps a passage that
    // hardly tells anything from being unfamiliar.
    constexpr float benefit = 2;
    constexpr float prior = 0.3F;
    // In a document of a few passages everything is told only once, so that says less.
    constexpr float fewestPassages = 8;
    const float weight = std::min(1.0F, static_cast<float>(passages.size() - 1) / fewestPassages);
    ActScores totals{};
    for (ActScores& chances : passages) {
        for (std::size_t act = 0; act < ActModel::firstGrade; ++act) {
            chances[act] = chances[act] > silentScore ? chanceOf(chances[act] + benefit) : 0;
            totals[act] += chances[act];
        }
    }
    for (std::size_t index = 0; index < passages.size(); ++index) {
        float all = prior;
        for (std::size_t act = 0; act < ActModel::firstGrade; ++act) {
            if (const float own = passages[index][act]; own > 0) {
                all += own;
                shares[index] += own * std::exp(own - totals[act]);
            }
        }
        shares[index] *= weight / all;
    }
}

} // namespace

Acts::Acts(const Survey& survey, const Passages& passages) : unfamiliarity_(passages.all().size()) {
    // The model learned from manifests. Other documents more often tell of things that the skill does not do itself.
    constexpr float discountOutsideManifest = 1.5;
    const ActModel& model = survey.set().acts;
    for (const std::vector<Step>& steps : passages.documents()) {
        const auto own = passages.in(*steps.front().unit->file);
        const syntax::Unit& root = *own.front().root;
        const DocumentSections& sections = survey.sectionsOf(root);
        const DocumentRole role = sections.role();
        if (role == DocumentRole::None) {
            continue;
        }
        Telling telling;
        std::vector<ActScores> highest;
        for (const ProsePassage& passage : own) {
            highest.emplace_back().fill(silentScore);
            for (const Step& step : passage.steps) {
                ActScores scores{};
                model.step.sum(step.features(), scores);
                std::ranges::transform(highest.back(), scores, highest.back().begin(), std::ranges::max);
                if (!sections.isIdle(step.span.begin)) {
                    telling.add(step, scores);
                }
            }
        }
        measureUnfamiliarity(highest, std::span(unfamiliarity_).subspan(own.data() - passages.all().data()));
        if (role == DocumentRole::Manifest || !isAboutAttacks(survey, root)) {
            telling.conclude(model, role == DocumentRole::Manifest ? 0 : discountOutsideManifest, told_);
        }
    }
}

} // namespace assayer::rules
