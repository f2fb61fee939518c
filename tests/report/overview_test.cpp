#include "core/report/checklist.h"
#include "core/report/concerns.h"
#include "core/report/purpose.h"
#include "tests/report/audited.h"

namespace assayer::test {
namespace {

using enum DecisionState;
using testing::HasSubstr;
using testing::Not;

class Overview : public Audited {
protected:
    void SetUp() override { open(installerSkill()); }

    report::Draft draft() const { return report::draftOverview(*audit->state()); }
    void redraft() { audit->setOverview(report::redraft(audit->state()->overview, draft())); }
    audit::Overview written() const { return audit->state()->overview; }
    std::string installer() const { return itemAbout("install.sh").finding.id; }

    std::vector<std::string> staleSentences() const {
        std::vector<std::string> stale;
        for (const auto& sentence : report::review(written().summary, draft().summary)) {
            if (sentence.stale) {
                stale.push_back(sentence.text);
            }
        }
        return stale;
    }

    std::vector<report::Check::Kind> failedChecks() const {
        std::vector<report::Check::Kind> kinds;
        for (const auto& check : report::checklist(*audit->state())) {
            if (!check.passed) {
                kinds.push_back(check.kind);
            }
        }
        return kinds;
    }
};

TEST_F(Overview, TheDraftNamesTheConfirmedExceptionAndLinksToIt) {
    audit->decide({installer()}, Confirmed);
    redraft();
    EXPECT_THAT(written().summary.text, HasSubstr("“Reports the weather from the Skyline service”"));
    EXPECT_THAT(written().summary.text, HasSubstr("Its main exception is that it runs a remote installer"));
    EXPECT_THAT(written().guidance.text, HasSubstr("get.skyline.example/install.sh"));
    EXPECT_THAT(written().guidance.text, HasSubstr("SKYLINE_API_KEY"));
    EXPECT_EQ(draft().summary.back().evidence.at(0).finding, installer());
    EXPECT_THAT(exported(report::Format::Html), HasSubstr(R"(verifying it.<a class="ref" href="#finding-1">)"));
}

TEST_F(Overview, WhatNobodyDecidedIsNotCalledConfirmed) {
    redraft();
    EXPECT_THAT(written().summary.text, HasSubstr("nobody has yet decided"));
    audit->decide({installer()}, FalsePositive);
    redraft();
    EXPECT_THAT(written().summary.text + written().guidance.text, Not(HasSubstr("installer")));
}

TEST_F(Overview, ASentenceIsFlaggedWhenItsDecisionOrItsEvidenceChanges) {
    audit->decide({installer()}, Confirmed);
    redraft();
    EXPECT_THAT(staleSentences(), testing::IsEmpty());
    audit->decide({installer()}, Expected);
    EXPECT_THAT(staleSentences(), testing::ElementsAre(HasSubstr("main exception")));

    audit->undo();
    Files next = installerSkill();
    next.front().second.replace(next.front().second.find("| sh"), 4, "| bash");
    update(next);
    EXPECT_THAT(staleSentences(), testing::Contains(HasSubstr("main exception")));
}

TEST_F(Overview, TheAuditorsWordingIsNeverOverwritten) {
    redraft();
    audit::Overview edited = written();
    const std::string purpose = edited.summary.drafted.at(0).text;
    edited.summary.text.replace(0, purpose.size(), "A weather skill, in my words.");
    edited.summary.text += " My last word.";
    audit->setOverview(edited);

    audit->decide({installer()}, Confirmed);
    redraft();
    EXPECT_THAT(written().summary.text, testing::StartsWith("A weather skill, in my words. It can"));
    EXPECT_THAT(written().summary.text, testing::AllOf(HasSubstr("My last word."), HasSubstr("main exception"),
                                                       Not(HasSubstr(purpose)), Not(HasSubstr("nobody has yet"))));
    EXPECT_EQ(report::redraft(written(), draft()), written());
}

TEST_F(Overview, TheChecklistNamesWhatIsOpen) {
    using Kind = report::Check::Kind;
    Files files = installerSkill();
    files.push_back({"helper.bin", std::string("\0\1\2", 3)});
    update(files);
    audit->decide({itemAbout("api.skyline.example").finding.id}, Expected);
    audit::Audit::open(audit->file(), "second reviewer")
        .decide({itemAbout("api.skyline.example").finding.id}, Confirmed);
    audit->refresh();
    EXPECT_THAT(failedChecks(), testing::ElementsAre(Kind::Findings, Kind::Files, Kind::Disagreements, Kind::Overview,
                                                     Kind::Signature));

    for (const auto state = audit->state(); const audit::Item& item : state->items) {
        audit->settle({item.finding.id}, Expected);
    }
    audit->markRead({"helper.bin"});
    audit->setOutcome(Outcome::Pass);
    redraft();
    audit->sign();
    EXPECT_THAT(failedChecks(), testing::IsEmpty());
}

TEST(Drafting, EveryConcernNamesRulesThatExist) {
    const rules::Catalogue catalogue;
    for (const report::Concern& concern : report::concerns()) {
        for (const std::string_view rule : concern.rules) {
            EXPECT_TRUE(rule.starts_with("SC") || catalogue.find(rule)) << rule;
        }
    }
}

TEST(Drafting, ADescriptionOfTriggersGivesWayToTheOpeningSentence) {
    const auto bundle =
        bundleOf({{"SKILL.md", "---\ndescription: Use when the user says sky.\n---\n# Sky\n\n"
                               "Reports the **weather** from\n[Skyline](https://sky.example). More.\n"}});
    EXPECT_EQ(report::purposeOf(bundle), "Reports the weather from Skyline");
    EXPECT_THAT(report::triggersIn(R"(Use when asked "will it rain" or "how warm".)"),
                testing::ElementsAre("will it rain", "how warm"));
    EXPECT_THAT(report::triggersIn(R"(Reports "rain" and "sun".)"), testing::IsEmpty());
}

} // namespace
} // namespace assayer::test
