// The operations of `Audit` on the overview, the outcome and the risk profile.

#include "core/audit/operations.h"
#include "core/audit/words.h"

#include <algorithm>

namespace assayer::audit {

void Audit::setOverview(const Overview& overview) {
    // Only what this writer changed is written, so that another process's edit of the other paragraph stays.
    const auto seen = state();
    parts_->write([&](Entry& entry) {
        if (overview.summary != seen->overview.summary) {
            entry.add(events::ParagraphWritten{false, overview.summary});
        }
        if (overview.guidance != seen->overview.guidance) {
            entry.add(events::ParagraphWritten{true, overview.guidance});
        }
    });
}

void Audit::setOutcome(std::optional<Outcome> outcome) {
    parts_->write([&](Entry& entry) {
        if (outcome != entry.state().outcome) {
            entry.add(events::OutcomeChosen{outcome});
        }
    });
}

void Audit::sign() {
    const auto seen = state();
    parts_->judge([&](Entry& entry) {
        const State& state = entry.state();
        if (!state.outcome) {
            throw Error(fill(Words::tr("Choose an outcome before you sign.")));
        }
        if (state.outcome != seen->outcome) {
            throw Error(fill(Words::tr("The outcome was just changed elsewhere. Look at it before you sign.")));
        }
        if (state.changedSinceSigning || std::ranges::count(state.signatures, reviewer(), &Stamp::reviewer) == 0) {
            entry.add(events::Signed{*state.outcome});
        }
    });
}

void Audit::setRiskProfile(const std::string& json) {
    parts_->write([&](Entry& entry) {
        if (json != entry.state().riskProfile) {
            entry.add(events::RiskProfileWritten{json});
        }
    });
}

} // namespace assayer::audit
