#include "core/training/results.h"
#include "tests/support/bundles.h"

#include <gmock/gmock.h>

#include <fstream>

namespace assayer::training {
namespace {

Record recordWith(std::vector<Grade> grades, const std::string& title = "A lesson") {
    return {.trainee = "审查员",
            .time = audit::Time(std::chrono::hours(24)),
            .lesson = "a-lesson",
            .title = title,
            .percent = 25,
            .result = {std::move(grades), Outcome::Pass, Outcome::Review}};
}

Grade gradeIn(const std::string& category, Verdict verdict) {
    return {verdict, "An answer", category, {}, DecisionState::Confirmed, DecisionState::Expected, {}};
}

TEST(Records, ComeBackWholeAndATornLineCostsOnlyItself) {
    const test::Scratch scratch;
    const auto file = scratch.path("data/results.jsonl");
    EXPECT_TRUE(readRecords(file).empty());
    const Record record = recordWith({gradeIn("Secrets", Verdict::MissedThreat)});
    appendRecord(file, record);
    std::ofstream(file, std::ios::app) << "\n{\"lesson\": \"cut sho";
    appendRecord(file, record);
    const std::vector<Record> read = readRecords(file);
    ASSERT_EQ(read.size(), 2U);
    EXPECT_EQ(read[1].result.grades, record.result.grades);
    EXPECT_EQ(resultsCsv({read[1]}), resultsCsv({record}));
    EXPECT_THROW(appendRecord(scratch.path("data"), record), Error);
}

TEST(Records, GiveOneRowForEachAnswerAndTheOutcome) {
    const std::string start = R"("审查员","1970-01-02T00:00:00Z","a-lesson","A lesson","25",)";
    EXPECT_THAT(resultsCsv({recordWith({gradeIn("Secrets", Verdict::MissedThreat)})}),
                testing::EndsWith(start + R"("Secrets","An answer","expected","confirmed","missed","1","0")" + "\r\n" +
                                  start + R"("Outcome","Outcome","pass","review","missed","1","0")" + "\r\n"));
}

TEST(Records, ALessonsTitleStaysTextInATableAndOnThePage) {
    const Record record = recordWith({}, "=1+1,\"<script>\n");
    EXPECT_THAT(resultsCsv({record}), testing::HasSubstr(R"("'=1+1,""<script>")"));
    EXPECT_THAT(resultsCsv({recordWith({}, "＝1+1")}), testing::HasSubstr("\"'＝1+1\""));
    EXPECT_THAT(resultsPage({record}),
                testing::AllOf(testing::HasSubstr("&lt;script&gt;"), testing::HasSubstr("审查员"),
                               testing::Not(testing::HasSubstr("<script"))));
}

TEST(Records, AMistakeStaysOpenUntilALaterLessonOfItsKindIsRight) {
    std::vector<Record> records{
        recordWith({gradeIn("Secrets", Verdict::MissedThreat), gradeIn("Secrets", Verdict::Right),
                    gradeIn("Claims", Verdict::FalseAlarm)})};
    EXPECT_EQ(openMistakes(records), (std::map<std::string, int>{{"Claims", 1}, {"Secrets", 1}}));
    records.push_back(recordWith({gradeIn("Secrets", Verdict::Right)}));
    EXPECT_EQ(openMistakes(records), (std::map<std::string, int>{{"Claims", 1}}));
}

TEST(Records, ABestScoreIsListedOnlyWhereNoRecordHasIt) {
    const auto all = withBestScores({recordWith({})}, {{"a-lesson", 25}, {"a-bad-update", 66}}, course(), "me");
    ASSERT_EQ(all.size(), 2U);
    EXPECT_EQ(std::tuple(all[0].title, all[0].percent, all[0].time.has_value()), std::tuple("An update", 66, false));
}

} // namespace
} // namespace assayer::training
