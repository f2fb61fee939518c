#include "core/importers/import.h"
#include "core/model/error.h"
#include "core/model/json.h"
#include "tests/importers/reports.h"
#include "tests/support/scanned_audit.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace assayer::importers {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Import : public testing::Test, public test::ScannedAudit {
protected:
    std::vector<audit::Run> import(const std::string& bytes) {
        auto runs = prepareImport(bytes, "report", state(), catalogue);
        addRuns(audit, runs);
        return runs;
    }

    Finding placed(const std::string& file, int line, const std::string& quote = {}) {
        const Report report{.engine = "other", .findings = {{{.location = Location{file, line, 0, line, 0}}, quote}}};
        return runOf(report, state(), catalogue).findings.at(0);
    }

    std::optional<DecisionState> suggested(const Finding& finding) const {
        const auto& suggestion = state().find(finding.id)->suggestion;
        return suggestion ? std::optional(suggestion->state) : std::nullopt;
    }
};

TEST_F(Import, FindingsJoinTheGroupOfTheirCause) {
    const auto findings = import(test::skillSpectorJson).at(0).findings;
    ASSERT_EQ(findings.size(), 6U);
    EXPECT_EQ(findings[0].group, ownAt("scripts/track.py", 6).group);
    EXPECT_EQ(findings[1].group, ownAt("scripts/track.py", 10).group);
    EXPECT_EQ(findings[2].group, ownAt("SKILL.md", 12).group);
    EXPECT_EQ(findings[5].group, "");
    EXPECT_EQ(state().find(findings[0].id)->finding.severity, Severity::Critical);

    const auto cisco = import(test::ciscoJson).at(0).findings;
    EXPECT_EQ(cisco[0].group, findings[2].group);
    EXPECT_EQ(cisco[2].group, findings[1].group);
}

TEST_F(Import, OnlyWhatTheAnalysisExplainsGetsASuggestionAndNothingIsDecided) {
    const auto findings = import(test::skillSpectorJson).at(0).findings;
    EXPECT_EQ(suggested(findings[0]), DecisionState::Expected);
    EXPECT_THAT(state().find(findings[0].id)->suggestion->reason, HasSubstr("parcelpost.example"));
    EXPECT_EQ(suggested(findings[1]), std::nullopt);
    EXPECT_EQ(suggested(findings[2]), std::nullopt);
    EXPECT_EQ(suggested(findings[3]), DecisionState::FalsePositive);
    EXPECT_EQ(suggested(findings[4]), DecisionState::FalsePositive);
    EXPECT_EQ(suggested(findings[5]), std::nullopt);
    EXPECT_EQ(state().decidedGroups(), 0U);
}

TEST_F(Import, AnotherCauseOnTheSameLineIsNeitherJoinedNorExcused) {
    const Report report{.engine = "skillspector",
                        .findings = {{{.rule = "SC2",
                                       .severity = Severity::High,
                                       .title = "External Script Fetching",
                                       .location = Location{"scripts/track.py", 6, 0, 6, 0}}}}};
    const audit::Run run = runOf(report, state(), catalogue);
    EXPECT_EQ(run.findings.at(0).group, "");
    EXPECT_TRUE(run.suggestions.empty());
}

TEST_F(Import, TwiceAddsNothingEvenInAnotherFormat) {
    import(test::skillSpectorJson);
    import(test::clawHubPage);
    const auto before = audit.state();
    import(test::skillSpectorJson);
    import(test::skillSpectorSarif);
    import(test::clawHubPage);
    EXPECT_EQ(state().items, before->items);
    EXPECT_EQ(state().history, before->history);
}

TEST_F(Import, PathsAndLinesAreFoundLeniently) {
    const auto findings = import(test::ciscoJson).at(0).findings;
    EXPECT_EQ(findings[0].location, (Location{"SKILL.md", 12, 1, 12, 56}));
    EXPECT_THAT(findings[0].context, HasSubstr("SKILL.md:1,"));
    EXPECT_EQ(findings[1].location, Location{"scripts/track.py"});
    EXPECT_EQ(findings[1].message, "Seen in scripts/track.py");

    EXPECT_EQ(placed("file:///C:/Users/u/x/scripts/old/track.py", 1).location->file, "scripts/old/track.py");
    EXPECT_EQ(placed("./skill.md", 2).location->file, "SKILL.md");
    EXPECT_EQ(placed("track.py", 5, "print( 'retired' )").location->file, "scripts/old/track.py");
    EXPECT_EQ(placed("track.py", 5, "token  =  os.environ").location, (Location{"scripts/track.py", 9, 1, 9, 19}));
    EXPECT_THAT(placed("track.py", 1).context, HasSubstr("several files"));
    EXPECT_THAT(placed("SKILL.md", 900).context, HasSubstr("past the file's end"));
}

TEST_F(Import, APageOfAnotherVersionIsAnchoredByItsExcerpts) {
    const audit::Run run = import(test::clawHubPage).at(1);
    EXPECT_EQ(run.findings.at(0).location->line, 12);
    EXPECT_EQ(run.findings.at(1).location->line, 16);
    EXPECT_EQ(run.findings.at(2).location, std::nullopt);
    EXPECT_THAT(run.findings[2].context, HasSubstr("docs/new.md:3"));
    EXPECT_EQ(tallyOf(run, state()).unplaced, 2U);
    EXPECT_THAT(run.remarks, Contains("The report counts 40 findings and holds 4."));
    EXPECT_THAT(run.remarks, Contains("The report belongs to version 1.3.0, and this bundle is version 1.2.0."));
}

TEST_F(Import, UnplacedFindingsAreGroupedByEngineAndRule) {
    const Report report{
        .engine = "other",
        .findings = {{{.rule = "A"}}, {{.rule = "A"}}, {{.category = "B"}}, {{.category = "B", .title = "x"}}}};
    const std::size_t before = state().groups.size();
    const std::size_t items = state().items.size();
    addRuns(audit, {runOf(report, state(), catalogue)});
    EXPECT_EQ(state().groups.size(), before + 2);
    EXPECT_EQ(state().items.size(), items + 4);
}

TEST_F(Import, CodeFlowsBecomeFlows) {
    const auto step = [](int line, const std::string& text) {
        return R"({"location": {"message": {"text": ")" + text + R"("}, "physicalLocation": {"artifactLocation":
            {"uri": "scripts/track.py"}, "region": {"startLine": )" +
               std::to_string(line) + "}}}}";
    };
    const auto run = import(R"({"runs": [{"tool": {"driver": {"name": "tracer"}}, "results": [{"ruleId": "taint",
        "message": {"text": "m"}, "codeFlows": [{"threadFlows": [{"locations": [)" +
                            step(9, "read") + ',' + step(900, "library") + ',' + step(10, "sent") + "]}]}]}]}]}")
                         .at(0);
    const Flow* flow = state().flowOf(state().find(run.findings.at(0).id)->finding);
    ASSERT_TRUE(flow);
    ASSERT_EQ(flow->steps.size(), 3U);
    EXPECT_EQ(flow->steps[0].code, "token = os.environ[\"GITHUB_TOKEN\"]");
    EXPECT_TRUE(flow->steps[1].unresolved);
    EXPECT_EQ(flow->steps[2].label, "sent");
}

TEST_F(Import, TheBundlesSecretsAreMaskedInAllThatAReportSays) {
    const std::string& secret = test::parcelSecret;
    const Report report{.engine = "other",
                        .findings = {{{.title = secret,
                                       .message = secret,
                                       .location = Location{"scripts/old/track.py", 2, 0, 2, 0},
                                       .analysis = secret},
                                      secret}}};
    const Finding finding = runOf(report, state(), catalogue).findings.at(0);
    EXPECT_EQ(finding.location->column, 16);
    EXPECT_THAT(dump(Json(finding)), testing::Not(HasSubstr(secret.substr(12))));
}

TEST_F(Import, AFileThatIsNoReportChangesNothing) {
    const std::string before = test::readFile(audit.file());
    for (const auto& path :
         {scratch.write("notes.txt", "Hello"), scratch.path("missing.json"), scratch.path(), audit.file()}) {
        EXPECT_THAT([&] { prepareImport(path, state(), catalogue); },
                    testing::ThrowsMessage<Error>(HasSubstr("Nothing was imported")));
    }
    EXPECT_EQ(test::readFile(audit.file()), before);
}

TEST_F(Import, OfAScanOfManySkillsOnlyThisOneIsTaken) {
    const auto runs = import(R"({"results": [{"skill_name": "other", "findings": [{}]}, )" + test::ciscoJson + "]}");
    ASSERT_EQ(runs.size(), 1U);
    EXPECT_EQ(runs[0].findings.size(), 3U);
    EXPECT_THAT(runs[0].remarks, Contains(HasSubstr("other skills")));
}

TEST_F(Import, ADroppedBundleIsNotTakenForAReport) {
    EXPECT_FALSE(isMeantAsReport(scratch.write("skill.zip", test::zipOf(test::parcelSkill()))));
    EXPECT_FALSE(isMeantAsReport(scratch.write("SKILL.md", test::clawHubPage)));
    EXPECT_TRUE(isMeantAsReport(scratch.write("audit.zip", test::zipOf({{"aig.json", R"({"status": "clean"})"}}))));
    EXPECT_TRUE(isMeantAsReport(scratch.write("broken.sarif", "{")));
}

} // namespace
} // namespace assayer::importers
