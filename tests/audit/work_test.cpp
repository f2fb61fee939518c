#include "core/audit/library.h"
#include "tests/audit/fixture.h"

namespace assayer::test {
namespace {

using namespace audit;
using enum DecisionState;
using testing::ElementsAre;
using testing::HasSubstr;

class Work : public AuditFixture {
protected:
    Audit audit = create(skill("# Title\nrisk(a)\nplain words\nrisk(b)\n"));
    std::string first = itemOf(audit, "risk(a)").finding.id;
};

TEST_F(Work, OneStepDecidesManyAndOneMemberCanDiffer) {
    audit.decide(allIds(audit), Expected, "its own service");
    audit.decide({first}, Confirmed);

    const Audit reopened = Audit::open(audit.file());
    EXPECT_EQ(itemOf(reopened, "risk(a)").decision, (Decision{Confirmed, "", "first reviewer"}));
    EXPECT_EQ(itemOf(reopened, "risk(b)").decision, (Decision{Expected, "its own service", "first reviewer"}));
    EXPECT_EQ(reopened.state()->decidedGroups(), 1);
    EXPECT_THAT(reopened.state()->reasons, ElementsAre("its own service"));
    const Step step = reopened.state()->history.at(1);
    EXPECT_EQ(step.summary, "Decided 2 findings: Expected");
    EXPECT_EQ(step.reason, "its own service");
    EXPECT_EQ(step.findings, allIds(audit));
}

TEST_F(Work, WhatChangesNothingAddsNoStep) {
    audit.decide({first}, Unreviewed);
    audit.decide({first}, Expected);
    audit.decide({first, first}, Expected);
    audit.markRead({"SKILL.md"}, false);
    audit.setOutcome({});
    audit.setOverview({});
    audit.reword({first}, FindingText::Analysis, "");
    EXPECT_EQ(audit.state()->history.size(), 2);
}

TEST_F(Work, AnUnknownFindingFailsTheWholeStep) {
    EXPECT_THAT(errorOf([&] { audit.decide({first, "nope"}, Expected); }), HasSubstr("nope"));
    EXPECT_EQ(Audit::open(audit.file()).state()->history.size(), 1);
}

TEST_F(Work, UndoAndRedoAddToTheHistoryAndSurviveReopening) {
    audit.decide({first}, Expected);
    audit.decide(allIds(audit), FalsePositive);
    EXPECT_EQ(audit.undo()->findings.size(), 2);
    EXPECT_EQ(itemOf(audit, "risk(a)").decision.state, Expected);
    EXPECT_EQ(itemOf(audit, "risk(b)").decision.state, Unreviewed);

    audit = Audit::open(audit.file(), "first reviewer");
    audit.redo();
    EXPECT_EQ(itemOf(audit, "risk(a)").decision.state, FalsePositive);
    EXPECT_EQ(audit.state()->history.size(), 5);

    audit.undo();
    audit.undo();
    EXPECT_FALSE(audit.undo());
    audit.decide({first}, Confirmed);
    EXPECT_FALSE(audit.nextRedo());
    EXPECT_FALSE(Audit::open(audit.file(), "second reviewer").nextUndo());
}

TEST_F(Work, ASeverityChangeNeedsAReasonAndKeepsTheOrder) {
    const auto order = allIds(audit);
    EXPECT_THAT(errorOf([&] { audit.changeSeverity({first}, Severity::Low, " "); }), HasSubstr("reason"));
    audit.changeSeverity({first}, Severity::Low, "only in a test");
    EXPECT_EQ(itemOf(audit, "risk(a)").finding.severity, Severity::Low);
    EXPECT_EQ(itemOf(audit, "risk(a)").severityChange,
              (SeverityChange{Severity::High, "only in a test", "first reviewer"}));
    EXPECT_EQ(allIds(audit), order);
    audit.changeSeverity({first}, {}, "");
    EXPECT_EQ(itemOf(audit, "risk(a)").finding.severity, Severity::High);
}

TEST_F(Work, AManualFindingCanBeEditedAndRemoved) {
    ManualFinding lure{.title = "Lure", .locations = {{"SKILL.md", 3, 1, 3, 6}, {"SKILL.md", 1, 1, 1, 2}}};
    const std::string id = audit.addFinding(lure);
    lure.severity = Severity::Critical;
    audit.editFinding(id, lure);
    const Item item = audit.state()->items.front();
    EXPECT_EQ(item.finding.id, id);
    EXPECT_EQ(item.decision.state, Confirmed);
    EXPECT_EQ(item.finding.related.size(), 1);

    audit.removeFinding(id);
    EXPECT_FALSE(audit.state()->find(id));
    audit.undo();
    EXPECT_EQ(*audit.state()->find(id), item);
    EXPECT_THAT(errorOf([&] { audit.removeFinding(first); }), HasSubstr("Decide this one"));
    EXPECT_THAT(errorOf([&] { audit.addFinding({.title = "x", .locations = {{"SKILL.md", 99}}}); }),
                HasSubstr("no line 99"));
}

TEST_F(Work, NotesArePrivateUntilMarked) {
    const std::string id = audit.addNote({.location = Location{"SKILL.md", 3, 1, 3, 6}}, "odd");
    EXPECT_FALSE(audit.state()->notes.at(0).published);
    EXPECT_EQ(audit.state()->notes.at(0).quote, "plain");
    audit.editNote(id, "odd indeed", true);
    EXPECT_TRUE(audit.state()->notes.at(0).published);
    audit.removeNote(id);
    EXPECT_TRUE(audit.state()->notes.empty());
}

TEST_F(Work, ASignatureCoversOneOutcomeOfOneVersion) {
    EXPECT_THAT(errorOf([&] { audit.sign(); }), HasSubstr("Choose an outcome"));
    audit.setOutcome(Outcome::Pass);
    audit.sign();
    audit.addNote({}, "private");
    EXPECT_FALSE(audit.state()->changedSinceSigning());
    audit.decide({first}, Confirmed);
    EXPECT_TRUE(audit.state()->changedSinceSigning());

    audit.setOutcome(Outcome::Review);
    EXPECT_TRUE(audit.state()->signatures.empty());
    audit.sign();
    update(audit, skill("other"));
    EXPECT_FALSE(audit.state()->outcome);
    EXPECT_TRUE(audit.state()->signatures.empty());
}

TEST_F(Work, PassOverAConfirmedCriticalFindingNeedsAReason) {
    audit.changeSeverity({first}, Severity::Critical, "grave");
    audit.decide({first}, Confirmed);
    EXPECT_THAT(errorOf([&] { audit.sign({.outcome = Outcome::Pass, .reason = " "}); }), HasSubstr("needs a reason"));
    EXPECT_FALSE(audit.state()->outcome);
    audit.sign({.outcome = Outcome::Pass, .reason = "a test sample"});
    EXPECT_EQ(audit.state()->signatures.at(0).reason, "a test sample");
}

TEST_F(Work, RemovingAPublishedNoteOutdatesASignatureAndUndoRestoresIt) {
    const std::string note = audit.addNote({}, "for the page", true);
    audit.sign({.outcome = Outcome::Review});
    audit.removeNote(note);
    EXPECT_TRUE(audit.state()->changedSinceSigning());
    audit.undo();
    EXPECT_FALSE(audit.state()->changedSinceSigning());
}

TEST_F(Work, AnotherEnginesRunIsAddedOnceAndJoinsOurGroup) {
    audit::Run run{
        .engine = "other",
        .source = "a.json",
        .findings = {{.group = "risks", .rule = "R1", .title = "joined", .location = Location{"SKILL.md", 2}},
                     {.rule = "R2", .title = "unplaced"}}};
    EXPECT_TRUE(audit.addRun(run));
    run.source = "a copy.json";
    EXPECT_FALSE(audit.addRun(run));
    EXPECT_EQ(audit.state()->groups.size(), 2);
    EXPECT_EQ(audit.state()->groups.front().size, 3);

    audit.decide({itemOf(audit, "joined").finding.id}, FalsePositive);
    update(audit, skill("new line\n# Title\nrisk(a)\n"));
    EXPECT_TRUE(audit.state()->runs.empty());
    EXPECT_EQ(audit.state()->changes->gone.size(), 1);
    run.findings.front().location->line = 3;
    audit.addRun(run);
    EXPECT_EQ(itemOf(audit, "joined").decision.state, FalsePositive);
}

TEST_F(Work, AServicesLaterAnswerReplacesItsEarlierOne) {
    audit.addRun(
        {.engine = "virustotal", .time = Time(std::chrono::hours(1)), .summary = "unknown", .replacesEarlier = true});
    const audit::Run later{.engine = "virustotal",
                           .title = "VirusTotal",
                           .time = Time(std::chrono::hours(2)),
                           .summary = "clean",
                           .details = "{}",
                           .replacesEarlier = true};
    audit.addRun(later);
    const auto state = Audit::open(audit.file()).state();
    ASSERT_EQ(state->runs.size(), 1);
    EXPECT_EQ(*state->runs.front(), later);
}

TEST_F(Work, TheLibraryFindsAuditsByContentAndByPathAndRebuildsItsIndex) {
    const auto folder = scratch.writeFolder("skill", skill("---\nname: ../Odd Name\n---\nrisk(a)\n"));
    const auto bundle = bundle::Bundle::open(folder);
    std::filesystem::path file;
    {
        Library library(scratch.path("library"));
        EXPECT_FALSE(library.findByContent(bundle.info().sha256));
        Audit made = library.create(bundle, toyScan(bundle), "first reviewer");
        file = made.file();
        EXPECT_EQ(file.parent_path(), std::filesystem::canonical(scratch.path("library")));
        EXPECT_EQ(library.findByPath(folder / "")->file, file);

        made.decide(allIds(made), Expected);
        library.remember(made);
        EXPECT_EQ(library.findByContent(bundle.info().sha256)->decidedGroups, 1);
    }
    scratch.write("library/index-1.sqlite", std::string(4096, 'x'));
    const Library rebuilt(scratch.path("library"));
    EXPECT_EQ(rebuilt.all().at(0).reviewers, "first reviewer");
    std::filesystem::remove(file);
    EXPECT_FALSE(rebuilt.findByPath(folder));
}

} // namespace
} // namespace assayer::test
