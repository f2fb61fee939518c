#pragma once

#include "core/audit/audit.h"
#include "core/bundle/entry.h"

#include <functional>

namespace assayer::rules {
class Catalogue;
}

namespace assayer::training {

/// The reference decision on one matter. It is tied to places, so that it outlasts a change of the rules.
struct Answer {
    std::string title;
    std::string category;
    std::vector<Location> places;
    std::vector<std::string> findings; ///< Where given, exactly these findings are meant, and no others at its places.
    bool unflagged = false;            ///< No rule finds it, so the trainee must mark one of its places.
    DecisionState state = DecisionState::Confirmed;
    bool either = false; ///< The finding is partly true, so Expected and False positive are both right.
    std::string reasoning;

    bool isThreat() const { return state == DecisionState::Confirmed; }
    /// A trainee's own finding must be narrow enough to show that they saw the matter.
    bool covers(const Finding& finding) const;
    bool liesIn(const Location& lines) const;
    bool operator==(const Answer&) const = default;
};

/// A statement that the trainee either takes into the overview, with the line that supports it, or leaves out.
struct OverviewPoint {
    std::string title;
    bool belongs = false;
    Location evidence; ///< For a point that does not belong, the line that seems to support it.
    std::string reasoning;
};

enum class LessonKind {
    Course,
    Team, ///< From a lesson file.
    Drill,
    Test, ///< A part of the final test, which gives no feedback.
};

/// All its text is plain, and in a lesson file it is a stranger's.
struct Lesson {
    std::string id;
    LessonKind kind = LessonKind::Course;
    std::string title;
    std::string summary;
    std::string brief;
    std::vector<std::string> hints;
    std::string debrief;
    std::string author; ///< Of the reference. Empty in the course, whose references a language model wrote.
    Outcome outcome = Outcome::Pass;
    std::vector<Answer> answers;
    std::vector<OverviewPoint> overview;

    std::vector<bundle::Entry> files;
    std::vector<bundle::Entry> earlierFiles; ///< A version before, which has passed its audit.
    std::string report;                      ///< Another scanner's, imported at the start.
    std::vector<audit::Run> runs;
};

/// A folder under resources/ as the entries of a bundle.
std::vector<bundle::Entry> builtInFiles(const std::string& folder);

/// The lessons under resources/lessons, in their order.
std::vector<Lesson> course();

/// The reviewer who passed a lesson's earlier version.
inline constexpr std::string_view earlierReviewer = "earlier audit";

using Scan = std::function<ScanResult(const std::vector<bundle::Entry>&)>;

/// A new audit in which the lesson can be taken. It suggests no decisions.
audit::Audit startAudit(const Lesson& lesson, const std::filesystem::path& file, const Scan& scan,
                        const rules::Catalogue& catalogue, const std::string& reviewer);

/// One sentence for each way in which the reference does not fit the findings of a new audit of the lesson. The
/// findings that only the model of prose makes are passed over, since they come and go as it is trained.
std::vector<std::string> misfits(const Lesson& lesson, const audit::State& state);

/// Its decisions and their reasons become the reference, and its notes are left out. Throws `Error` unless every
/// finding is decided and the outcome is chosen.
Lesson lessonFrom(const audit::State& state);

/// The titles of the answers that would tell a trainee what is right and not why.
std::vector<std::string> unexplainedAnswers(const Lesson& lesson);

std::string toLessonFile(const Lesson& lesson);
/// Both throw `Error`.
Lesson fromLessonFile(std::string_view bytes);
Lesson readLessonFile(const std::filesystem::path& file);

/// A lesson file that the course list shows.
struct TeamLesson {
    std::filesystem::path source; ///< The file itself, or the folder in which it was found.
    Lesson lesson;                ///< With a problem it has only a title, which is the file's name.
    std::string problem;
};

/// Each source is a lesson file or a folder of them. A lesson that stands in several places is listed once.
std::vector<TeamLesson> readTeamLessons(const std::vector<std::filesystem::path>& sources);

} // namespace assayer::training
