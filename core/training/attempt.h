#pragma once

#include "core/training/lesson.h"

namespace assayer::training {

enum class Verdict {
    Right,
    /// Half right: cleared with the other of Expected and False positive, marked too widely, or a point with the wrong
    /// evidence.
    Nearly,
    MissedThreat,
    FalseAlarm,
    Undecided,
    LeftOut,
};
constexpr auto namesOf(Verdict) {
    return std::to_array<std::string_view>({"right", "nearly", "missed", "false-alarm", "undecided", "left-out"});
}

std::string labelOf(Verdict verdict);

/// How the trainee did on one answer, one point of the overview or one mark of their own. Its texts are the lesson's,
/// untranslated.
struct Grade {
    Verdict verdict = Verdict::Undecided;
    std::string title;
    std::string category;
    std::string reasoning;
    std::optional<DecisionState> reference;
    std::optional<DecisionState> given;
    std::optional<Location> place;
    std::optional<bool> belongs; ///< Only for a point of the overview.

    bool isMiss() const { return verdict == Verdict::MissedThreat || verdict == Verdict::LeftOut; }
    bool operator==(const Grade&) const = default;
};

struct Result {
    std::vector<Grade> grades;
    std::optional<Outcome> outcome; ///< The trainee's.
    Outcome reference = Outcome::Pass;

    bool outcomeRight() const { return outcome == reference; }
    std::size_t count(Verdict verdict) const;
    /// Half is for the outcome, which is what an audit publishes, and half for the grades.
    int percent() const;
};

/// The texts of the grades that no lesson gives.
inline constexpr std::string_view strayCategory = "Your own findings";
inline constexpr std::string_view strayReasoning = "The reference has no threat at this place.";
inline constexpr std::string_view overviewCategory = "Overview";

/// One taking of a lesson. The first decision on each answer counts, since the reference is shown right after it. A
/// test shows none, so there the last one counts.
class Attempt {
public:
    /// The first decision on each of the lesson's answers.
    using Given = std::vector<std::optional<DecisionState>>;
    /// For each point of the overview, the evidence that the trainee chose, or nothing to leave the point out.
    using Choices = std::vector<std::optional<Location>>;

    /// `given` is that of an attempt which was left unfinished.
    explicit Attempt(Lesson lesson, Given given = {}) : lesson_(std::move(lesson)), given_(std::move(given)) {
        given_.resize(lesson_.answers.size());
    }

    const Given& given() const { return given_; }

    const Lesson& lesson() const { return lesson_; }

    /// Takes in the trainee's new decisions and marks.
    void observe(const audit::State& state);
    /// Nothing until the trainee has decided it, unless `revealed`. Nothing ever in a test.
    std::optional<Grade> gradeOf(const Finding& finding, bool revealed = false) const;
    Result result(const audit::State& state, const Choices& choices = {}) const;

private:
    Grade gradeOf(std::size_t answer) const;

    Lesson lesson_;
    Given given_;
    /// The trainee's own findings by their ids: those that hold no threat, and the answers that the others hold.
    std::map<std::string, Grade> strays_;
    std::multimap<std::string, std::size_t> threatsMarked_;
};

/// What the trainee must still do before finishing, which shows the reference. Empty once there is nothing.
std::string workLeftIn(const audit::State& state);

/// The best percentage so far, by lesson id.
using Progress = std::map<std::string, int>;

/// After a mistake, the next lesson on the same category that is not yet mastered; else the next that is new, else the
/// next that is not mastered. Null when all are.
const Lesson* nextLesson(const std::vector<Lesson>& lessons, const Progress& progress, std::string_view after = {},
                         const Result& result = {});

} // namespace assayer::training
