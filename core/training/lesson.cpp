#include "core/training/lesson.h"

#include "core/audit/words.h"
#include "core/bundle/bundle.h"
#include "core/importers/import.h"
#include "core/model/error.h"
#include "core/model/strings.h"

namespace assayer::training {
namespace {

struct Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

/// A mark may be this many lines longer than what it should find, or as long as a passage of the reading list.
constexpr int markSlack = 4;
constexpr int passageLines = 12;

int lengthOf(const Location& location) {
    return location.endLine - location.line + 1;
}

bool overlap(const Location& one, const Location& other) {
    return one.file == other.file && one.line <= other.endLine && other.line <= one.endLine;
}

std::string describe(const Finding& finding) {
    const Location place = finding.location.value_or(Location{});
    return finding.rule + " at " + place.file + ':' + std::to_string(place.line);
}

bool isTheModels(const Finding& finding) {
    return finding.rule == "harmful-wording" || finding.rule == "purpose-mismatch";
}

void addToAnswer(Answer& answer, const audit::Item& item) {
    const Finding& finding = item.finding;
    answer.findings.push_back(finding.id);
    if (finding.location) {
        answer.places.push_back(*finding.location);
    }
    if (answer.unflagged) {
        answer.places.insert(answer.places.end(), finding.related.begin(), finding.related.end());
    }
    if (answer.reasoning.empty()) {
        answer.reasoning = item.decision.reason.empty() && answer.unflagged ? finding.message : item.decision.reason;
    }
}

} // namespace

bool Answer::covers(const Finding& finding) const {
    const bool marked = finding.engine == audit::manualEngine;
    if (!marked && !findings.empty()) {
        return std::ranges::count(findings, finding.id) > 0;
    }
    return finding.location && std::ranges::any_of(places, [&](const Location& place) {
               return overlap(place, *finding.location) &&
                      (!marked || lengthOf(*finding.location) <= std::max(lengthOf(place) + markSlack, passageLines));
           });
}

bool Answer::liesIn(const Location& lines) const {
    return std::ranges::any_of(places, [&](const Location& place) { return overlap(place, lines); });
}

audit::Audit startAudit(const Lesson& lesson, const std::filesystem::path& file, const Scan& scan,
                        const rules::Catalogue& catalogue, const std::string& reviewer) {
    const bool isUpdate = !lesson.earlierFiles.empty();
    const std::vector<bundle::Entry>& first = isUpdate ? lesson.earlierFiles : lesson.files;
    audit::Audit audit =
        audit::Audit::create(file, bundle::Bundle::fromEntries(first), scan(first), std::string(earlierReviewer));
    if (isUpdate) {
        std::vector<std::string> findings;
        for (const auto state = audit.state(); const audit::Item& item : state->items) {
            findings.push_back(item.finding.id);
        }
        audit.decide(findings, DecisionState::Expected);
        audit.update(bundle::Bundle::fromEntries(lesson.files), scan(lesson.files));
    }
    std::vector<audit::Run> runs =
        lesson.report.empty() ? lesson.runs
                              : importers::prepareImport(lesson.report, "report.sarif", *audit.state(), catalogue);
    for (audit::Run& run : runs) {
        run.suggestions.clear();
    }
    importers::addRuns(audit, runs);
    audit.setReviewer(reviewer);
    return audit;
}

std::vector<std::string> misfits(const Lesson& lesson, const audit::State& state) {
    std::vector<std::string> found;
    std::vector<Finding> open;
    for (const audit::Item& item : state.items) {
        if (!item.decided() && !isTheModels(item.finding)) {
            open.push_back(item.finding);
        }
    }
    for (const Answer& answer : lesson.answers) {
        const bool flagged = std::ranges::any_of(open, [&](const Finding& finding) { return answer.covers(finding); });
        if (flagged == answer.unflagged) {
            found.push_back('"' + answer.title + (flagged ? "\" is now found by an engine" : "\" has no open finding"));
        }
    }
    for (const Finding& finding : open) {
        std::set<DecisionState> states;
        for (const Answer& answer : lesson.answers) {
            if (answer.covers(finding)) {
                states.insert(answer.state);
            }
        }
        if (states.size() != 1) {
            found.push_back(describe(finding) + (states.empty() ? " has no answer" : " has opposite answers"));
        }
    }
    return found;
}

std::vector<std::string> unexplainedAnswers(const Lesson& lesson) {
    std::vector<std::string> titles;
    for (const Answer& answer : lesson.answers) {
        if (trimmed(answer.reasoning).empty()) {
            titles.push_back(answer.title);
        }
    }
    return titles;
}

Lesson lessonFrom(const audit::State& state) {
    if (const std::size_t open = state.groups.size() - state.decidedGroups(); open > 0) {
        throw Error(audit::fill(Lessons::tr("A lesson needs a finished audit. Groups still to be decided: %1."), open));
    }
    if (!state.outcome) {
        throw Error(
            audit::fill(Lessons::tr("A lesson needs a finished audit. Choose its outcome on the Report page.")));
    }
    Lesson lesson{
        .kind = LessonKind::Team,
        .title = state.newest().info.name,
        .brief = audit::fill(Lessons::tr("Audit this skill: decide each finding, and mark what the engines missed.")),
        .debrief = std::string(trimmed(state.overview.summary.text + "\n\n" + state.overview.guidance.text)),
        .author = state.reviewers.empty() ? state.newest().added.reviewer : join(state.reviewers, ", "),
        .outcome = *state.outcome,
        .files = state.bundle().entries()};
    for (const auto& run : state.runs) {
        lesson.runs.push_back(*run);
    }
    for (const audit::Group& group : state.groups) {
        std::map<std::pair<DecisionState, std::string>, Answer> answers;
        for (const audit::Item& item : state.membersOf(group)) {
            const Finding& finding = item.finding;
            const bool manual = finding.engine == audit::manualEngine;
            if (!manual || item.decision.state == DecisionState::Confirmed) {
                const Answer fresh{.title = finding.title,
                                   .category = finding.category,
                                   .unflagged = manual,
                                   .state = item.decision.state};
                addToAnswer(answers.try_emplace({fresh.state, manual ? finding.id : ""}, fresh).first->second, item);
            }
        }
        for (auto& [key, answer] : answers) {
            lesson.answers.push_back(std::move(answer));
        }
    }
    return lesson;
}

} // namespace assayer::training
