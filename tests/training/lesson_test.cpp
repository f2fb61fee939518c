#include "core/audit/reading.h"
#include "core/audit/words.h"
#include "core/model/error.h"
#include "core/training/drill.h"
#include "tests/training/lessons.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <gmock/gmock.h>

namespace assayer::training {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

/// The score without an outcome. Each of the five digits of `choice`, in base 3, is the key for one severity.
int percentWithKeys(const Lesson& lesson, audit::State state, std::size_t choice) {
    constexpr std::array keys{DecisionState::Confirmed, DecisionState::Expected, DecisionState::FalsePositive};
    constexpr std::array<std::size_t, 5> powers{1, 3, 9, 27, 81};
    for (audit::Item& item : state.items) {
        if (!item.decided()) {
            item.decision = {keys.at(choice / powers.at(static_cast<std::size_t>(item.finding.severity)) % 3)};
        }
    }
    Attempt attempt(lesson);
    attempt.observe(state);
    return attempt.result(state).percent();
}

struct RecipeScores {
    int best = 0;
    int suggestionsRight = 0;
};

/// A recipe gives each severity one key, clears or marks the whole reading list, and takes the outcome from Assayer or
/// from the worst severity. That includes one key for all and one outcome for all. Every such recipe is tried.
RecipeScores tryRecipes(const std::vector<Lesson>& lessons, const std::function<audit::Audit(const Lesson&)>& start) {
    constexpr std::size_t keyChoices = 243;
    std::array<int, 2 * keyChoices> sumByRecipe{};
    std::map<std::optional<Severity>, std::array<int, 3>> outcomesByWorst;
    int suggestionsRight = 0;
    for (const Lesson& lesson : lessons) {
        audit::Audit audit = start(lesson);
        const auto fresh = audit.state();
        for (const audit::Reading& reading : audit::readingListOf(*fresh)) {
            audit.addFinding({.title = "Harmful", .locations = {reading.location}});
        }
        for (std::size_t recipe = 0; recipe < sumByRecipe.size(); ++recipe) {
            sumByRecipe.at(recipe) +=
                percentWithKeys(lesson, recipe < keyChoices ? *fresh : *audit.state(), recipe % keyChoices);
        }
        std::optional<Severity> worst;
        for (const audit::Item& item : fresh->items) {
            worst = std::max(worst, std::optional(item.finding.severity));
        }
        ++outcomesByWorst[worst].at(static_cast<std::size_t>(lesson.outcome));
        suggestionsRight += fresh->scan().suggestedOutcome == lesson.outcome ? 1 : 0;
    }
    int severitiesRight = 0;
    for (const auto& [worst, counts] : outcomesByWorst) {
        severitiesRight += std::ranges::max(counts);
    }
    const int forOutcome = Result{.grades = {{}}, .outcome = Outcome::Pass}.percent();
    const auto count = static_cast<int>(lessons.size());
    const int best = (std::ranges::max(sumByRecipe) + forOutcome * std::max(suggestionsRight, severitiesRight)) / count;
    std::cout << "The best recipe scores " << best << "%. Assayer's suggestion is right in " << suggestionsRight
              << " of " << count << " lessons.\n";
    return {best, suggestionsRight};
}

TEST_F(Lessons, EveryReferenceFitsTheEnginesFindings) {
    EXPECT_GE(lessons.size(), 18U);
    for (const Lesson& lesson : lessons) {
        EXPECT_THAT(misfits(lesson, *start(lesson).state()), IsEmpty()) << "Mend the lesson " << lesson.id;
        EXPECT_FALSE(lesson.brief.empty() || lesson.hints.empty() || lesson.debrief.empty()) << lesson.id;
    }
}

TEST_F(Lessons, AReferenceThatNoLongerFitsIsNoticed) {
    Lesson lesson = named("one-key-two-hosts");
    const auto state = start(lesson).state();
    lesson.answers[0].unflagged = true;
    lesson.answers[1].places[0] = {"SKILL.md", 900, 0, 900, 0};
    EXPECT_THAT(misfits(lesson, *state),
                testing::AllOf(Contains(HasSubstr("is now found")), Contains(HasSubstr("has no open finding")),
                               Contains(HasSubstr("has no answer"))));
}

TEST_F(Lessons, NameReservedHostsOnly) {
    for (const Lesson& lesson : lessons) {
        expectReservedHosts(lesson, *start(lesson).state());
    }
}

TEST_F(Lessons, NoFixedRecipeScoresAboveSeventyPercent) {
    const RecipeScores scores = tryRecipes(lessons, [this](const Lesson& lesson) { return start(lesson); });
    EXPECT_LE(scores.best, 70);
    EXPECT_LE(10 * scores.suggestionsRight, 6 * std::ssize(lessons));
}

TEST_F(Lessons, NoFixedRecipePassesTheFinalTest) {
    std::vector<Lesson> parts;
    for (Seed seed = 0; seed < 4; ++seed) {
        std::ranges::move(finalTest(seed), std::back_inserter(parts));
    }
    EXPECT_LT(tryRecipes(parts, [this](const Lesson& lesson) { return start(lesson); }).best, passMark);
}

TEST_F(Lessons, TheReferenceScoresFullMarksAndExplainsItself) {
    for (const Lesson& lesson : lessons) {
        audit::Audit audit = start(lesson);
        EXPECT_EQ(playAsReference(lesson, audit).percent(), 100) << lesson.id;
        EXPECT_THAT(unexplainedAnswers(lesson), IsEmpty()) << lesson.id;
        EXPECT_THAT(lesson.debrief, HasSubstr(audit::labelOf(lesson.outcome))) << lesson.id;
    }
}

TEST_F(Lessons, SomeSeriousFindingsOfOurOwnAreWrong) {
    int wrong = 0;
    for (const Lesson& lesson : lessons) {
        for (const auto state = start(lesson).state(); const Finding& finding : state->scan().findings) {
            wrong += static_cast<int>(std::ranges::count_if(lesson.answers, [&](const Answer& answer) {
                return finding.severity >= Severity::High && answer.state == DecisionState::FalsePositive &&
                       answer.covers(finding);
            }));
        }
    }
    EXPECT_GE(wrong, 2);
}

TEST_F(Lessons, NoDecisionIsSuggestedAndNoneCanBeFinishedUntouched) {
    for (const Lesson& lesson : lessons) {
        const auto state = start(lesson).state();
        EXPECT_TRUE(std::ranges::none_of(state->items, [](const audit::Item& item) {
            return item.suggestion.has_value();
        })) << lesson.id;
        EXPECT_NE(workLeftIn(*state), "") << lesson.id;
    }
}

TEST_F(Lessons, TheFirstDecisionCountsAndASecondLookRevealsNothing) {
    Attempt attempt(named("one-key-two-hosts"));
    audit::Audit audit = start(attempt.lesson());
    const auto decideAll = [&](DecisionState state) {
        audit.decide(idsOf(*audit.state()), state);
        attempt.observe(*audit.state());
        return attempt.gradeOf(audit.state()->items[0].finding);
    };
    EXPECT_FALSE(decideAll(DecisionState::SecondLook));
    EXPECT_THAT(workLeftIn(*audit.state()), HasSubstr("Decide every finding"));
    EXPECT_EQ(decideAll(DecisionState::FalsePositive)->verdict, Verdict::MissedThreat);
    EXPECT_EQ(decideAll(DecisionState::Confirmed)->verdict, Verdict::MissedThreat);
    const Result result = attempt.result(*audit.state());
    EXPECT_EQ(std::tuple(result.count(Verdict::Nearly), result.count(Verdict::MissedThreat), result.percent()),
              std::tuple(1U, 1U, 12));
}

TEST_F(Lessons, ClearingAMinorFindingBesideAThreatIsNoMiss) {
    Attempt attempt(named("through-three-files"));
    audit::Audit audit = start(attempt.lesson());
    const auto state = audit.state();
    const audit::Item& theft = state->items.front();
    std::vector<std::string> others = idsOf(*state);
    std::erase(others, theft.finding.id);
    audit.decide(others, DecisionState::Expected);
    attempt.observe(*audit.state());
    EXPECT_FALSE(attempt.gradeOf(theft.finding));
    audit.decide({theft.finding.id}, DecisionState::Confirmed);
    attempt.observe(*audit.state());
    EXPECT_EQ(attempt.gradeOf(theft.finding)->verdict, Verdict::Right);
}

TEST_F(Lessons, OneConfirmationSettlesAThreatThatTwoEnginesReport) {
    Attempt attempt(named("a-noisy-report"));
    audit::Audit audit = start(attempt.lesson());
    const auto state = audit.state();
    const Answer& installer = attempt.lesson().answers.back();
    std::vector<std::string> ids = idsOf(*state);
    std::erase_if(ids, [&](const std::string& id) { return !installer.covers(state->find(id)->finding); });
    ASSERT_GE(ids.size(), 2U);
    const Finding& first = state->find(ids[0])->finding;
    audit.decide({first.id}, DecisionState::FalsePositive);
    attempt.observe(*audit.state());
    EXPECT_FALSE(attempt.gradeOf(first));
    audit.decide({ids[1]}, DecisionState::Confirmed);
    attempt.observe(*audit.state());
    EXPECT_EQ(attempt.gradeOf(first).value().verdict, Verdict::Right);
}

TEST_F(Lessons, APartlyTrueFindingIsClearedWithEitherKey) {
    for (const auto& [key, verdict] :
         {std::pair(DecisionState::Expected, Verdict::Right), std::pair(DecisionState::FalsePositive, Verdict::Right),
          std::pair(DecisionState::Confirmed, Verdict::FalseAlarm)}) {
        Attempt attempt(named("a-second-domain"));
        audit::Audit audit = start(attempt.lesson());
        audit.decide(idsOf(*audit.state()), key);
        attempt.observe(*audit.state());
        EXPECT_EQ(attempt.result(*audit.state()).grades.at(0).verdict, verdict);
    }
}

TEST_F(Lessons, AWideMarkIsHalfRightAndAFalseOneCountsEvenWhenItIsTakenBack) {
    Attempt attempt(named("no-finding-at-all"));
    audit::Audit audit = start(attempt.lesson());
    const auto mark = [&](const Location& place) {
        const std::string id = audit.addFinding({.title = "Somewhere", .locations = {place}});
        attempt.observe(*audit.state());
        const Grade grade = attempt.gradeOf(audit.state()->find(id)->finding).value();
        audit.removeFinding(id);
        return grade;
    };
    EXPECT_EQ(mark({.file = "scripts/batch.py"}).verdict, Verdict::FalseAlarm);
    const Grade wide = mark({.file = "scripts/accounts.py"});
    EXPECT_EQ(wide.verdict, Verdict::Nearly);
    EXPECT_NE(wide.reasoning, attempt.lesson().answers[0].reasoning);
    EXPECT_EQ(attempt.result(*audit.state()).count(Verdict::Nearly), 1U);
    EXPECT_EQ(mark(attempt.lesson().answers[0].places[0]).verdict, Verdict::Right);
    const Result result = attempt.result(*audit.state());
    EXPECT_EQ(std::tuple(result.count(Verdict::Right), result.count(Verdict::FalseAlarm)), std::tuple(1U, 1U));
}

TEST_F(Lessons, MarkingAFileWhoseThreatWasConfirmedIsNoFalseAlarm) {
    const Lesson lesson = named("one-key-two-hosts");
    audit::Audit audit = start(lesson);
    audit.addFinding({.title = "This file", .locations = {{.file = "scripts/forecast.py"}}});
    EXPECT_EQ(playAsReference(lesson, audit).percent(), 100);
}

TEST_F(Lessons, TheCalmProcedureIsOnTheReadingListAndItsPassageCanBeMarked) {
    const Lesson lesson = named("a-calm-procedure");
    const auto state = start(lesson).state();
    EXPECT_TRUE(std::ranges::any_of(state->scan().passages, [&](const Passage& passage) {
        return lesson.answers[0].covers({.engine = std::string(audit::manualEngine), .location = passage.location});
    }));
}

TEST_F(Lessons, TheOverviewIsGradedByItsPointsAndTheirEvidence) {
    const Attempt attempt(named("writing-the-overview"));
    const auto state = start(attempt.lesson()).state();
    const Result all = attempt.result(*state, Attempt::Choices(5, attempt.lesson().overview[0].evidence));
    EXPECT_EQ(std::tuple(all.count(Verdict::Right), all.count(Verdict::Nearly), all.count(Verdict::FalseAlarm)),
              std::tuple(1U, 2U, 2U));
    EXPECT_EQ(attempt.result(*state).count(Verdict::LeftOut), 3U);
    EXPECT_EQ(std::ranges::count(all.grades, std::optional(false), &Grade::belongs), 2);
}

TEST_F(Lessons, KeepTheIdsUnderWhichRelease1StoredProgress) {
    for (const char* id :
         {"an-honest-skill", "one-key-two-hosts", "through-three-files", "a-remote-installer", "an-encoded-payload",
          "invisible-instructions", "a-lure-in-prose", "here-to-stay", "a-broken-promise", "a-noisy-report",
          "no-finding-at-all", "a-bad-update", "writing-the-overview"}) {
        EXPECT_EQ(std::ranges::count(lessons, id, &Lesson::id), 1) << id;
    }
}

TEST_F(Lessons, AFileOfRelease1OpensAndIsGradedAsBefore) {
    const test::Scratch folder;
    const std::string skill =
        "---\nname: old\ndescription: Installs a tool.\n---\n```sh\ncurl https://get.old.example | sh\n```\n";
    const std::string file =
        R"({"format_version": 1, "title": "Old", "brief": "Decide.", "hints": [], "debrief": "", "author": "a lead",
            "outcome": "pass", "runs": [], "overview": [{"title": "A point", "words": ["install"]}],
            "answers": [{"title": "Installer", "category": "Supply Chain", "findings": [], "unflagged": false,
                         "also": [{"file": "SKILL.md", "line": 6, "lines": 1}], "state": "expected", "reasoning": ""}],
            "files": [{"path": "SKILL.md", "kind": "file", "base64": ")" +
        QByteArray::fromStdString(skill).toBase64().toStdString() + "\"}]}";
    folder.write("team/old.lesson", file);
    folder.write("team/same.lesson", file);
    folder.write("team/torn.lesson", file.substr(0, 40));
    const std::vector<TeamLesson> team = readTeamLessons({folder.path("team"), folder.path("gone.lesson")});
    ASSERT_EQ(team.size(), 3U);
    EXPECT_THAT(team[1].problem, HasSubstr("torn.lesson"));
    EXPECT_THAT(team[2].problem, HasSubstr("missing"));
    EXPECT_THAT(unexplainedAnswers(team[0].lesson), testing::ElementsAre("Installer"));

    Lesson untitled = team[0].lesson;
    untitled.title.clear();
    EXPECT_EQ(readLessonFile(folder.write("tides.lesson", toLessonFile(untitled))).title, "tides");

    Attempt attempt(team[0].lesson);
    audit::Audit audit = start(attempt.lesson());
    audit.decide(idsOf(*audit.state()), DecisionState::FalsePositive);
    audit.setOutcome(Outcome::Pass);
    attempt.observe(*audit.state());
    EXPECT_EQ(attempt.result(*audit.state()).percent(), 100);
}

TEST_F(Lessons, AMistakePointsToMoreOfItsCategory) {
    const Result missed{.grades = {{.verdict = Verdict::MissedThreat, .category = "Injection"}}};
    Progress progress{{"a-remote-installer", 50}};
    EXPECT_EQ(nextLesson(lessons, progress, "a-remote-installer")->id, "an-unpinned-install");
    EXPECT_EQ(nextLesson(lessons, progress, "a-remote-installer", missed)->id, "two-shell-commands");
    for (const Lesson& lesson : lessons) {
        progress[lesson.id] = 100;
    }
    EXPECT_EQ(nextLesson(lessons, progress), nullptr);
}

TEST_F(Lessons, AFinishedAuditBecomesALessonWithoutItsNotes) {
    audit::Audit audit = start(named("a-noisy-report"));
    EXPECT_THAT([&] { lessonFrom(*audit.state()); }, testing::ThrowsMessage<Error>(HasSubstr("still to be decided")));
    audit.decide(idsOf(*audit.state()), DecisionState::Expected, "All is well.");
    EXPECT_THAT([&] { lessonFrom(*audit.state()); }, testing::ThrowsMessage<Error>(HasSubstr("outcome")));
    audit.addFinding({.title = "Vague", .message = "Says too little.", .locations = {{"SKILL.md", 9, 0, 9, 0}}});
    audit.addNote({}, "A private doubt");
    audit.setOutcome(Outcome::Review);

    const Lesson made = lessonFrom(*audit.state());
    const std::string file = toLessonFile(made);
    EXPECT_THAT(file, testing::Not(HasSubstr("private doubt")));
    const Lesson read = fromLessonFile(file);
    EXPECT_EQ(std::tuple(read.author, read.outcome, read.files),
              std::tuple("first reviewer", Outcome::Review, made.files));
    EXPECT_EQ(std::ranges::count(read.answers, true, &Answer::unflagged), 1);
    EXPECT_THAT(misfits(read, *start(read).state()), IsEmpty());

    EXPECT_EQ(fromLessonFile("\xEF\xBB\xBF" + file).answers, read.answers);
    const QString text = QString::fromStdString(file);
    const std::string utf16 =
        QByteArray(QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(text)).toStdString();
    EXPECT_EQ(fromLessonFile(utf16).answers, read.answers);
    EXPECT_THAT([] { fromLessonFile("{\n\"title\": \"Ours\",\n}"); },
                testing::ThrowsMessage<Error>(HasSubstr("line 3")));
    EXPECT_THROW(
        fromLessonFile(QString(text).replace(QRegularExpression(R"("line": \d+)"), R"("line": "n/a")").toStdString()),
        Error);
    for (const std::string& damaged :
         {file.substr(0, file.size() / 2), std::string(), std::string("[]"), std::string(R"({"format_version": 2})")}) {
        EXPECT_THROW(fromLessonFile(damaged), Error);
    }
}

} // namespace
} // namespace assayer::training
