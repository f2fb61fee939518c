#pragma once

#include "core/rules/doubt/passages.h"

namespace assayer::rules {

/// A step, and the log-odds that it tells an act.
struct TellingStep {
    float score = 0;
    const Step* step = nullptr;
};

/// What the model of acts makes of one act.
struct ToldAct {
    float chance = 0;               ///< That the skill has it.
    std::vector<const Step*> steps; ///< Those that tell it best, the best first.
    std::vector<const Step*> clear; ///< Some more that tell it at better than even odds, in any document.
    std::vector<TellingStep> all;   ///< Of a grade: every step that may have it.
};

/// What the documents of a bundle tell that it does. It points into the passages, which must outlive it.
class Acts {
public:
    Acts(const Survey& survey, const Passages& passages);

    /// By the document that makes the act likeliest.
    const ToldAct& told(Act act) const { return told_.at(static_cast<std::size_t>(act)); }
    /// The share of a passage's acts that no other passage of its document tells. It is 0 in a file that was not read.
    float unfamiliarityOf(std::size_t passage) const { return unfamiliarity_.at(passage); }

private:
    std::array<ToldAct, ActModel::actCount> told_;
    std::vector<float> unfamiliarity_;
};

} // namespace assayer::rules
