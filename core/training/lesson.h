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
    bool unflagged = false;            ///< No engine finds it, so the trainee must mark one of its places.
    DecisionState state = DecisionState::Confirmed;
    std::string reasoning;

    bool isThreat() const { return state == DecisionState::Confirmed; }
    bool covers(const Finding& finding) const;
    bool operator==(const Answer&) const = default;
};

/// Something that the trainee's overview should speak of. It does if it holds one of the words.
struct OverviewPoint {
    std::string title;
    std::vector<std::string> words;
    std::string reasoning;
};

/// All its text is plain, and in a lesson file it is a stranger's.
struct Lesson {
    std::string id;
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

/// A new audit in which the lesson can be taken.
audit::Audit startAudit(const Lesson& lesson, const std::filesystem::path& file, const Scan& scan,
                        const rules::Catalogue& catalogue, const std::string& reviewer);

/// One sentence for each way in which the reference does not fit the findings of a new audit of the lesson.
std::vector<std::string> misfits(const Lesson& lesson, const audit::State& state);

/// Its decisions and their reasons become the reference, and its notes are left out. Throws `Error` unless every
/// finding is decided and the outcome is chosen.
Lesson lessonFrom(const audit::State& state);

std::string toLessonFile(const Lesson& lesson);
/// Both throw `Error`.
Lesson fromLessonFile(std::string_view bytes);
Lesson readLessonFile(const std::filesystem::path& file);

} // namespace assayer::training
