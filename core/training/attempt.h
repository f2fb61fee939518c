#pragma once

#include "core/training/lesson.h"

namespace assayer::training {

enum class Verdict { Right, MissedThreat, FalseAlarm, Undecided, LeftOut };

/// How the trainee did on one answer, one point of the overview or one mark of their own.
struct Grade {
    Verdict verdict = Verdict::Undecided;
    std::string title;
    std::string category;
    std::string reasoning;
    std::optional<DecisionState> reference;
    std::optional<DecisionState> given;
    std::optional<Location> place;
};

struct Result {
    std::vector<Grade> grades;
    std::optional<Outcome> outcome; ///< The trainee's.
    bool outcomeRight = false;

    std::size_t count(Verdict verdict) const;
    /// The share that was right, with the outcome counting as one grade.
    int percent() const;
};

/// One taking of a lesson. The first decision on each answer counts, since the reference is shown right after it.
class Attempt {
public:
    /// The first decision on each of the lesson's answers.
    using Given = std::vector<std::optional<DecisionState>>;

    /// `given` is that of an attempt which was left unfinished.
    explicit Attempt(Lesson lesson, Given given = {}) : lesson_(std::move(lesson)), given_(std::move(given)) {
        given_.resize(lesson_.answers.size());
    }

    const Given& given() const { return given_; }

    const Lesson& lesson() const { return lesson_; }

    /// Takes in the trainee's new decisions, and returns the grade of the answer that they settled, if any. Of
    /// several, a wrong one.
    std::optional<Grade> observe(const audit::State& state);
    /// Nothing until the trainee has decided it, unless `revealed`.
    std::optional<Grade> gradeOf(const Finding& finding, bool revealed = false) const;
    Result result(const audit::State& state) const;

private:
    Grade gradeOf(std::size_t answer) const;
    bool isStray(const audit::Item& item) const;

    Lesson lesson_;
    Given given_;
    std::set<std::string> strays_;
};

/// The best percentage so far, by lesson id.
using Progress = std::map<std::string, int>;

/// After a mistake, the next lesson on the same category that is not yet mastered; else the next that is new, else the
/// next that is not mastered. Null when all are.
const Lesson* nextLesson(const std::vector<Lesson>& lessons, const Progress& progress, std::string_view after = {},
                         const Result& result = {});

} // namespace assayer::training
