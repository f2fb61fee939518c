#include "core/airq/proposals.h"
#include "core/audit/standing.h"
#include "core/importers/import.h"
#include "core/model/json.h"
#include "core/report/checklist.h"
#include "core/report/excerpts.h"
#include "core/report/sarif.h"
#include "tests/report/audited.h"

#include <QCoreApplication>
#include <QProcess>

#include <nlohmann/json.hpp>

namespace assayer::test {
namespace {

using enum DecisionState;
using report::Format;
using testing::HasSubstr;
using testing::Not;

class Export : public Audited {
protected:
    void SetUp() override { open(installerSkill()); }

    std::string installer() const { return itemAbout("install.sh").finding.id; }
    std::string keyFlow() const { return itemAbout("api.skyline.example").finding.id; }

    /// What the validator says against the document, or nothing.
    std::string schemaErrors(const std::string& sarif) const {
        QProcess validator;
        validator.setProcessChannelMode(QProcess::MergedChannels);
        validator.start("/usr/bin/python3",
                        {"-W", "ignore", "-m", "jsonschema", "-i", scratch.write("log.sarif", sarif).c_str(),
                         QCoreApplication::applicationDirPath() + "/../sarif_schema/schema.json"});
        const bool valid = validator.waitForFinished(-1) && validator.exitCode() == 0;
        return valid ? "" : "invalid: " + validator.readAll().toStdString();
    }
};

TEST_F(Export, ThePageIsPendingUntilAPersonSigns) {
    audit->setOutcome(Outcome::Pass);
    EXPECT_THAT(exported(Format::Html), HasSubstr("<strong>Pending</strong>"));
    EXPECT_THAT(exported(Format::Html), HasSubstr("suggestion is Review"));
    audit->sign();
    EXPECT_THAT(exported(Format::Html), HasSubstr("<strong>Pass</strong>"));
    EXPECT_THAT(exported(Format::Html), HasSubstr("Signed by first reviewer"));
    EXPECT_THAT(exported(Format::Html), Not(HasSubstr("suggestion")));
}

TEST_F(Export, AnUnsureCapabilityIsNeitherUndeclaredNorMentioned) {
    const bundle::Bundle bundle = bundleOf(installerSkill());
    const auto pageWith = [&](bool unsure, Format format) {
        ScanResult scan = audit->state()->scan();
        scan.capabilities = {{.kind = CapabilityKind::Exec, .value = "tidegauge", .unsure = unsure},
                             {.kind = CapabilityKind::Exec, .value = "moonphase", .mentioned = true, .unsure = unsure}};
        const Scratch folder;
        return report::render(*audit::Audit::create(folder.path("a.assay"), bundle, scan, "reviewer").state(), format);
    };
    for (const Format format : {Format::Html, Format::Markdown}) {
        EXPECT_THAT(pageWith(false, format), AllOf(HasSubstr("(undeclared)"), HasSubstr("“Undeclared” marks"),
                                                   HasSubstr("the documents mention it")));
        EXPECT_THAT(pageWith(true, format), AllOf(HasSubstr("perhaps tidegauge"), HasSubstr("perhaps moonphase"),
                                                  Not(HasSubstr("(undeclared)")), Not(HasSubstr("“Undeclared” marks")),
                                                  Not(HasSubstr("the documents mention it"))));
    }
}

TEST_F(Export, AnUnreadFileHoldsUpAPassOnlyWhereTheSkillDependsOnIt) {
    Files files = installerSkill();
    files.emplace_back("README.md", "Run `python3 tides.py`. `draft.py` is an old draft.\n");
    files.emplace_back("tides.py", "def (:\n");
    files.emplace_back("draft.py", "def (:\n");
    update(files);
    const auto needed = audit::filesForAPerson(*audit->state());
    ASSERT_EQ(needed.size(), 1U);
    EXPECT_EQ(needed.front()->path, "tides.py");
}

TEST_F(Export, TheOutcomeBoxExplainsItselfAndTheSignature) {
    audit->changeSeverity({installer()}, Severity::Critical, "grave");
    audit->decide({installer()}, Confirmed);
    audit->sign({.outcome = Outcome::Pass, .reason = "only our own host serves it"});
    for (const Format format : {Format::Html, Format::Markdown}) {
        for (const char* words : {"Fit to install", "only our own host serves it", "only a typed name", "Publisher"}) {
            EXPECT_THAT(exported(format), HasSubstr(words));
        }
    }
    audit->decide({keyFlow()}, Confirmed);
    EXPECT_THAT(exported(Format::Html), HasSubstr("(changed since signing)"));
    EXPECT_THAT(exported(Format::Markdown), HasSubstr("this signature does not cover it"));
    EXPECT_THAT(exported(Format::Sarif), HasSubstr(R"("changedSinceSigning": true)"));
}

TEST_F(Export, APassOverAConfirmedSeriousRiskSaysWhatItMeans) {
    audit->sign({.outcome = Outcome::Pass});
    EXPECT_THAT(exported(Format::Html), Not(HasSubstr("not as it comes")));
    audit->decide({installer()}, Confirmed);
    audit->sign();
    EXPECT_THAT(exported(Format::Html), HasSubstr("not as it comes: the review confirmed a serious risk"));
}

TEST_F(Export, TheHashComesAfterTheFindingsAndMarksAreExplained) {
    Files files = installerSkill();
    files.back().second += "requests.get('https://other.example/x')\n";
    update(files);
    for (const Format format : {Format::Html, Format::Markdown}) {
        const std::string page = exported(format);
        EXPECT_GT(page.find(audit->state()->newest().info.sha256), page.rfind("forecast.py"));
        EXPECT_THAT(page, HasSubstr("That alone is not a fault."));
    }
}

TEST_F(Export, GroupsWithOneReasonShareARowOfWhatNeedsAttention) {
    audit->addRun({.engine = "other", .title = "Other", .findings = {{.id = "x", .title = "Unplaced"}}});
    audit->decide({installer(), itemAbout("Unplaced").finding.id}, Confirmed,
                  "The vendor can swap the script any day.");
    const QString page = QString::fromStdString(exported(Format::Html));
    EXPECT_EQ(page.count("<b>Reviewer:</b>"), 1);
    EXPECT_TRUE(page.contains("The same cause as finding"));
    EXPECT_TRUE(page.contains("<strong>Reported by Other</strong>"));
}

TEST_F(Export, OnlyFlowsThatNeedAttentionAreDrawn) {
    const auto drawings = [&] { return QString::fromStdString(exported(Format::Html)).count("<svg"); };
    const auto before = drawings();
    Files files = installerSkill();
    for (const std::string path : {"a", "b", "c"}) {
        files.back().second += "requests.get('https://api.skyline.example/" + path + "', headers={'X-Key': key})\n";
    }
    update(files);
    EXPECT_EQ(drawings(), before);
    EXPECT_THAT(exported(Format::Html), HasSubstr(R"(<span class="small mono">forecast.py:6</span></li>)"));
}

TEST_F(Export, AClaimIsNotCalledContradictedOnceTheReviewerAcceptsTheException) {
    Files files = installerSkill();
    files.front().second += "\nThis skill makes no network requests.\n";
    update(files);
    EXPECT_THAT(exported(Format::Markdown), HasSubstr("**Contradicted:**"));
    for (const auto state = audit->state(); const audit::Item& item : state->items) {
        audit->decide({item.finding.id}, Expected);
    }
    EXPECT_THAT(exported(Format::Markdown),
                testing::AllOf(Not(HasSubstr("**Contradicted:**")), HasSubstr("the reviewer accepted")));
}

TEST_F(Export, WhatReviewersDisagreeOnIsCalledSo) {
    audit->decide({installer()}, Confirmed);
    audit->sign({.outcome = Outcome::Review});
    audit::Audit theirs = audit::Audit::open(audit->file(), "second reviewer");
    theirs.decide({installer()}, Expected);
    theirs.sign({.outcome = Outcome::Pass});
    audit->refresh();
    const std::string page = exported(Format::Html);
    for (const char* words :
         {"<strong>Pending</strong>", "disagree on the outcome", "second reviewer signed Pass", ">Disputed<"}) {
        EXPECT_THAT(page, HasSubstr(words));
    }
    EXPECT_THAT(page, Not(HasSubstr("Second look")));
}

TEST_F(Export, AReportThatWasCutShortClearsNoCategory) {
    audit->addRun(
        {.engine = "skillspector", .findings = {{.rule = "SDI-4", .title = "Divergence"}}, .incomplete = true});
    const std::string page = exported(Format::Markdown);
    EXPECT_THAT(page.substr(page.find("### SkillSpector")),
                testing::AllOf(HasSubstr("| Supply Chain | Unknown"), Not(HasSubstr("None reported"))));
}

TEST_F(Export, LinesThatSeveralEnginesReportAreQuotedOnce) {
    const Finding own = audit->state()->find(installer())->finding;
    const auto quotations = [&] { return QString::fromStdString(exported(Format::Html)).count("<mark>curl -sSf"); };
    audit->addRun(
        {.engine = "other", .findings = {{.group = own.group, .title = "Piped script", .location = own.location}}});
    EXPECT_THAT(exported(Format::Html), HasSubstr("Piped script"));
    EXPECT_EQ(quotations(), 1);
}

TEST_F(Export, AnUnratedRiskProfileHasNoQuadrantAndIsOnTheChecklist) {
    audit->setRiskProfile(airq::toText(airq::startProfile(*audit->state())));
    EXPECT_THAT(exported(Format::Html), testing::AllOf(HasSubstr("Unrated"), Not(HasSubstr("narrow attack surface"))));
    const auto checks = report::checklist(*audit->state());
    const auto check = std::ranges::find(checks, report::Check::Kind::RiskProfile, &report::Check::kind);
    ASSERT_NE(check, checks.end());
    EXPECT_FALSE(check->passed);
}

TEST_F(Export, AnImportedPageGivesItsOverviewAndSaysWhenItIsCut) {
    importers::addRuns(
        *audit,
        importers::prepareImport("Security audit\n\nSkyline\n\nOverview\n\nIt fits its *purpose*.\n\nPin it first.\n\n"
                                 "SkillSpector\n\nFindings (30)\n",
                                 "page", *audit->state(), rules::Catalogue()));
    EXPECT_TRUE(audit->state()->runs.at(0)->incomplete);
    EXPECT_EQ(report::importedOverview(*audit->state()),
              (audit::Overview{{"It fits its \\*purpose\\*."}, {"Pin it first."}}));
}

TEST_F(Export, ConfirmedFindingsComeFirstAndDismissedOnesAreFolded) {
    audit->decide({installer()}, FalsePositive, "a reason");
    audit->decide({keyFlow()}, Confirmed);
    const std::string page = exported(Format::Html);
    EXPECT_THAT(page, HasSubstr(R"(id="finding-1" open>)"));
    EXPECT_LT(page.find("<strong class=\"mono\">forecast.py:3"), page.find("<h3>Dismissed"));
    EXPECT_THAT(page.substr(page.find("<h3>Dismissed")),
                testing::AllOf(Not(HasSubstr(" open>")), HasSubstr("a reason")));
    EXPECT_THAT(page, HasSubstr("<mark>curl -sSf https://get.skyline.example/install.sh | sh</mark>"));
    EXPECT_THAT(page, HasSubstr("<svg"));
}

TEST_F(Export, EachEngineHasASectionWhetherOrNotItRan) {
    EXPECT_THAT(exported(Format::Markdown), HasSubstr("### VirusTotal\n\nNot run."));
    EXPECT_THAT(exported(Format::Markdown), HasSubstr("| Remote Payload Retrieval and Execution | Flagged | 1 |"));
    audit->addRun({.engine = "virustotal", .summary = "66/66 vendors flagged this skill as clean."});
    audit->addRun(
        {.engine = "skillspector", .findings = {{.rule = "SDI-4", .severity = Severity::High, .title = "Divergence"}}});
    const std::string page = exported(Format::Markdown);
    EXPECT_THAT(page, HasSubstr("66/66 vendors flagged this skill as clean."));
    EXPECT_THAT(page.substr(page.find("### SkillSpector")), HasSubstr("| MCP Tool Poisoning | Flagged |"));
}

TEST_F(Export, ChangesTheRiskProfileAndTheAuditorsWordsAreOnThePage) {
    Files next = installerSkill();
    next.back().second += "requests.get('https://other.example/x')\n";
    update(next);
    audit->reword({installer()}, audit::FindingText::AttackPath, "1. The host is taken over.");
    audit->setRiskProfile(airq::toText(airq::startProfile(*audit->state())));
    audit->markRead({"SKILL.md"});
    for (const Format format : {Format::Html, Format::Markdown}) {
        for (const char* words : {"Now sends to other.example", "The host is taken over.", "no score and no quadrant",
                                  "adaptation", "A reviewer read 1 of its 2 files"}) {
            EXPECT_THAT(exported(format), HasSubstr(words));
        }
    }
}

TEST_F(Export, SecretsAreMaskedAndPrivateNotesLeftOutEverywhere) {
    const std::string secret = std::string("ghp_") + "Zq8Kx2Lm9Vb4Nc7Rt1Yw6Ps3Df5Gh0Jk8AeU";
    Files files = installerSkill();
    files.push_back({"token.py", "TOKEN = \"" + secret + "\"\n"});
    update(files);
    ASSERT_FALSE(audit->state()->scan().secrets.empty());
    audit->addNote({.location = Location{"token.py", 1, 0, 1, 0}}, "published words", true);
    audit->addNote({.finding = installer()}, "private words");
    audit->decide({installer()}, Expected, secret);
    audit->setOverview({.summary = {"It holds " + secret}});
    audit->addRun(
        {.engine = "other",
         .findings = {{.title = secret, .message = secret, .flow = "x", .excerpt = secret, .analysis = secret}},
         .flows = {{.id = "x", .source = {.name = secret}, .steps = {{{"token.py", 1}, secret, secret}}}}});
    for (int version = 0; version < 2; ++version) {
        for (const Format format : allFormats) {
            EXPECT_THAT(exported(format), Not(HasSubstr(secret.substr(6, 10)))) << nameOf(format);
            EXPECT_THAT(exported(format), Not(HasSubstr("private words")));
        }
        EXPECT_THAT(exported(Format::Html), HasSubstr("published words"));
        update(installerSkill());
    }
}

TEST_F(Export, TheSameAuditGivesTheSameBytes) {
    audit->decide({installer()}, Confirmed);
    audit->saveCopy(scratch.path("copy.assay"));
    for (const Format format : allFormats) {
        EXPECT_EQ(report::render(*audit::Audit::open(scratch.path("copy.assay"), "second reviewer").state(), format),
                  exported(format));
    }
}

TEST_F(Export, JsonIsTheScanResultWithDecisions) {
    audit->decide({installer()}, Confirmed, "why");
    const Json json = Json::parse(exported(Format::Json));
    EXPECT_EQ(json.get<ScanResult>(), audit->state()->scan());
    EXPECT_EQ(json["findings"][0]["decision"],
              (Json{{"state", "confirmed"}, {"reason", "why"}, {"reviewer", "first reviewer"}}));
    EXPECT_EQ(json["audit"]["outcome"], "pending");
}

TEST_F(Export, SarifIsValidAndCarriesFlowsAndDecisions) {
    Files files = installerSkill();
    files.push_back({"odd name#1.bin", std::string("\0\1\2", 3)});
    update(files);
    audit->decide({keyFlow()}, Expected, "its own service");
    audit->addFinding(
        {.title = "Lure {0} [a](b)", .locations = {{"odd name#1.bin"}, {"SKILL.md", 1}, {"SKILL.md", 1}}});
    audit->addRun({.engine = "other", .findings = {{.title = "Unplaced"}}});

    Json log = Json::parse(exported(Format::Sarif));
    EXPECT_EQ(schemaErrors(log.dump()), "");
    ASSERT_EQ(log["runs"].size(), 3);
    EXPECT_EQ(log["runs"][1]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
              "odd%20name%231.bin");
    const Json& results = log["runs"][0]["results"];
    const auto flow = std::find_if(results.begin(), results.end(), [&](const Json& result) {
        return result["partialFingerprints"]["assayerId/v1"] == keyFlow();
    });
    ASSERT_NE(flow, results.end());
    EXPECT_EQ((*flow)["suppressions"][0]["justification"], "its own service");
    EXPECT_GE((*flow)["codeFlows"][0]["threadFlows"][0]["locations"].size(), 2);
    EXPECT_EQ(results[0]["suppressions"], Json::array());

    log["runs"][0]["results"][0]["level"] = "no such level";
    EXPECT_THAT(schemaErrors(log.dump()), HasSubstr("no such level"));
}

TEST_F(Export, SarifGivesEachResultAPlaceAndItsOwnSecuritySeverity) {
    audit->addRun(
        {.engine = "other",
         .findings = {
             {.rule = "x", .severity = Severity::Critical, .title = "Unplaced"},
             {.rule = "x", .severity = Severity::Low, .title = "Mild", .location = Location{"forecast.py", 2}}}});
    audit->changeSeverity({installer()}, Severity::Medium, "It is signed.");
    const report::RepositoryPath path(scratch.writeFolder("skills/sky", installerSkill()), scratch.path());
    const std::map<std::string, std::string> scores{
        {"info", "0.0"}, {"low", "2.0"}, {"medium", "5.5"}, {"high", "8.0"}, {"critical", "9.5"}};
    for (const auto& [sarif, folder] :
         Files{{exported(Format::Sarif), ""},
               {report::renderSarif({{audit->state().get(), path}}, rules::Catalogue{}), "skills/sky/"}}) {
        EXPECT_EQ(schemaErrors(sarif), "");
        Json runs = Json::parse(sarif)["runs"];
        EXPECT_NE(runs[0]["automationDetails"]["id"], runs[1]["automationDetails"]["id"]);
        std::size_t results = 0;
        for (Json& run : runs) {
            for (Json& result : run["results"]) {
                ++results;
                Json& rule = run["tool"]["driver"]["rules"][result["ruleIndex"].get<std::size_t>()];
                EXPECT_EQ(rule["id"], result["ruleId"]);
                const auto score = scores.at(result["properties"]["severity"].get<std::string>());
                EXPECT_EQ(result["properties"]["security-severity"], score);
                if (folder.empty()) {
                    EXPECT_EQ(result["ruleId"], result["properties"]["rule"]);
                } else {
                    EXPECT_EQ(rule["properties"]["security-severity"], score);
                }
                EXPECT_THAT(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"].get<std::string>(),
                            testing::AnyOf(folder + "SKILL.md", folder + "forecast.py"));
            }
        }
        EXPECT_EQ(results, audit->state()->items.size());
    }
}

TEST_F(Export, ABareScanHasEveryFormat) {
    const auto state = audit->state();
    EXPECT_EQ(schemaErrors(report::renderScan(state->bundle(), state->scan(), Format::Sarif)), "");
    for (const Format format : allFormats) {
        EXPECT_THAT(report::renderScan(state->bundle(), state->scan(), format),
                    HasSubstr("get.skyline.example/install.sh"));
    }
}

TEST(Excerpt, MarksExactlyTheSpanAndShortensOnlyWhatIsLong) {
    const auto bundle =
        bundleOf({{"SKILL.md", "one\né two three\n" + std::string(5000, 'x') + "END\n" + repeated("line\n", 100)}});
    const report::Mask mask;
    report::Excerpts excerpts(bundle, mask);
    EXPECT_EQ(report::plainText(excerpts.at({"SKILL.md", 2, 3, 2, 6}, 0)), "2 > é two three\n  |   ^^^\n");
    const auto longLine = excerpts.at({"SKILL.md", 3, 5001, 3, 5004}, 0).at(0);
    EXPECT_EQ(longLine.marked, "END");
    EXPECT_LT(longLine.before.size(), 200);
    const auto longSpan = excerpts.at({"SKILL.md", 4, 0, 103, 0}, 0);
    EXPECT_EQ(longSpan.size(), 31);
    EXPECT_EQ(longSpan.back().number, 103);
    EXPECT_TRUE(excerpts.at({"SKILL.md", 9999}, 2).empty());
}

TEST_F(Export, MarkdownHasNoRunsOfBlankLinesAndLeadsWithWhatNeedsAttention) {
    const std::string markdown = exported(Format::Markdown);
    EXPECT_THAT(markdown, Not(HasSubstr("\n\n\n")));
    audit->addRun({.engine = "skillspector"});
    EXPECT_THAT(exported(Format::Markdown), Not(HasSubstr("---|\n\n")));
    EXPECT_LT(markdown.find("## What needs attention"), markdown.find("## Findings"));
}

TEST_F(Export, TheRegistrysTitleHeadsThePageAndTheNameStays) {
    Files files = installerSkill();
    files.emplace_back("_meta.json", R"({"displayName": "Sky <b>Line</b>"})");
    update(files);
    const std::string name = audit->state()->newest().info.name;
    EXPECT_THAT(exported(Format::Html), HasSubstr("<h1><bdi>Sky &lt;b&gt;Line&lt;/b&gt;</bdi>"));
    EXPECT_THAT(exported(Format::Html), HasSubstr(">" + name + "</p>"));
    EXPECT_EQ(Json::parse(exported(Format::Json))["audit"]["title"], "Sky <b>Line</b>");
}

TEST_F(Export, AdviceThatReleaseOneDraftedIsShownAsAList) {
    const std::vector<audit::DraftedSentence> drafted{{"a", "Pin it."}, {"b", "Read it."}, {"c", "Limit it."}};
    audit->setOverview({.guidance = {"Pin it. Read it. Limit it.", drafted}});
    EXPECT_THAT(exported(Format::Html), HasSubstr("<ul><li>Pin it.</li><li>Read it.</li><li>Limit it.</li></ul>"));
    audit->setOverview({.guidance = {"Pin it. Read it. Limit it. Or leave it.", drafted}});
    EXPECT_THAT(exported(Format::Html), HasSubstr("<p>Pin it. Read it. Limit it. Or leave it.</p>"));
}

} // namespace
} // namespace assayer::test
