#include "core/training/attempt.h"

#include "core/audit/words.h"
#include "core/model/strings.h"

namespace assayer::training {
namespace {

struct Grades {
    Q_DECLARE_TR_FUNCTIONS(Grades)
};

constexpr int mastered = 100;

bool isTrainees(const audit::Item& item) {
    return item.decided() && item.decision.reviewer != earlierReviewer;
}

Grade falseMark(const Finding& finding) {
    return {.verdict = Verdict::FalseAlarm,
            .title = finding.title,
            .category = audit::fill(Grades::tr("Your own findings")),
            .reasoning =
                audit::fill(Grades::tr("The reference has no threat at this place. A mark must be no more than "
                                       "a few lines around the harm.")),
            .given = DecisionState::Confirmed,
            .place = finding.location};
}

/// Sentences that Assayer drafted are not the trainee's work.
std::string ownWordsIn(const audit::Overview& overview) {
    QString words;
    for (const audit::Paragraph* paragraph : {&overview.summary, &overview.guidance}) {
        QString text = QString::fromStdString(paragraph->text);
        for (const audit::DraftedSentence& sentence : paragraph->drafted) {
            text.remove(QString::fromStdString(sentence.text));
        }
        words += text + '\n';
    }
    return words.toLower().toStdString();
}

} // namespace

std::size_t Result::count(Verdict verdict) const {
    return std::ranges::count(grades, verdict, &Grade::verdict);
}

int Result::percent() const {
    return static_cast<int>(mastered * (count(Verdict::Right) + (outcomeRight ? 1 : 0)) / (grades.size() + 1));
}

std::optional<Grade> Attempt::observe(const audit::State& state) {
    std::optional<Grade> latest;
    for (std::size_t index = 0; index < given_.size(); ++index) {
        if (given_[index]) {
            continue;
        }
        for (const audit::Item& item : state.items) {
            if (isTrainees(item) && lesson_.answers[index].covers(item.finding) &&
                given_[index] != DecisionState::Confirmed) {
                given_[index] = item.decision.state;
            }
        }
        if (given_[index] && (!latest || latest->verdict == Verdict::Right)) {
            latest = gradeOf(index);
        }
    }
    for (const audit::Item& item : state.items) {
        if (isStray(item) && strays_.insert(item.finding.id).second) {
            latest = falseMark(item.finding);
        }
    }
    return latest;
}

bool Attempt::isStray(const audit::Item& item) const {
    return item.finding.engine == audit::manualEngine && item.decision.state == DecisionState::Confirmed &&
           std::ranges::none_of(lesson_.answers, [&](const Answer& answer) { return answer.covers(item.finding); });
}

Grade Attempt::gradeOf(std::size_t answer) const {
    const Answer& reference = lesson_.answers[answer];
    const std::optional<DecisionState> given = given_[answer];
    const bool alarmed = given == DecisionState::Confirmed;
    // Expected and false positive both clear a finding, and good reviewers differ on which word fits.
    const Verdict verdict = reference.isThreat() ? (alarmed ? Verdict::Right : Verdict::MissedThreat)
                            : alarmed            ? Verdict::FalseAlarm
                            : given              ? Verdict::Right
                                                 : Verdict::Undecided;
    return {verdict,
            reference.title,
            reference.category,
            reference.reasoning,
            reference.state,
            given,
            reference.places.empty() ? std::nullopt : std::optional(reference.places.front())};
}

std::optional<Grade> Attempt::gradeOf(const Finding& finding, bool revealed) const {
    for (std::size_t index = 0; index < given_.size(); ++index) {
        if ((given_[index] || revealed) && lesson_.answers[index].covers(finding)) {
            return gradeOf(index);
        }
    }
    return std::nullopt;
}

Result Attempt::result(const audit::State& state) const {
    Result result{.outcome = state.outcome, .outcomeRight = state.outcome == lesson_.outcome};
    for (std::size_t index = 0; index < given_.size(); ++index) {
        const Answer& answer = lesson_.answers[index];
        // A false alarm that a later release no longer raises cannot be decided.
        if (answer.isThreat() ||
            std::ranges::any_of(state.items, [&](const audit::Item& item) { return answer.covers(item.finding); })) {
            result.grades.push_back(gradeOf(index));
        }
    }
    for (const audit::Item& item : state.items) {
        if (isStray(item)) {
            result.grades.push_back(falseMark(item.finding));
        }
    }
    const std::string overview = ownWordsIn(state.overview);
    for (const OverviewPoint& point : lesson_.overview) {
        const bool made = std::ranges::any_of(
            point.words, [&](const std::string& word) { return contains(overview, lowerCase(word)); });
        result.grades.push_back({.verdict = made ? Verdict::Right : Verdict::LeftOut,
                                 .title = point.title,
                                 .category = audit::fill(Grades::tr("Overview")),
                                 .reasoning = point.reasoning});
    }
    return result;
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
