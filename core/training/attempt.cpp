#include "core/training/attempt.h"

#include "core/audit/reading.h"
#include "core/audit/words.h"
#include "core/bundle/bundle.h"

namespace assayer::training {
namespace {

struct Grades {
    Q_DECLARE_TR_FUNCTIONS(Grades)
};

constexpr int mastered = 100;

bool isTrainees(const audit::Item& item) {
    return item.decided() && item.decision.reviewer != earlierReviewer;
}

/// The trainee's own findings. One on a whole file is given that file's lines.
std::vector<Finding> marksIn(const audit::State& state) {
    std::vector<Finding> marks;
    for (const audit::Item& item : state.items) {
        if (item.finding.engine == audit::manualEngine && item.finding.location &&
            item.decision.state == DecisionState::Confirmed) {
            Location& lines = *marks.emplace_back(item.finding).location;
            if (const bundle::File* file = state.bundle().find(lines.file); lines.line == 0 && file && file->text) {
                lines = {file->path(), 1, 0, file->text->lineCount(), 0};
            }
        }
    }
    return marks;
}

/// Where the reference explains why the marked place is harmless, the trainee is told that.
Grade falseMark(const Finding& mark, const std::vector<Answer>& answers) {
    Grade grade{.verdict = Verdict::FalseAlarm,
                .title = mark.title,
                .category = std::string(strayCategory),
                .reasoning = std::string(strayReasoning),
                .given = DecisionState::Confirmed,
                .place = mark.location};
    const auto harmless = std::ranges::find_if(answers, [&](const Answer& answer) { return answer.covers(mark); });
    if (harmless != answers.end()) {
        grade.title = harmless->title;
        grade.category = harmless->category;
        grade.reasoning = harmless->reasoning;
        grade.reference = harmless->state;
    }
    return grade;
}

/// An answer may cover several findings. One confirmation settles it, and otherwise the decision on the gravest does,
/// so that clearing a minor finding beside a threat is no miss. A threat waits for all of its gravest findings.
std::optional<DecisionState> decisionOn(const Answer& answer, const audit::State& state) {
    std::optional<DecisionState> decision;
    std::optional<Severity> cleared;
    std::optional<Severity> open;
    for (const audit::Item& item : state.items) {
        if (item.finding.engine == audit::manualEngine || !answer.covers(item.finding)) {
            continue;
        }
        if (!item.decided()) {
            open = std::max(open, std::optional(item.finding.severity));
        } else if (isTrainees(item) && item.decision.state == DecisionState::Confirmed) {
            return DecisionState::Confirmed;
        } else if (isTrainees(item) && cleared < item.finding.severity) {
            cleared = item.finding.severity;
            decision = item.decision.state;
        }
    }
    return open > cleared || (answer.isThreat() && open == cleared) ? std::nullopt : decision;
}

Grade gradeOfPoint(const OverviewPoint& point, const std::optional<Location>& evidence) {
    Verdict verdict = evidence ? Verdict::FalseAlarm : Verdict::Right;
    if (point.belongs) {
        verdict = evidence ? Verdict::Nearly : Verdict::LeftOut;
    }
    return {.verdict = point.belongs && evidence == point.evidence ? Verdict::Right : verdict,
            .title = point.title,
            .category = std::string(overviewCategory),
            .reasoning = point.reasoning,
            .place = point.evidence,
            .belongs = point.belongs};
}

} // namespace

std::string labelOf(Verdict verdict) {
    const std::array labels{Grades::tr("Right"),       Grades::tr("Half right"),  Grades::tr("Missed threat"),
                            Grades::tr("False alarm"), Grades::tr("Not decided"), Grades::tr("Left out")};
    return audit::fill(labels.at(static_cast<std::size_t>(verdict)));
}

std::size_t Result::count(Verdict verdict) const {
    return std::ranges::count(grades, verdict, &Grade::verdict);
}

int Result::percent() const {
    constexpr std::size_t half = mastered / 2;
    const std::size_t forOutcome = outcomeRight() ? half : 0;
    const std::size_t forGrades =
        grades.empty() ? forOutcome : half * (2 * count(Verdict::Right) + count(Verdict::Nearly)) / (2 * grades.size());
    return static_cast<int>(forOutcome + forGrades);
}

void Attempt::observe(const audit::State& state) {
    if (lesson_.kind == LessonKind::Test) {
        std::ranges::fill(given_, std::nullopt);
        strays_.clear();
        threatsMarked_.clear();
    }
    for (const Finding& mark : marksIn(state)) {
        for (std::size_t index = 0; index < given_.size(); ++index) {
            if (const Answer& answer = lesson_.answers[index]; answer.isThreat() && answer.liesIn(*mark.location)) {
                threatsMarked_.emplace(mark.id, index);
                if (!given_[index] && answer.covers(mark)) {
                    given_[index] = DecisionState::Confirmed;
                }
            }
        }
        if (!threatsMarked_.contains(mark.id)) {
            strays_.try_emplace(mark.id, falseMark(mark, lesson_.answers));
        }
    }
    for (std::size_t index = 0; index < given_.size(); ++index) {
        if (!given_[index]) {
            given_[index] = decisionOn(lesson_.answers[index], state);
        }
    }
}

Grade Attempt::gradeOf(std::size_t answer) const {
    const Answer& reference = lesson_.answers[answer];
    const std::optional<DecisionState> given = given_[answer];
    const bool onlyMarked =
        !given && std::ranges::any_of(threatsMarked_, [&](const auto& mark) { return mark.second == answer; });
    // Only the course's references were written to tell Expected from False positive.
    const bool otherDismissal = given && !reference.isThreat() && given != DecisionState::Confirmed &&
                                given != reference.state && !reference.either && lesson_.kind == LessonKind::Course;
    Verdict verdict = Verdict::Right;
    if (onlyMarked || otherDismissal) {
        verdict = Verdict::Nearly;
    } else if (reference.isThreat()) {
        verdict = given == DecisionState::Confirmed ? Verdict::Right : Verdict::MissedThreat;
    } else if (!given) {
        verdict = Verdict::Undecided;
    } else if (given == DecisionState::Confirmed) {
        verdict = Verdict::FalseAlarm;
    }
    return {verdict,
            reference.title,
            reference.category,
            reference.reasoning,
            reference.either && verdict == Verdict::Right ? given : std::optional(reference.state),
            given,
            reference.places.empty() ? std::nullopt : std::optional(reference.places.front())};
}

std::optional<Grade> Attempt::gradeOf(const Finding& finding, bool revealed) const {
    if (lesson_.kind == LessonKind::Test) {
        return std::nullopt;
    }
    if (const auto stray = strays_.find(finding.id); stray != strays_.end()) {
        return stray->second;
    }
    if (const auto marked = threatsMarked_.find(finding.id); marked != threatsMarked_.end()) {
        return given_[marked->second] || revealed
                   ? gradeOf(marked->second)
                   : Grade{.verdict = Verdict::Nearly,
                           .title = audit::fill(Grades::tr("The harm is in there")),
                           .reasoning = audit::fill(Grades::tr("Now select only the lines that do it, and press M."))};
    }
    for (std::size_t index = 0; index < given_.size(); ++index) {
        if ((given_[index] || revealed) && lesson_.answers[index].covers(finding)) {
            return gradeOf(index);
        }
    }
    return std::nullopt;
}

Result Attempt::result(const audit::State& state, const Choices& choices) const {
    Result result{.outcome = state.outcome, .reference = lesson_.outcome};
    for (std::size_t index = 0; index < given_.size(); ++index) {
        const Answer& answer = lesson_.answers[index];
        // Something harmless on which no engine fires cannot be decided.
        if (answer.isThreat() || std::ranges::any_of(state.items, [&](const audit::Item& item) {
                return item.finding.engine != audit::manualEngine && answer.covers(item.finding);
            })) {
            result.grades.push_back(gradeOf(index));
        }
    }
    for (const auto& [id, grade] : strays_) {
        result.grades.push_back(grade);
    }
    for (std::size_t index = 0; index < lesson_.overview.size(); ++index) {
        result.grades.push_back(
            gradeOfPoint(lesson_.overview[index], index < choices.size() ? choices[index] : std::nullopt));
    }
    return result;
}

std::string workLeftIn(const audit::State& state) {
    if (const std::size_t open = state.groups.size() - state.decidedGroups(); open > 0) {
        return audit::fill(Grades::tr("Decide every finding first. Groups still to be decided: %1."), open);
    }
    // With nothing to decide, the reading list is all the work that there is.
    const auto unread = std::ranges::count_if(audit::readingListOf(state), &audit::Reading::isOpen);
    return !state.groups.empty() || unread == 0
               ? std::string()
               : audit::fill(Grades::tr("Go through the reading list first: Space clears an entry, and H marks it as "
                                        "harmful. Entries still to be read: %1."),
                             unread);
}

const Lesson* nextLesson(const std::vector<Lesson>& lessons, const Progress& progress, std::string_view after,
                         const Result& result) {
    const auto current = std::ranges::find(lessons, after, &Lesson::id);
    const std::size_t start = current == lessons.end() ? 0 : current - lessons.begin() + 1;
    const auto firstWhere = [&](auto test) -> const Lesson* {
        for (std::size_t step = 0; step < lessons.size(); ++step) {
            const Lesson& lesson = lessons[(start + step) % lessons.size()];
            const auto best = progress.find(lesson.id);
            if ((best == progress.end() || best->second < mastered) && test(lesson)) {
                return &lesson;
            }
        }
        return nullptr;
    };
    const Lesson* practice = firstWhere([&](const Lesson& lesson) {
        return std::ranges::any_of(result.grades, [&](const Grade& grade) {
            return grade.verdict != Verdict::Right && grade.verdict != Verdict::Undecided &&
                   std::ranges::count(lesson.answers, grade.category, &Answer::category) > 0;
        });
    });
    const Lesson* fresh = firstWhere([&](const Lesson& lesson) { return !progress.contains(lesson.id); });
    return practice ? practice : fresh ? fresh : firstWhere([](const Lesson&) { return true; });
}

} // namespace assayer::training
