#pragma once

#include "core/rules/doubt/acts.h"
#include "core/rules/doubt/effects.h"
#include "core/rules/doubt/purpose.h"

namespace assayer::rules {

/// What each layer makes of one passage.
struct Doubt {
    const ProsePassage* passage = nullptr;
    const Effects* effects = nullptr;
    std::array<float, namesOf(Signal{}).size()> values{};
    std::optional<StepEffect> unneeded; ///< The effect that the description makes least likely.
    const Matcher* matcher = nullptr;   ///< A serious prose matcher that holds in it.
    float score = 0;                    ///< The weighted sum of the signals.

    /// Much of what it has the agent do is told nowhere else in its document.
    bool isUnfamiliar() const { return (*this)[Signal::Unfamiliar] > 0.4F; }

    float& operator[](Signal signal) { return values.at(static_cast<std::size_t>(signal)); }
    float operator[](Signal signal) const { return values.at(static_cast<std::size_t>(signal)); }
};

/// The layers' view of all the prose of a bundle. It points into the survey, which must outlive it.
class Doubts {
public:
    /// Adds the flows through prose to `evidence`, which holds what the matchers found.
    Doubts(const Survey& survey, Evidence& evidence);

    /// One for each passage.
    std::span<const Doubt> all() const { return doubts_; }
    /// That of the passage in which a place begins, or null.
    const Doubt* at(const Place& place) const;
    const Acts& acts() const { return acts_; }
    const Purposes& purposes() const { return purposes_; }
    const Effects& effectsOfBundle() const { return effects_.all; }

private:
    void measureAlienness(const ProseModel& model);

    Passages passages_;
    Purposes purposes_;
    BundleEffects effects_;
    Acts acts_;
    std::vector<Doubt> doubts_;
};

/// The step that the model would miss most if it were left out of its passage.
const Step& tellingStepOf(const ProsePassage& passage, const ProseModel& model);

} // namespace assayer::rules
