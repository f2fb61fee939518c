#include "core/audit/diff.h"
#include "core/audit/standing.h"
#include "tests/audit/fixture.h"

namespace assayer::test {
namespace {

using namespace audit;
using enum DecisionState;
using testing::ElementsAre;

class Versions : public AuditFixture {
protected:
    Audit decided(const Files& files) const {
        Audit audit = create(files);
        audit.decide(allIds(audit), Expected, "checked");
        return audit;
    }
};

TEST_F(Versions, ADecisionFollowsMovedLinesARenameAndOtherLineEnds) {
    Audit audit = decided({{"SKILL.md", "x"}, {"a.sh", "one\ntwo\nrisk(a)\nthree\n"}});
    update(audit, {{"SKILL.md", "x"}, {"tools/b.sh", "zero\r\none\r\ntwo\r\nrisk(a)\r\nthree\r\n"}});
    const Item item = itemOf(audit, "risk(a)");
    EXPECT_EQ(item.decision.reason, "checked");
    EXPECT_EQ(item.change, Change::Unchanged);
    EXPECT_THAT(audit.state()->changes->files, ElementsAre(FileChange{"a.sh", "tools/b.sh", true}));
}

TEST_F(Versions, ChangedCodeReopensAndShowsTheEarlierDecision) {
    Audit audit = decided(skill("one\nrisk(a)\ntwo\nrisk(b)\nthree\nrisk(c)\n"));
    update(audit, skill("risk(new)\none\nrisk(evil)\ntwo\nrisk(b)\nthree\n"));
    const Item changed = itemOf(audit, "risk(evil)");
    EXPECT_EQ(changed.change, Change::Changed);
    EXPECT_EQ(changed.decision.state, Unreviewed);
    EXPECT_EQ(changed.earlier, (Decision{Expected, "checked", "first reviewer"}));

    const Item added = itemOf(audit, "risk(new)");
    EXPECT_EQ(added.change, Change::New);
    EXPECT_FALSE(added.decided() || added.earlier);
    ASSERT_EQ(audit.state()->changes->gone.size(), 1);
    EXPECT_EQ(audit.state()->changes->gone[0].finding.title, "risk(c)");
}

TEST_F(Versions, ACopyAboveADecidedLineTakesItsIdButNotItsDecision) {
    Audit audit = decided(skill("one\ntwo\nrisk(a)\nthree\n"));
    const std::string id = itemOf(audit, "risk(a)").finding.id;
    update(audit, skill("risk(a)\none\ntwo\nrisk(a)\nthree\n"));
    EXPECT_EQ(itemOf(audit, "risk(a)", 0).finding.id, id);
    EXPECT_EQ(itemOf(audit, "risk(a)", 0).decision.state, Unreviewed);
    EXPECT_EQ(itemOf(audit, "risk(a)", 1).decision.state, Expected);
}

TEST_F(Versions, CopiesThatCannotBeToldApartReopen) {
    Audit audit = create(skill("one\nrisk(a)\nrisk(a)\ntwo\n"));
    audit.decide({itemOf(audit, "risk(a)", 0).finding.id}, FalsePositive);
    audit.decide({itemOf(audit, "risk(a)", 1).finding.id}, Confirmed);
    update(audit, skill("one\nrisk(a)\ntwo\n"));
    EXPECT_EQ(itemOf(audit, "risk(a)").decision.state, Unreviewed);
    EXPECT_TRUE(itemOf(audit, "risk(a)").earlier);
}

TEST_F(Versions, CodeMovedToAnotherFileReopens) {
    Audit audit = decided({{"SKILL.md", "never run\nrisk(a)\n"}, {"run.sh", "start\n"}});
    update(audit, {{"SKILL.md", "never run\n"}, {"run.sh", "start\nrisk(a)\n"}});
    EXPECT_EQ(itemOf(audit, "risk(a)").change, Change::Changed);
    EXPECT_FALSE(itemOf(audit, "risk(a)").decided());
}

TEST_F(Versions, ARescanBehavesLikeANewVersion) {
    const Files files = skill("risk(a)\n");
    Audit audit = decided(files);
    EXPECT_FALSE(update(audit, files));
    const auto bundle = bundleOf(files);
    EXPECT_TRUE(audit.update(bundle, toyScan(bundle, Severity::Critical)));
    EXPECT_EQ(audit.state()->versions.size(), 1);
    EXPECT_EQ(itemOf(audit, "risk(a)").change, Change::Changed);
    EXPECT_EQ(itemOf(audit, "risk(a)").earlier->state, Expected);
    EXPECT_FALSE(audit.state()->sinceLastVersion);
}

TEST_F(Versions, GoingBackToAnEarlierVersionBringsItsDecisionsBack) {
    Audit audit = decided(skill("risk(a)\n"));
    update(audit, skill("risk(b)\n"));
    update(audit, skill("risk(a)\n"));
    EXPECT_EQ(itemOf(audit, "risk(a)").decision.state, Expected);
    update(audit, skill("risk(b)\n"));
    EXPECT_EQ(itemOf(audit, "risk(b)").decision.state, Unreviewed);
}

TEST_F(Versions, CapabilitiesGainedAndLostAreNamed) {
    Audit audit = create(skill("host(old.example) host(kept.example)"));
    update(audit, skill("host(kept.example) host(new.example)"));
    const Changes changes = *audit.state()->changes;
    ASSERT_EQ(changes.gained.size() + changes.lost.size(), 2);
    EXPECT_EQ(describeChange(changes.gained.at(0), true), "Now sends to new.example");
    EXPECT_EQ(describeChange(changes.lost.at(0), false), "No longer sends to old.example");
}

TEST_F(Versions, AQuotationIsNoCapabilityGained) {
    Audit audit = create(skill("host(kept.example)"));
    const auto bundle = bundleOf(skill("host(kept.example) It kills processes."));
    ScanResult scan = toyScan(bundle);
    scan.capabilities.push_back({CapabilityKind::Other, "“It kills processes”"});
    ASSERT_TRUE(audit.update(bundle, scan));
    EXPECT_TRUE(audit.state()->changes->gained.empty());
}

TEST_F(Versions, AGapInAResultOfRelease1StillHoldsUpAPass) {
    Audit audit = create(skill("one"));
    const auto bundle = bundleOf(skill("two"));
    ScanResult scan = toyScan(bundle);
    scan.files.front().status = FileStatus::Partial;
    scan.files.front().reach.reset();
    scan.suggestedOutcome = Outcome::Review;
    ASSERT_TRUE(audit.update(bundle, scan));
    EXPECT_EQ(filesForAPerson(*audit.state()).size(), 1U);
}

TEST_F(Versions, NotesFollowTheirTextOrDetach) {
    Audit audit = create(skill("keep this\ndrop this\nmiddle\nrisk(a)\n"));
    audit.addNote({.location = Location{"SKILL.md", 1, 1, 1, 10}}, "follows");
    audit.addNote({.location = Location{"SKILL.md", 2, 1, 2, 10}}, "detaches");
    audit.addNote({.finding = itemOf(audit, "risk(a)").finding.id}, "stays with the finding");
    update(audit, skill("new\n  keep this, now indented\nmiddle\nrisk(b)\n"));
    const auto notes = audit.state()->notes;
    EXPECT_EQ(notes.at(0).target.location, (Location{"SKILL.md", 2, 3, 2, 12}));
    EXPECT_FALSE(notes.at(0).detached);
    EXPECT_TRUE(notes.at(1).detached);
    EXPECT_EQ(notes.at(1).quote, "drop this");
    EXPECT_EQ(notes.at(2).target.finding, itemOf(audit, "risk(b)").finding.id);
}

TEST_F(Versions, AManualFindingFollowsItsTextAndReopensWhenThatChanges) {
    Audit audit = create(skill("one\nthe lure\ntwo\n"));
    const std::string id = audit.addFinding({.title = "Lure", .locations = {{"SKILL.md", 2, 1, 2, 9}}});
    update(audit, skill("zero\none\nthe lure\ntwo\n"));
    EXPECT_EQ(audit.state()->find(id)->finding.location->line, 3);
    EXPECT_EQ(audit.state()->find(id)->decision.state, Confirmed);
    update(audit, skill("zero\none\nsomething else\ntwo\n"));
    EXPECT_EQ(audit.state()->find(id)->decision.state, Unreviewed);
    EXPECT_EQ(audit.state()->find(id)->earlier->state, Confirmed);
}

TEST_F(Versions, AnEditMakesAFileUnreadAndARenameDoesNot) {
    Audit audit = create({{"SKILL.md", "a"}, {"old.py", "print(1)"}});
    audit.markRead({"SKILL.md", "old.py"});
    update(audit, {{"SKILL.md", "b"}, {"new.py", "print(1)"}});
    EXPECT_THAT(audit.state()->filesRead, ElementsAre(testing::Key("new.py")));
}

TEST(Diff, RowsHoldEveryLineOfBothSides) {
    EXPECT_THAT(diffLines(bundle::Text("a\nb\nc"), bundle::Text("a\nx\ny\nc")),
                ElementsAre(DiffRow{1, 1, true}, DiffRow{2, 2, false}, DiffRow{0, 3, false}, DiffRow{3, 4, true}));
}

TEST(Diff, LongFilesWithEditsFarApartStillLineUp) {
    std::string middle;
    for (int line = 0; line < 20'000; ++line) {
        middle += "line " + std::to_string(line) + "\n}\n";
    }
    const auto rows = diffLines(bundle::Text("old\n" + middle + "old"), bundle::Text("new\nnew\n" + middle + "new"));
    EXPECT_EQ(std::ranges::count(rows, true, &DiffRow::same), 40'000);
}

TEST(Diff, AFileThatBecameTwoCopiesIsNotRenamed) {
    const auto changes = diffFiles(bundleOf({{"SKILL.md", ""}, {"a.py", "x"}}),
                                   bundleOf({{"SKILL.md", ""}, {"b.py", "x"}, {"c.py", "x"}}));
    EXPECT_THAT(changes, ElementsAre(FileChange{"a.py", ""}, FileChange{"", "b.py"}, FileChange{"", "c.py"}));
}

} // namespace
} // namespace assayer::test
