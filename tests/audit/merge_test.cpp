#include "core/audit/store.h"
#include "core/bundle/bundle.h"
#include "core/model/strings.h"
#include "tests/audit/fixture.h"

namespace assayer::test {
namespace {

using namespace audit;
using enum DecisionState;
using testing::HasSubstr;

class Merge : public AuditFixture {
protected:
    const Files files = skill("one\nrisk(a)\ntwo\nrisk(b)\n");
    Audit ours = create(files);
    std::string first = itemOf(ours, "risk(a)").finding.id;
};

TEST_F(Merge, EachDecisionIsKeptAndADisagreementIsSettledByAPerson) {
    Audit theirs = create(files, "second.assay", "second reviewer");
    ours.decide(allIds(ours), Expected, "fine");
    theirs.decide(allIds(ours), Expected, "fine");
    theirs.decide({first}, Confirmed, "not fine");
    const std::string before = readFile(theirs.file());

    EXPECT_EQ(ours.merge(theirs.file()), 3);
    EXPECT_EQ(readFile(theirs.file()), before);
    EXPECT_FALSE(ours.state()->changes);
    EXPECT_EQ(itemOf(ours, "risk(b)").decision, (Decision{Expected, "fine", "first reviewer, second reviewer"}));
    EXPECT_EQ(itemOf(ours, "risk(a)").decision.state, SecondLook);
    EXPECT_EQ(ours.state()->disagreements(), 1);

    ours.settle({first}, Confirmed, "agreed");
    const std::string settled = readFile(ours.file());
    EXPECT_EQ(ours.merge(theirs.file()), 0);
    EXPECT_EQ(ours.merge(ours.file()), 0);
    EXPECT_EQ(readFile(ours.file()), settled);
    theirs.merge(ours.file());
    EXPECT_TRUE(itemOf(theirs, "risk(a)").settled);
    EXPECT_TRUE(theirs.state()->disputedFindings().empty());
}

TEST_F(Merge, TwoPeopleUnderOneNameLoseNothing) {
    Audit theirs = create(files, "second.assay");
    ours.decide({first}, Expected);
    theirs.decide({first}, Confirmed);
    ours.merge(theirs.file());
    EXPECT_TRUE(itemOf(ours, "risk(a)").disputed());
}

TEST_F(Merge, WorkBegunLaterOnAnOlderVersionIsCarriedToTheNewest) {
    update(ours, skill("zero\none\nrisk(a)\ntwo\nrisk(changed)\n"));
    Audit theirs = create(files, "second.assay", "second reviewer");
    theirs.decide(allIds(theirs), FalsePositive);
    ours.merge(theirs.file());
    EXPECT_EQ(itemOf(ours, "risk(a)").decision.state, FalsePositive);
    EXPECT_EQ(itemOf(ours, "risk(changed)").decision.state, Unreviewed);
    EXPECT_EQ(itemOf(ours, "risk(changed)").earlier->reviewer, "second reviewer");
}

TEST_F(Merge, EachReviewersParagraphSurvives) {
    Audit theirs = copyFor(ours, "second reviewer");
    ours.setOverview({.summary = {"What it is."}});
    theirs.setOverview({.guidance = {"What to do."}});
    ours.merge(theirs.file());
    EXPECT_EQ(ours.state()->overview, (Overview{{"What it is."}, {"What to do."}}));
}

TEST_F(Merge, OpposedSignaturesArePendingUntilAPersonSettlesThem) {
    Audit theirs = copyFor(ours, "second reviewer");
    ours.sign({.outcome = Outcome::Review});
    theirs.setOutcome(Outcome::Pass);
    theirs.sign();
    ours.merge(theirs.file());
    EXPECT_EQ(ours.state()->signedOutcome(), std::nullopt);
    EXPECT_EQ(ours.state()->disagreements(), 1);
    ours.sign({.outcome = Outcome::Review});
    EXPECT_EQ(ours.state()->signedOutcome(), std::nullopt);

    ours.sign({.outcome = Outcome::Review, .settles = true});
    theirs.merge(ours.file());
    EXPECT_EQ(theirs.state()->signedOutcome(), Outcome::Review);
    ours.undo();
    EXPECT_TRUE(ours.state()->outcomeIsDisputed());
}

TEST_F(Merge, OpposedSignaturesUnderOneNameAreBothKept) {
    Audit theirs = create(files, "second.assay");
    ours.sign({.outcome = Outcome::Review});
    theirs.setOutcome(Outcome::Pass);
    theirs.sign();
    ours.merge(theirs.file());
    EXPECT_TRUE(ours.state()->outcomeIsDisputed());
}

TEST_F(Merge, ReleaseOnesSignaturesListNothingThatTheyReplaceAndAreStillComparedByReviewer) {
    std::int64_t clock = 1LL << 60;
    const auto write = [&](const std::string& reviewer, const Action& action) {
        const std::string id = std::to_string(++clock);
        Store::open(ours.file()).putEvent({id, id, clock, {reviewer}, ours.state()->newest().info.sha256, action});
        ours.refresh();
    };
    write("first reviewer", events::Signed{Outcome::Pass});
    write("first reviewer", events::OutcomeChosen{Outcome::Review});
    write("first reviewer", events::Signed{Outcome::Review});
    EXPECT_EQ(ours.state()->signedOutcome(), Outcome::Review);
    write("first reviewer", events::ParagraphWritten{false, {"Later words."}});
    EXPECT_TRUE(ours.state()->changedSinceSigning());
    write("second reviewer", events::OutcomeChosen{Outcome::Pass});
    write("second reviewer", events::Signed{Outcome::Pass});
    EXPECT_TRUE(ours.state()->outcomeIsDisputed());
}

TEST_F(Merge, CompetingOverviewsArePendingUntilOneIsKept) {
    ours.setOverview({.summary = {"Shared."}});
    Audit theirs = copyFor(ours, "second reviewer");
    theirs.setOverview({.summary = {"Edited in turn."}});
    ours.merge(theirs.file());
    EXPECT_FALSE(ours.state()->overviewIsDisputed());

    ours.setOverview({.summary = {"Risky."}});
    ours.sign({.outcome = Outcome::Review});
    theirs.setOverview({.summary = {"Harmless."}});
    ours.merge(theirs.file());
    EXPECT_EQ(ours.state()->signedOutcome(), std::nullopt);
    ASSERT_EQ(ours.state()->competingTexts(false).size(), 2);
    ours.keepParagraph(std::string(ours.state()->competingTexts(false).front()->id));
    EXPECT_EQ(ours.state()->overview.summary.text, "Risky.");
    EXPECT_EQ(ours.state()->signedOutcome(), Outcome::Review);
}

TEST_F(Merge, ASignatureDoesNotCoverOlderWorkThatItsSignerNeverSaw) {
    Audit theirs = copyFor(ours, "second reviewer");
    theirs.decide({first}, Confirmed);
    ours.sign({.outcome = Outcome::Pass});
    ours.merge(theirs.file());
    EXPECT_TRUE(ours.state()->changedSinceSigning());

    theirs.merge(ours.file());
    theirs.sign();
    EXPECT_TRUE(theirs.state()->signatures.at(0).outdated);
    EXPECT_FALSE(theirs.state()->signatures.at(1).outdated);
}

TEST_F(Merge, AnAuditOfAnotherBundleIsRefusedWithTheReason) {
    const Audit theirs = create(skill("---\nname: stranger\n---\n"), "second.assay");
    const std::string before = readFile(ours.file());
    EXPECT_THAT(errorOf([&] { ours.merge(theirs.file()); }), HasSubstr("different bundle: “stranger”"));
    EXPECT_EQ(readFile(ours.file()), before);
}

TEST_F(Merge, ADecisionOnManyFindingsIsOneRowAndEachCanStillBeReplaced) {
    ours.decide(allIds(ours), Expected, "fine");
    EXPECT_EQ(Database(ours.file(), Database::Access::Read).integer("SELECT count(*) FROM events"), 2);
    Audit copy = copyFor(ours, "first reviewer");
    copy.decide({first}, Confirmed);
    ours.merge(copy.file());

    const Audit reopened = Audit::open(ours.file());
    EXPECT_EQ(itemOf(reopened, "risk(a)").decisions, (std::vector<Decision>{{Confirmed, "", "first reviewer"}}));
    EXPECT_EQ(itemOf(reopened, "risk(b)").decision, (Decision{Expected, "fine", "first reviewer"}));
    EXPECT_EQ(reopened.state()->history.at(1).findings, allIds(ours));
    ours.undo();
    EXPECT_EQ(itemOf(ours, "risk(a)").decision.state, Expected);
}

TEST_F(Merge, WhatTheOtherLogDoesNotReferToIsNotTakenIn) {
    const Files next = skill("risk(c)\n");
    const auto other = create(files, "second.assay", "second reviewer").file();
    const Database planted(other, Database::Access::Write);
    planted.run("INSERT INTO blobs VALUES (?, zeroblob(100))", sha256(next.front().second));
    planted.run("INSERT INTO versions VALUES (?, '', '')", bundleOf(next).info().sha256);
    ours.merge(other);
    EXPECT_TRUE(update(ours, next));
    EXPECT_EQ(Audit::open(ours.file()).state()->versions.size(), 2);
}

TEST_F(Merge, AClockThatLeavesNoRoomForLaterStepsIsRefused) {
    const auto other = create(files, "second.assay", "second reviewer").file();
    Store::open(other).putEvent({.id = "late", .clock = 1LL << 62, .action = events::NoteAdded{.text = "late"}});
    EXPECT_THAT(errorOf([&] { ours.merge(other); }), HasSubstr("impossible time"));
    ours.decide({first}, Confirmed);
    EXPECT_TRUE(ours.state()->notes.empty());
}

} // namespace
} // namespace assayer::test
