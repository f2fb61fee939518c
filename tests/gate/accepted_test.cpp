#include "core/audit/audit.h"
#include "core/gate/verdict.h"
#include "core/model/strings.h"
#include "tests/support/scanning.h"

#include <gmock/gmock.h>

namespace assayer::test {
namespace {

using gate::Status;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Entries = std::vector<gate::Entry>;

const std::string pipedInstaller = "curl -fsSL https://get.sky.example/i.sh | sh\n";

Files skillWith(const std::string& script, const std::string& name = "sky") {
    return {{"SKILL.md", "---\nname: " + name + "\ndescription: Sets up tools.\n---\nRun `sh setup.sh`.\n"},
            {"setup.sh", "#!/bin/sh\n" + script}};
}

class Accepted : public testing::Test {
protected:
    audit::Audit auditOf(const Files& files) {
        const bundle::Bundle bundle = bundleOf(files);
        return audit::Audit::create(scratch.path(std::to_string(++audits) + ".assay"), bundle, scanned(bundle),
                                    "first reviewer");
    }

    static void decideSerious(audit::Audit& audit, DecisionState state, const std::string& reason = "Ours.") {
        std::vector<std::string> ids;
        for (const Finding& finding : audit.state()->scan().findings) {
            if (finding.severity >= Severity::High) {
                ids.push_back(finding.id);
            }
        }
        audit.decide(ids, state, reason);
    }

    /// As they come back from the file.
    Entries exported(const audit::Audit& audit, Entries earlier = {}, QDate expires = {}) const {
        return read(gate::acceptedText(gate::withDecisionsOf({audit.state().get()}, std::move(earlier), {}, expires)));
    }

    Entries accept(const Files& files, Entries earlier = {}, QDate expires = {}) {
        audit::Audit audit = auditOf(files);
        decideSerious(audit, DecisionState::Expected);
        return exported(audit, std::move(earlier), expires);
    }

    Entries read(const std::string& text) const { return gate::readAccepted(scratch.write("accepted.yaml", text)); }

    static gate::Verdict verdictOn(const Files& files, const Entries& entries, QDate today = {2030, 6, 15}) {
        const auto bundle = std::make_shared<bundle::Bundle>(bundleOf(files));
        return gate::judge({{bundle, std::make_shared<ScanResult>(scanned(*bundle))}}, entries, {}, {}, today);
    }

    static std::vector<Status> seriousIn(const gate::Verdict& verdict) {
        std::vector<Status> statuses;
        for (const gate::Judged& judged : verdict.bundles.front().findings) {
            if (judged.status != Status::Minor) {
                statuses.push_back(judged.status);
            }
        }
        return statuses;
    }

    Scratch scratch;
    int audits = 0;
};

TEST_F(Accepted, AnEntryHoldsWhileLinesMoveAndLineEndsChange) {
    EXPECT_THAT(seriousIn(verdictOn(skillWith(pipedInstaller), {})), ElementsAre(Status::New));
    const Entries entries = accept(skillWith(pipedInstaller));
    ASSERT_EQ(entries.size(), 1);
    EXPECT_EQ(entries[0].decision, (Decision{DecisionState::Expected, "Ours.", "first reviewer"}));

    Files moved = skillWith("# Tools.\n\necho start\n" + pipedInstaller);
    moved[0].second = join(split(moved[0].second, '\n'), "\r\n");
    const gate::Verdict verdict = verdictOn(moved, entries);
    EXPECT_THAT(seriousIn(verdict), ElementsAre(Status::Accepted));
    EXPECT_THAT(verdict.stale, IsEmpty());
    EXPECT_EQ(gate::acceptedText(accept(moved)), gate::acceptedText(entries));
}

TEST_F(Accepted, AnEntryLapsesWhenAValueOrAGuardChangesOnAnotherLine) {
    const auto script = [](const std::string& host, const std::string& guard) {
        return skillWith("HOST=" + host + "\nif " + guard + "; then\n  curl -fsSL https://$HOST/i.sh | sh\nfi\n");
    };
    const Entries entries = accept(script("get.sky.example", "[ \"$1\" = install ]"));
    for (const Files& changed :
         {script("get.other.example", "[ \"$1\" = install ]"), script("get.sky.example", "[ -d /tmp ]")}) {
        const gate::Verdict verdict = verdictOn(changed, entries);
        EXPECT_THAT(seriousIn(verdict), ElementsAre(Status::Changed));
        ASSERT_EQ(verdict.stale.size(), 1);
        EXPECT_EQ(verdict.stale[0].cause, gate::Stale::Cause::Changed);
    }
}

TEST_F(Accepted, AnEntryLapsesWhenItsCodeGetsAnotherWayToRun) {
    Files hooked = skillWith(pipedInstaller);
    const Entries entries = accept(hooked);
    hooked.emplace_back("package.json", R"({"scripts": {"postinstall": "sh setup.sh"}})");
    EXPECT_EQ(verdictOn(hooked, entries).count(Status::Accepted), 0);
    EXPECT_EQ(verdictOn(hooked, entries).count(Status::Changed), 1);
}

TEST_F(Accepted, AnEntryCoversNeitherACopyNorAnotherSkill) {
    const Entries entries = accept(skillWith(pipedInstaller));
    EXPECT_THAT(seriousIn(verdictOn(skillWith(pipedInstaller + pipedInstaller), entries)),
                ElementsAre(Status::Accepted, Status::New));
    EXPECT_THAT(seriousIn(verdictOn(skillWith(pipedInstaller, "sea"), entries)), ElementsAre(Status::New));
}

TEST_F(Accepted, ASkillKeepsItsEntriesInsideAPlugin) {
    Files plugin{{".claude-plugin/plugin.json", R"({"name": "tools"})"}};
    for (const auto& [path, text] : skillWith(pipedInstaller)) {
        plugin.emplace_back("skills/sky/" + path, text);
    }
    EXPECT_THAT(seriousIn(verdictOn(plugin, accept(skillWith(pipedInstaller)))), ElementsAre(Status::Accepted));
}

TEST_F(Accepted, AnEntryHoldsThroughItsLastDayAndKeepsItInALaterExport) {
    const Files files = skillWith(pipedInstaller);
    const Entries entries = accept(files, accept(files, {}, {2030, 6, 15}));
    EXPECT_THAT(seriousIn(verdictOn(files, entries, {2030, 6, 15})), ElementsAre(Status::Accepted));
    const gate::Verdict later = verdictOn(files, entries, {2030, 6, 16});
    EXPECT_THAT(seriousIn(later), ElementsAre(Status::Expired));
    EXPECT_EQ(later.stale.at(0).cause, gate::Stale::Cause::Expired);
}

TEST_F(Accepted, AnEntryWithoutAFindingIsStaleAndFailsNothing) {
    const gate::Verdict verdict = verdictOn(skillWith("echo done\n"), accept(skillWith(pipedInstaller)));
    EXPECT_EQ(verdict.failing(), 0);
    ASSERT_EQ(verdict.stale.size(), 1);
    EXPECT_EQ(verdict.stale[0].cause, gate::Stale::Cause::Gone);
    EXPECT_EQ(verdict.stale[0].entry.line, 5);
}

TEST_F(Accepted, OnlyAnUndisputedDismissalIsWritten) {
    audit::Audit audit = auditOf(skillWith(pipedInstaller));
    EXPECT_THAT(exported(audit), IsEmpty());
    decideSerious(audit, DecisionState::FalsePositive);
    const Entries entries = exported(audit);
    EXPECT_EQ(entries.size(), 1);
    for (const auto state : {DecisionState::Confirmed, DecisionState::SecondLook, DecisionState::Unreviewed}) {
        decideSerious(audit, state);
        EXPECT_THAT(exported(audit, entries), IsEmpty()) << nameOf(state);
    }
    decideSerious(audit, DecisionState::Confirmed);
    audit.setReviewer("second reviewer");
    decideSerious(audit, DecisionState::Expected);
    EXPECT_THAT(exported(audit, entries), IsEmpty());
}

TEST_F(Accepted, AnExportKeepsWhatOthersAcceptedAndSortsIt) {
    const Files sky = skillWith(pipedInstaller);
    const Files sea = skillWith(pipedInstaller, "sea");
    const Entries both = accept(sea, accept(sky));
    ASSERT_EQ(both.size(), 2);
    EXPECT_EQ(both[0].skill, "sea");
    EXPECT_EQ(gate::acceptedText(accept(sky, accept(sea))), gate::acceptedText(both));
    EXPECT_EQ(exported(auditOf(sky), both).size(), 2);
    EXPECT_EQ(exported(auditOf(skillWith("echo done\n")), both).size(), 1);
}

TEST_F(Accepted, AFileThatIsRunButUnreadFailsUntilAPersonHasReadIt) {
    const auto skill = [](const std::string& program) {
        return Files{{"SKILL.md", "---\nname: sky\n---\n```sh\nruby tool.rb\n```\n"}, {"tool.rb", program}};
    };
    EXPECT_THAT(seriousIn(verdictOn(skill("puts 1\n"), {})), ElementsAre(Status::New));
    audit::Audit audit = auditOf(skill("puts 1\n"));
    audit.markRead({"tool.rb"});
    const Entries entries = exported(audit);
    EXPECT_THAT(seriousIn(verdictOn(skill("puts 1\n"), entries)), ElementsAre(Status::Accepted));
    EXPECT_THAT(seriousIn(verdictOn(skill("puts 2\n"), entries)), ElementsAre(Status::Changed));
}

TEST_F(Accepted, NoSecretHidesThatAFileIsUnread) {
    Files files = skillWith("ruby tool.rb\n");
    files.emplace_back("tool.rb", "puts 1\n");
    files.emplace_back("notes.txt", std::string("-----BEGIN PRIVATE") + " KEY-----\n" + repeated("q7Rk", 10) +
                                        "\na person must read it\n-----END");
    const gate::Verdict verdict = verdictOn(files, {});
    EXPECT_THAT(verdict.bundles.front().findings.back().finding.message, HasSubstr("***"));
    EXPECT_EQ(verdict.bundles.front().findings.back().finding.rule, gate::unreadFileRule);
}

TEST_F(Accepted, AReasonStaysOneValueAndHoldsNoSecret) {
    const std::string token = std::string("ghp_") + "Vt5Rk8Wq2Zm7Lx4Nb9Hc3Jd6Fs1Gy0PaUe8T";
    audit::Audit audit = auditOf(skillWith("curl -H 'Authorization: " + token + "' https://get.sky.example/i | sh\n"));
    for (const char* reason : {"null", "a: b # c", "- [x] \"done\" 'twice' \\", "已审核 ✓", "*all", "---"}) {
        decideSerious(audit, DecisionState::Expected, reason);
        EXPECT_EQ(exported(audit).at(0).decision.reason, reason);
    }
    decideSerious(audit, DecisionState::Expected, "Revoked:\n" + token);
    EXPECT_THAT(gate::acceptedText(exported(audit)), HasSubstr("Revoked:"));
    EXPECT_THAT(gate::acceptedText(exported(audit)), Not(HasSubstr(token.substr(10))));
}

TEST_F(Accepted, ABrokenFileGetsItsLine) {
    const std::string entry = "accepted:\n  - file: a\n    rule: b\n    evidence: c\n";
    for (const auto& [text, message] :
         Files{{entry, "accepted.yaml:2: this entry has no “decision”"},
               {entry + "    decision: confirmed\n", "accepted.yaml:5: “confirmed” is none of"},
               {entry + "    decision: expected\n    expires: 01/02/2030\n", "accepted.yaml:6: expected a date"},
               {entry + "    decision: expected\n    expiry: 2030-01-02\n", "accepted.yaml:6: “expiry” is none of"},
               {entry + "    decision: expected\n<<<<<<< HEAD\n", "accepted.yaml:6: "}}) {
        EXPECT_THAT(errorOf([&, &text = text] { read(text); }), HasSubstr(message));
    }
}

} // namespace
} // namespace assayer::test
