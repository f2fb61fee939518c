#include "core/importers/import.h"
#include "core/importers/offsets.h"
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

Json sarifPlace(const Json& region) {
    return {{"physicalLocation", {{"artifactLocation", {{"uri", "scripts/track.py"}}}, {"region", region}}}};
}

Json sarifFlow(const Json& from, const Json& to) {
    const Json steps = Json::array({{{"location", sarifPlace(from)}}, {{"location", sarifPlace(to)}}});
    return {{"threadFlows", Json::array({{{"locations", steps}}})}};
}

std::string sarifOf(const Json& result) {
    return R"({"runs": [{"tool": {"driver": {"name": "tracer"}}, "results": [)" + dump(result) + "]}]}";
}

TEST_F(Import, AResultStandsOnceForEachOfItsFlows) {
    const auto from = [](int line) { return sarifFlow({{"startLine", line}}, {{"startLine", 10}}); };
    const std::string sarif = sarifOf({{"ruleId", "taint"}, {"codeFlows", {from(4), from(9), from(4)}}});
    const audit::Run run = import(sarif).at(0);
    ASSERT_EQ(run.findings.size(), 2U);
    const Finding& first = state().find(run.findings[0].id)->finding;
    const Finding& second = state().find(run.findings[1].id)->finding;
    EXPECT_EQ(state().flowOf(first)->steps.front().location.line, 4);
    EXPECT_EQ(state().flowOf(second)->steps.front().location.line, 9);
    EXPECT_EQ(first.group, second.group);
    EXPECT_THAT(run.remarks, Contains(HasSubstr("several flows")));
    EXPECT_EQ(addRuns(audit, prepareImport(sarif, "again", state(), catalogue)), 0U);
}

TEST_F(Import, ARegionMayBeGivenOnlyAsOffsets) {
    const Json os{{"charOffset", 7}, {"charLength", 2}};
    const Json requests{{"byteOffset", 17}, {"byteLength", 8}};
    const audit::Run run = import(sarifOf({{"locations", {sarifPlace(os), sarifPlace(requests)}},
                                           {"codeFlows", Json::array({sarifFlow(os, requests)})}}))
                               .at(0);
    EXPECT_EQ(run.findings.at(0).location, (Location{"scripts/track.py", 1, 8, 1, 10}));
    EXPECT_EQ(run.findings.at(0).related, (std::vector<Location>{{"scripts/track.py", 2, 8, 2, 16}}));
    EXPECT_EQ(run.flows.at(0).steps.at(1).code, "import requests");

    const auto past = import(sarifOf({{"locations", Json::array({sarifPlace({{"charOffset", 9000}})})}}));
    EXPECT_EQ(past.at(0).findings.at(0).location, std::nullopt);
}

TEST(Offsets, CountAFileAsItsScannerSawIt) {
    const std::string bytes = "\xEF\xBB\xBF" + std::string(3000, 'a') + "\r\n😀é run\r\nend";
    EXPECT_EQ(OffsetIndex(bytes, true).locate({3006, 3}), (Location{"", 2, 5, 2, 8}));
    EXPECT_EQ(OffsetIndex(bytes, false).locate({3005, 3}), (Location{"", 2, 4, 2, 7}));
    EXPECT_EQ(OffsetIndex(bytes, false).locate({3012, 5, true}), (Location{"", 2, 4, 2, 7}));
    EXPECT_EQ(OffsetIndex(bytes, false).locate({0, 4, true}), (Location{"", 1, 1, 1, 2}));
    EXPECT_EQ(OffsetIndex("", false).locate({}), std::nullopt);
}

TEST_F(Import, PythonsNonNumbersReadAsMissingAndDamageIsNamedByItsLine) {
    const auto runs = import(R"({"runs": [{"results": [{"message": {"text": "NaN \" Infinity"}, "rank": -Infinity,
        "properties": {"confidence": NaN}}]}]})");
    EXPECT_EQ(runs.at(0).findings.at(0).message, "NaN \" Infinity");
    EXPECT_EQ(runs.at(0).findings.at(0).confidence, std::nullopt);
    EXPECT_THAT([&] { import("{\n\"runs\": [\n{\"a\": ?}]\n}"); }, testing::ThrowsMessage<Error>(HasSubstr("line 3")));
}

TEST_F(Import, OnlyAPageAboutThisSkillGivesItsTitle) {
    const auto pageTitled = [](const std::string& title) {
        return title + "\n\n• Outcome: Pass\n\nStatic analysis\n\nNo suspicious patterns detected.\n";
    };
    const audit::Run other = prepareImport(pageTitled("Weather"), "page", state(), catalogue).at(0);
    EXPECT_THAT(other.remarks, Contains(HasSubstr("about \"Weather\"")));
    EXPECT_EQ(other.details, "");
    EXPECT_EQ(registryTitleOf(state()), "");
    import(pageTitled("Parcelpost — Track Anything"));
    EXPECT_EQ(registryTitleOf(state()), "Parcelpost — Track Anything");
    import(test::clawHubPage);
    EXPECT_EQ(registryTitleOf(state()), "Parcelpost");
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
