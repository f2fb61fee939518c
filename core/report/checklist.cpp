#include "core/report/checklist.h"

#include "core/airq/profile.h"
#include "core/audit/reading.h"
#include "core/audit/words.h"
#include "core/model/error.h"
#include "core/model/phrases.h"
#include "core/model/strings.h"

#include <algorithm>

namespace assayer::report {
namespace {

using audit::fill;
using audit::Words;

Check checkOf(Check::Kind kind, std::vector<Check::Detail> details, const QString& passed, const QString& failed) {
    return {kind, details.empty(), fill(details.empty() ? passed : failed), std::move(details)};
}

/// The first of the wanted items in each group, under the title that the group has in the list.
std::vector<Check::Detail> groupsWith(const audit::State& state, Severity least, bool (*wanted)(const audit::Item&)) {
    std::vector<Check::Detail> details;
    for (const audit::Group& group : state.groups) {
        const auto members = state.membersOf(group);
        if (const auto item = std::ranges::find_if(members, wanted);
            item != members.end() && group.severity() >= least) {
            const Finding& finding = item->finding;
            const std::string title = translated(members.front().finding.title);
            details.push_back(
                {finding.location ? fill(Words::tr("%1 at %2"), title, audit::placeOf(*finding.location)) : title,
                 {finding.id, finding.location}});
        }
    }
    return details;
}

std::vector<Check::Detail> unreadFiles(const audit::State& state) {
    std::vector<Check::Detail> details;
    for (const FileReport& file : state.scan().files) {
        if (file.hasGap() && !state.filesRead.contains(file.path)) {
            details.push_back({file.path, {.location = Location{.file = file.path}}});
        }
    }
    return details;
}

Check readingCheck(const std::vector<audit::Reading>& list) {
    std::vector<Check::Detail> details;
    for (const audit::Reading& reading : list) {
        if (reading.isOpen()) {
            details.push_back({audit::placeOf(reading.location), {.location = reading.location}});
        }
    }
    return {Check::Kind::Reading, details.empty(), audit::describeReading(list), std::move(details)};
}

Check overviewCheck(const audit::State& state, const rules::Catalogue& catalogue) {
    const auto& [summary, guidance] = state.overview;
    if (trimmed(summary.text).empty() || trimmed(guidance.text).empty()) {
        return {Check::Kind::Overview, false, fill(Words::tr("The overview is not written yet."))};
    }
    const Draft draft = draftOverview(state, catalogue);
    const auto isStale = [](const audit::Paragraph& paragraph, const std::vector<Sentence>& sentences) {
        return std::ranges::any_of(review(paragraph, sentences), &SentenceReview::stale);
    };
    const bool stale = isStale(summary, draft.summary) || isStale(guidance, draft.guidance);
    return {Check::Kind::Overview, !stale,
            fill(stale ? Words::tr("Evidence or decisions have changed since the overview was drafted.")
                       : Words::tr("The overview is written."))};
}

Check disagreementsCheck(const audit::State& state) {
    Check check =
        checkOf(Check::Kind::Disagreements,
                groupsWith(state, Severity::Info, [](const audit::Item& item) { return item.disputed(); }),
                Words::tr("No disagreement is open."), Words::tr("Reviewers still disagree on some findings."));
    if (state.outcomeIsDisputed() || state.overviewIsDisputed()) {
        check.passed = false;
        check.text = fill(state.outcomeIsDisputed()
                              ? Words::tr("Reviewers disagree on the outcome, so the page says Pending.")
                              : Words::tr("Reviewers wrote competing overviews, so the page says Pending."));
    }
    return check;
}

Check riskProfileCheck(const std::string& json) {
    try {
        const std::size_t unrated = airq::unratedRows(airq::parseProfile(json)).size();
        return {Check::Kind::RiskProfile, unrated == 0,
                unrated == 0
                    ? fill(Words::tr("Every row of the risk profile is rated."))
                    : fill(Words::tr("The risk profile has no score, because some rows are unrated (%1)."), unrated)};
    } catch (const Error& error) {
        return {Check::Kind::RiskProfile, false, error.what()};
    }
}

Check signatureCheck(const audit::State& state) {
    if (!state.signedOutcome()) {
        return {Check::Kind::Signature, false,
                fill(state.signatures.empty() || !state.outcome
                         ? Words::tr("No outcome is signed, so the page says Pending.")
                         : Words::tr("No signature counts until that disagreement is settled."))};
    }
    return {Check::Kind::Signature, !state.changedSinceSigning(),
            fill(state.changedSinceSigning() ? Words::tr("The audit has changed since it was signed.")
                                             : Words::tr("The outcome is signed."))};
}

} // namespace

std::vector<Check> checklist(const audit::State& state, const rules::Catalogue& catalogue) {
    const auto isOpen = [](const audit::Item& item) { return !item.decided() && !item.disputed(); };
    std::vector<Check> checks{checkOf(Check::Kind::Findings, groupsWith(state, Severity::High, isOpen),
                                      Words::tr("No high or critical finding waits for a decision."),
                                      Words::tr("Some high or critical findings are undecided.")),
                              checkOf(Check::Kind::Files, unreadFiles(state),
                                      Words::tr("Every file was analysed, or read by a person."),
                                      Words::tr("Some files were neither analysed in full nor read by a person."))};
    if (const auto list = audit::readingListOf(state); !list.empty()) {
        checks.push_back(readingCheck(list));
    }
    checks.push_back(disagreementsCheck(state));
    checks.push_back(overviewCheck(state, catalogue));
    if (!state.riskProfile.empty()) {
        checks.push_back(riskProfileCheck(state.riskProfile));
    }
    checks.push_back(signatureCheck(state));
    return checks;
}

} // namespace assayer::report
