#include "core/rules/inspection.h"

#include "core/rules/allowances.h"
#include "core/rules/capabilities.h"
#include "core/rules/claims/claims.h"
#include "core/rules/context.h"
#include "core/rules/doubt/agreement.h"
#include "core/rules/doubt/reading_list.h"
#include "core/rules/effects.h"
#include "core/rules/flows/judgement.h"
#include "core/rules/match/loading.h"
#include "core/rules/match/matchers.h"
#include "core/rules/match/yara.h"
#include "core/rules/statements/listing.h"

#include <algorithm>

namespace assayer::rules {
namespace {

/// The places that the findings of one rule take up in one file.
class Taken {
public:
    /// Whether a finding that is at least this severe overlaps `span`.
    bool covers(Span span, Severity severity) const {
        return std::ranges::any_of(spans_, [&](const auto& taken) {
            return (taken.first.overlaps(span) || taken.first == span) && taken.second >= severity;
        });
    }
    void add(Span span, Severity severity) {
        if (!full()) {
            spans_.emplace_back(span, severity);
        }
    }
    bool full() const { return spans_.size() >= mostMatchesInFile; }

private:
    std::vector<std::pair<Span, Severity>> spans_;
};

void relateToInstruction(const Survey& survey, Match& match) {
    if (match.severity < Severity::High || isDocument(*match.place.file)) {
        return;
    }
    const auto references = survey.referencesTo(*match.place.file);
    const auto instruction = std::ranges::find_if(references, [](const Reference& r) { return r.runs && r.sentence; });
    if (instruction != references.end()) {
        const Location location = instruction->place.location();
        if (std::ranges::find(match.related, location) == match.related.end()) {
            match.related.push_back(location);
        }
    }
}

} // namespace

Evidence inspect(const Survey& survey, const DoubtListener& listen) {
    Evidence evidence;
    for (const auto matcher :
         {matchFacts, matchText, matchProse, matchCharacters, matchDependencies, matchFiles, matchLoading}) {
        matcher(survey, evidence);
    }
    if (survey.set().yara) {
        survey.set().yara->match(survey, evidence);
    }
    matchFlows(survey, evidence);
    matchEffects(survey, evidence);
    const Doubts doubts(survey, evidence);
    if (listen) {
        listen(survey, doubts, evidence);
    }
    requireAgreement(survey, doubts, evidence);
    evidence.readingList = readingListOf(survey, doubts);
    for (const auto step : {addCapabilities, matchContradictions, matchOmissions}) {
        step(survey, evidence);
    }
    matchUnexplainedUploads(survey, doubts.purposes(), evidence);
    completeCapabilities(survey, doubts.acts(), evidence);
    return evidence;
}

void settle(const Survey& survey, Evidence& evidence) {
    std::vector<Match>& matches = evidence.matches;
    for (Match& match : matches) {
        weighReach(survey, match);
        weigh(match);
        makeAllowance(survey, match);
    }
    std::ranges::stable_sort(matches, std::greater(),
                             [](const Match& m) { return std::pair(m.trace != nullptr, m.severity); });

    std::map<std::pair<const bundle::File*, std::string>, Taken> taken;
    std::set<const bundle::File*> overfull;
    std::vector<Match> kept;
    for (Match& match : matches) {
        Taken& same = taken[{match.place.file, match.rule}];
        const Span span = match.place.original();
        if (!match.trace && same.full()) {
            overfull.insert(match.place.file);
        } else if (match.trace || !same.covers(span, Severity::Info)) {
            same.add(span, match.severity);
            kept.push_back(std::move(match));
        }
    }
    std::erase_if(kept, [&](const Match& match) {
        const auto others = survey.set().yieldsTo.find(match.rule);
        if (match.trace || others == survey.set().yieldsTo.end()) {
            return false;
        }
        for (auto other = taken.lower_bound({match.place.file, ""});
             other != taken.end() && other->first.first == match.place.file; ++other) {
            const std::string& rule = other->first.second;
            const auto names = [&](const std::string& name) { return name == rule || name == "*"; };
            if (rule != match.rule && std::ranges::any_of(others->second, names) &&
                other->second.covers(match.place.original(), match.severity)) {
                return true;
            }
        }
        return false;
    });
    for (Match& match : kept) {
        relateToInstruction(survey, match);
    }
    for (const bundle::File* file : overfull) {
        evidence.gaps.emplace_back(file, "A rule matches more than " + std::to_string(mostMatchesInFile) +
                                             " times; the most severe matches are listed.");
    }
    matches = std::move(kept);
}

} // namespace assayer::rules
