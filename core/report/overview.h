#pragma once

#include "core/audit/state.h"
#include "core/rules/catalogue.h"

namespace assayer::report {

/// A finding or a capability's place that a sentence rests on.
struct Evidence {
    std::string finding; ///< Empty for a capability.
    std::optional<Location> location;
};

struct Sentence {
    audit::DraftedSentence drafted;
    std::vector<Evidence> evidence;
};

struct Draft {
    std::vector<Sentence> summary;
    std::vector<Sentence> guidance;
};

/// Words the overview from the findings that stand, the reviewers' reasons, the capabilities and the skill's settings.
/// It needs no network and no model.
Draft draftOverview(const audit::State& state, const rules::Catalogue& catalogue = rules::Catalogue{});

/// The overview that came with the latest report that had one, as a starting text.
std::optional<audit::Overview> importedOverview(const audit::State& state);

/// Brings the drafted sentences up to date: replaces those that changed, removes those that no longer apply, and adds
/// the new. All that the auditor wrote stays, and a sentence that they reworded or deleted does not come back unless
/// its paragraph is empty. The guidance is written as a Markdown list, so it stays one when it is edited.
audit::Overview redraft(audit::Overview overview, const Draft& draft);

/// A drafted sentence of a paragraph, compared with what would be drafted now.
struct SentenceReview {
    std::string text;
    std::vector<Evidence> evidence;
    bool stale = false;    ///< Its evidence or a decision on it has changed since it was drafted.
    bool reworded = false; ///< It no longer stands in the paragraph word for word.
};

std::vector<SentenceReview> review(const audit::Paragraph& paragraph, const std::vector<Sentence>& draft);

} // namespace assayer::report
