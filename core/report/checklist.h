#pragma once

#include "core/report/overview.h"

namespace assayer::report {

/// One thing to look at before publishing. None of them stops an export.
struct Check {
    enum class Kind { Findings, Files, Reading, Disagreements, Overview, RiskProfile, Signature };

    struct Detail {
        std::string text;
        Evidence evidence;
    };

    Kind kind = Kind::Findings;
    bool passed = false;
    std::string text;
    std::vector<Detail> details;
};

/// One check of each kind, in their order. An audit without a reading list or a risk profile has no check of it.
std::vector<Check> checklist(const audit::State& state, const rules::Catalogue& catalogue = rules::Catalogue{});

} // namespace assayer::report
