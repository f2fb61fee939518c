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
    EXPECT_EQ(ours.state()->disagreements().size(), 1);

    ours.settle({first}, Confirmed, "agreed");
    const std::string settled = readFile(ours.file());
    EXPECT_EQ(ours.merge(theirs.file()), 0);
    EXPECT_EQ(ours.merge(ours.file()), 0);
    EXPECT_EQ(readFile(ours.file()), settled);
    theirs.merge(ours.file());
    EXPECT_TRUE(itemOf(theirs, "risk(a)").settled);
    EXPECT_TRUE(theirs.state()->disagreements().empty());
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

TEST_F(Merge, AnAuditOfAnotherBundleIsRefusedWithTheReason) {
    const Audit theirs = create(skill("---\nname: stranger\n---\n"), "second.assay");
    const std::string before = readFile(ours.file());
    EXPECT_THAT(errorOf([&] { ours.merge(theirs.file()); }), HasSubstr("different bundle: “stranger”"));
    EXPECT_EQ(readFile(ours.file()), before);
}

} // namespace
} // namespace assayer::test
