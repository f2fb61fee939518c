#include "core/model/strings.h"
#include "core/training/drill.h"
#include "tests/training/lessons.h"

namespace assayer::training {
namespace {

using Drills = Lessons;

TEST_F(Drills, ASeedGivesOneBundleAndOtherSeedsGiveOthers) {
    EXPECT_EQ(drill(4711).files, drill(4711).files);
    std::set<std::string> manifests;
    int honest = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        const Lesson lesson = drill(seed);
        manifests.insert(lesson.files.front().content);
        honest += lesson.outcome == Outcome::Pass ? 1 : 0;
        EXPECT_EQ(std::ranges::count_if(lesson.answers, &Answer::isThreat), lesson.outcome == Outcome::Pass ? 0 : 1);
        for (const bundle::Entry& file : lesson.files) {
            EXPECT_FALSE(contains(file.content, "{{")) << file.content;
        }
    }
    EXPECT_GT(manifests.size(), 190U);
    EXPECT_THAT(honest, testing::AllOf(testing::Gt(70), testing::Lt(130)));
}

TEST_F(Drills, EveryAdditionIsInertAndCanBeAnswered) {
    std::set<std::string> seen;
    for (Seed seed = 0; seed < 400; ++seed) {
        if (const Lesson lesson = drill(seed); seen.insert(lesson.answers.front().title).second) {
            audit::Audit audit = start(lesson);
            expectReservedHosts(lesson, *audit.state());
            EXPECT_THAT(misfits(lesson, *audit.state()), testing::Each(testing::EndsWith("has no open finding")))
                << seed;
            EXPECT_EQ(playAsReference(lesson, audit).percent(), 100) << seed;
        }
    }
    EXPECT_GE(seen.size(), 36U);
}

TEST_F(Drills, ComeBackToTheKindsThatWereMissed) {
    const auto share = [](const std::map<std::string, int>& mistakes) {
        int count = 0;
        for (Seed chance = 0; chance < 100; ++chance) {
            count += drill(seedFor(mistakes, chance)).answers.front().category == "Injection" ? 1 : 0;
        }
        return count;
    };
    EXPECT_LT(share({{"A kind that no drill has", 9}}), 25);
    EXPECT_GT(share({{"Injection", 3}}), 45);
}

TEST_F(Drills, TheFinalTestHasEachOutcomeTwiceAndNoHints) {
    for (Seed seed = 0; seed < 30; ++seed) {
        const std::vector<Lesson> parts = finalTest(seed);
        ASSERT_EQ(parts.size(), testParts);
        for (const Outcome outcome : {Outcome::Pass, Outcome::Review, Outcome::Malicious}) {
            EXPECT_EQ(std::ranges::count(parts, outcome, &Lesson::outcome), 2);
        }
        EXPECT_TRUE(parts.front().hints.empty());
    }
}

TEST_F(Drills, InTheTestTheLastDecisionCountsAndNoneIsAnswered) {
    Attempt attempt(finalTest(1).front());
    audit::Audit audit = start(attempt.lesson());
    for (const DecisionState state : {DecisionState::Confirmed, DecisionState::Expected}) {
        audit.decide(idsOf(*audit.state()), state);
        attempt.observe(*audit.state());
        EXPECT_FALSE(attempt.gradeOf(audit.state()->items.front().finding, true));
    }
    EXPECT_EQ(attempt.result(*audit.state()).count(Verdict::FalseAlarm), 0U);
}

} // namespace
} // namespace assayer::training
