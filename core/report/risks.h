#pragma once

#include "core/report/occasion.h"
#include "core/rules/catalogue.h"

namespace assayer::report {

/// A group that the overview may speak of: one that is confirmed, or one of Assayer's or a reviewer's that is undecided
/// and of medium severity or worse. It points into the audit's state.
struct Risk {
    const audit::Group* group = nullptr;
    const audit::Item* lead = nullptr;
    const Flow* flow = nullptr;
    rules::Concern concern = rules::Concern::Other;
    bool confirmed = false;
    std::string reason; ///< The reviewer's, for a confirmed one.
    Occasion occasion;
};

/// The confirmed come first, and among them the gravest.
std::vector<Risk> risksOf(const audit::State& state, const rules::Catalogue& catalogue, DocumentSections& sections);

bool onOneLine(const std::optional<Location>& one, const std::optional<Location>& other);

/// Whether two groups tell a reader the same thing: both are confirmed, and `other` adds no reason of its own.
bool tellTheSame(const audit::State& state, const audit::Group& one, const audit::Group& other);

/// The first reason that a reviewer gave for a member with the lead's decision.
std::string reasonFor(std::span<const audit::Item> members);

/// The capabilities as reviewers corrected them, without the evidence that a reviewer found to be a false positive.
std::vector<Capability> correctedCapabilities(const audit::State& state, const rules::Catalogue& catalogue);

} // namespace assayer::report
