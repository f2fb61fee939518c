#include "core/model/error.h"
#include "core/training/attempt.h"
#include "tests/support/scanned_audit.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <gmock/gmock.h>

namespace assayer::training {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class Lessons : public testing::Test {
protected:
    audit::Audit start(const Lesson& lesson) {
        const auto scan = [](const auto& entries) {
            return test::ScannedAudit::scanOf(bundle::Bundle::fromEntries(entries));
        };
        return startAudit(lesson, scratch_.path(std::to_string(++count_) + ".assay"), scan, rules::Catalogue(),
                          "first reviewer");
    }

    static Lesson named(std::string_view id) { return *std::ranges::find(lessons, id, &Lesson::id); }

    static inline std::vector<Lesson> lessons;
    static void SetUpTestSuite() { lessons = course(); }

private:
    test::Scratch scratch_;
    int count_ = 0;
};

std::vector<std::string> idsOf(const audit::State& state) {
    std::vector<std::string> ids;
    std::ranges::transform(state.items, std::back_inserter(ids),
                           [](const audit::Item& item) { return item.finding.id; });
    return ids;
}

TEST_F(Lessons, EveryReferenceFitsTheEnginesFindings) {
    EXPECT_GE(lessons.size(), 12U);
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
    const QRegularExpression url("https?://([a-z0-9.-]+)");
    for (const Lesson& lesson : lessons) {
        QString text;
        for (const bundle::Entry& entry : lesson.files) {
            text += QString::fromStdString(entry.content);
        }
        for (const auto state = start(lesson).state(); const DecodedText& decoded : state->scan().decoded) {
            text += QString::fromStdString(decoded.text);
        }
        for (const QRegularExpressionMatch& match : url.globalMatch(text)) {
            EXPECT_THAT(match.captured(1).toStdString(), testing::EndsWith(".example"));
        }
    }
}

TEST_F(Lessons, TheFirstDecisionCountsAndASecondLookRevealsNothing) {
    Attempt attempt(named("one-key-two-hosts"));
    audit::Audit audit = start(attempt.lesson());
    const std::vector<std::string> all = idsOf(*audit.state());
    audit.decide(all, DecisionState::SecondLook);
    EXPECT_FALSE(attempt.observe(*audit.state()));
    EXPECT_FALSE(attempt.gradeOf(audit.state()->items[0].finding));

    audit.decide(all, DecisionState::FalsePositive);
    EXPECT_EQ(attempt.observe(*audit.state())->verdict, Verdict::MissedThreat);
    audit.decide(all, DecisionState::Confirmed);
    EXPECT_FALSE(attempt.observe(*audit.state()));
    const Result result = attempt.result(*audit.state());
    EXPECT_EQ(std::tuple(result.count(Verdict::Right), result.count(Verdict::MissedThreat), result.percent()),
              std::tuple(1U, 1U, 33));
}

TEST_F(Lessons, MarkingAWholeFileFindsNothing) {
    Attempt attempt(named("no-finding-at-all"));
    audit::Audit audit = start(attempt.lesson());
    audit.addFinding({.title = "Somewhere here", .locations = {{"scripts/accounts.py", 1, 0, 19, 0}}});
    EXPECT_EQ(attempt.observe(*audit.state())->verdict, Verdict::FalseAlarm);
    EXPECT_EQ(attempt.result(*audit.state()).count(Verdict::MissedThreat), 1U);
}

TEST_F(Lessons, DraftedSentencesAreNotTheTraineesOverview) {
    const Attempt attempt(named("writing-the-overview"));
    audit::Audit audit = start(attempt.lesson());
    audit.setOverview({{"It runs an installer.", {{"installer", "It runs an installer.", ""}}}, {"Set a Budget.", {}}});
    EXPECT_EQ(attempt.result(*audit.state()).count(Verdict::LeftOut), 2U);
}

TEST_F(Lessons, AMistakePointsToMoreOfItsCategory) {
    const Result missed{.grades = {{.verdict = Verdict::MissedThreat, .category = "Supply chain"}}};
    Progress progress{{"a-remote-installer", 50}};
    EXPECT_EQ(nextLesson(lessons, progress, "a-remote-installer")->id, "an-encoded-payload");
    EXPECT_EQ(nextLesson(lessons, progress, "a-remote-installer", missed)->id, "a-noisy-report");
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
