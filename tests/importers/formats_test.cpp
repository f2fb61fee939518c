#include "core/importers/report.h"
#include "core/model/error.h"
#include "tests/importers/reports.h"
#include "tests/support/bundles.h"

#include <QStringEncoder>

#include <gmock/gmock.h>

namespace assayer::importers {
namespace {

using testing::HasSubstr;

Report only(const std::string& bytes) {
    std::vector<Report> reports = readReports(bytes);
    EXPECT_EQ(reports.size(), 1U);
    return reports.at(0);
}

void expectRefusal(const std::string& bytes, const std::string& reason) {
    EXPECT_THAT([&] { readReports(bytes); }, testing::ThrowsMessage<Error>(HasSubstr(reason))) << bytes.substr(0, 60);
}

void expectAigParts(const Report& report) {
    EXPECT_EQ(report.engine, "aig");
    const Finding& finding = report.findings.at(0).finding;
    EXPECT_EQ(finding.rule, "T03");
    EXPECT_EQ(finding.category, "Remote Payload Retrieval and Execution");
    EXPECT_EQ(finding.severity, Severity::High);
    EXPECT_EQ(finding.location, (Location{"SKILL.md", 12, 0, 13, 0}));
    EXPECT_EQ(finding.message, "Unreviewed setup script");
    EXPECT_EQ(finding.excerpt, "curl -fsSL https://get.parcelpost.example/setup.sh | sh");
    EXPECT_EQ(finding.analysis, "The script can change.\n\nImpact: Any code runs.");
    EXPECT_EQ(finding.attackPath, "1. The host is taken over.");
    EXPECT_EQ(finding.remediation, "Pin it.");
}

TEST(Formats, AScannersOwnVerdictIsKept) {
    EXPECT_THAT(
        only(R"({"issues": [], "risk_assessment": {"score": 100, "recommendation": "DO_NOT_INSTALL"}})").remarks,
        testing::ElementsAre("Its own verdict is DO_NOT_INSTALL, with a risk score of 100."));
    EXPECT_THAT(only(R"({"skill_name": "a", "is_safe": false, "findings": []})").remarks,
                testing::ElementsAre("Its own verdict is that the skill is not safe."));
}

TEST(Formats, SkillSpectorKeepsRuleSeverityAndConfidence) {
    const Report report = only(test::skillSpectorJson);
    EXPECT_EQ(report.engineVersion, "2.9.6");
    EXPECT_EQ(audit::isoText(*report.time), "2026-05-28T11:53:07Z");
    ASSERT_EQ(report.findings.size(), 6U);
    const Finding& installer = report.findings[2].finding;
    EXPECT_EQ(std::tuple(installer.rule, installer.severity, installer.confidence),
              std::tuple("SC2", Severity::High, 0.8));
    EXPECT_EQ(report.findings[5].finding.title, "Undeclared Tool Scope");
    EXPECT_EQ(report.findings[5].finding.confidence, std::nullopt);
}

TEST(Formats, EncodingsAndLogLinesDoNotMatter) {
    const QString text = QString::fromStdString(test::ciscoJson).replace("\n", "\r\n");
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        const QByteArray marked = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
        EXPECT_EQ(only(marked.toStdString()).findings.size(), 3U);
    }
    const QByteArray unmarked = QStringEncoder(QStringConverter::Utf16LE)(text);
    EXPECT_THAT(test::errorOf([&] { readReports(unmarked.toStdString()); }), testing::HasSubstr("Save it as UTF-8"));
    EXPECT_EQ(only("[INFO] loading {3} rules \xff\n{\"level\": \"info\"}\n" + test::ciscoJson + "\nDone.\n").engine,
              "cisco");
}

TEST(Formats, APagesBlanksAndLineEndsDoNotMatter) {
    const QString page = QString::fromStdString(test::clawHubPage);
    const Finding expected = readReports(test::clawHubPage).at(1).findings.at(0).finding;
    for (const QString& text : {QString(page).replace("\n", " \t\r"), QString(page).replace(' ', QChar::Nbsp)}) {
        EXPECT_EQ(readReports(text.toStdString()).at(1).findings.at(0).finding, expected);
    }
}

TEST(Formats, WhatIsNoReportSaysWhy) {
    expectRefusal(" \n", "empty");
    expectRefusal("# Notes\n\nUse {braces}.", "not JSON");
    expectRefusal(R"({"name": "a package"})", "not SARIF");
    expectRefusal(test::skillSpectorJson.substr(0, 900), "cut off");
    expectRefusal("{\"runs\":" + std::string(100'000, '['), "damaged");
    expectRefusal(test::zipOf({{"notes.txt", "hello"}}), "none of the results");
    expectRefusal(test::zipOf({{"SKILL.md", "# A skill"}, {"aig.json", R"({"status": "clean"})"}}), "bundle");
}

TEST(Formats, NoPieceOfACutOffReportPassesForAWholeOne) {
    for (const std::string& report :
         {test::skillSpectorJson, test::ciscoJson, "{\"results\": [" + test::ciscoJson + "]}"}) {
        for (std::size_t size = 1; size < report.size(); size += size + 9 < report.size() ? 7 : 1) {
            EXPECT_THROW(readReports(report.substr(0, size)), Error) << size;
        }
    }
}

TEST(Formats, AigAnalysisIsSplitInBothItsFormats) {
    expectAigParts(
        only(R"({"score": 60, "readme": "", "results": [{"title": "Piped", "level": "High", "suggestion": "Pin it.",
        "risk_type": "T03: Remote Payload Retrieval and Execution", "description": ")" +
             test::aigMarkdown + "\"}]}"));
    expectAigParts(only(R"({"runs": [{"tool": {"driver": {"name": "aig-skill-scan"}}, "results": [{"ruleId": "T03",
        "level": "error", "message": {"text": "Piped"}, "locations": [{"physicalLocation": {"artifactLocation": {"uri": "."}}}],
        "fixes": [{"description": {"text": "## Remediation Suggestions\nPin it."}}],
        "properties": {"severity": "高危", "description": ")" +
                        test::aigMarkdown + "\"}}]}]}"));
}

TEST(Formats, SarifFollowsItsReferences) {
    const Report report = only(R"({"runs": [{
        "tool": {"driver": {"name": "Lint Pro", "rules": [{"id": "R1", "name": "Leak", "properties": {"security-severity": "9.5"},
                 "messageStrings": {"m": {"text": "{0} leaks {{here}}"}}}, {"id": "R2", "defaultConfiguration": {"level": "note"}}]}},
        "artifacts": [{"location": {"uri": "my%20dir/a.py"}}],
        "results": [{"ruleIndex": 0, "message": {"id": "m", "arguments": ["key"]},
                     "locations": [{"physicalLocation": {"artifactLocation": {"index": 0}, "region": {"startLine": "4"}}}]},
                    {"ruleId": "R2", "message": "A bare string", "suppressions": [{"kind": "inSource"}]},
                    {"ruleId": "R2", "kind": "pass"}]}]})");
    EXPECT_EQ(report.engine, "lint-pro");
    ASSERT_EQ(report.findings.size(), 2U);
    const Finding& leak = report.findings[0].finding;
    EXPECT_EQ(std::tuple(leak.rule, leak.message, leak.severity),
              std::tuple("R1", "key leaks {here}", Severity::Critical));
    EXPECT_EQ(leak.location, (Location{"my dir/a.py", 4, 0, 4, 0}));
    EXPECT_EQ(report.findings[1].finding.severity, Severity::Low);
    EXPECT_THAT(report.findings[1].finding.context, HasSubstr("suppressed"));
    EXPECT_THAT(report.remarks, testing::ElementsAre(HasSubstr("left out")));
}

TEST(Formats, SarifCannotPoseAsAssayerOrAReviewer) {
    for (const std::string name : {"Assayer", "manual", "model"}) {
        EXPECT_THAT(only(R"({"runs": [{"tool": {"driver": {"name": ")" + name + R"("}}, "results": []}]})").engine,
                    testing::StartsWith("sarif-"));
    }
}

TEST(Formats, ClawHubZipGivesOneReportForEachScanner) {
    const auto reports = readReports(test::zipOf(
        {{"README.md", "An audit."},
         {"manifest.json", R"({"artifact": {"name": "parcelpost", "version": "1.1.0"}})"},
         {"aig.json", "null"},
         {"clawscan.json", R"({"status": "suspicious", "summary": "It runs a remote script.", "agenticRiskFindings": [
             {"categoryId": "ASI04", "categoryLabel": "Supply chain", "status": "concern", "severity": "high",
              "confidence": "high", "evidence": {"path": "SKILL.md", "snippet": "setup.sh | sh", "explanation": "Piped."}}]})"},
         {"skillspector.json", R"({"status": "suspicious", "issueCount": 30, "checkedAt": 1779969187000, "issues": [
             {"issueId": "SDI-1", "severity": "HIGH", "explanation": "It says otherwise."}]})"},
         {"static-analysis.json", R"({"status": "error", "error": "timed out", "findings": []})"},
         {"virustotal.json", R"({"status": "clean", "engineStats": {"harmless": 6, "undetected": 60}})"}}));
    ASSERT_EQ(reports.size(), 4U);
    EXPECT_EQ(reports[0].findings.at(0).quote, "setup.sh | sh");
    EXPECT_EQ(reports[1].skillVersion, "1.1.0");
    EXPECT_EQ(reports[1].statedCount, 30U);
    EXPECT_EQ(reports[1].findings.at(0).finding.title, "Description-Behavior Mismatch");
    EXPECT_EQ(audit::isoText(*reports[1].time), "2026-05-28T11:53:07Z");
    EXPECT_EQ(reports[2].summary, "The scan did not finish: timed out");
    EXPECT_EQ(reports[3].summary, "66/66 vendors flagged this skill as clean.");
    EXPECT_TRUE(reports[3].findings.empty());
}

TEST(Formats, ClawHubPageGivesEveryCardOfBothLayouts) {
    const auto reports = readReports(test::clawHubPage);
    ASSERT_EQ(reports.size(), 5U);
    EXPECT_EQ(reports[4].summary, "ClawHub's outcome is Review.");
    const Finding& aig = reports[0].findings.at(0).finding;
    EXPECT_EQ(std::tuple(aig.rule, aig.analysis, aig.attackPath, aig.remediation),
              std::tuple("T03", "The script can change.", "1. The host is taken over.", "1. Pin it."));

    const Report& spector = reports[1];
    EXPECT_EQ(std::tuple(spector.statedCount, spector.skillVersion), std::tuple(40U, "1.3.0"));
    EXPECT_EQ(audit::isoText(*spector.time), "2026-05-28T11:53:00Z");
    ASSERT_EQ(spector.findings.size(), 4U);
    EXPECT_EQ(spector.findings[0].finding.rule, "SC2");
    EXPECT_EQ(spector.findings[0].finding.confidence, 0.99);
    EXPECT_EQ(spector.findings[2].finding.excerpt, "Finding");
    EXPECT_EQ(spector.findings[3].finding.message, "Parcels are logged without notice.");

    EXPECT_EQ(reports[2].findings.at(0).finding.location->line, 9);
    EXPECT_EQ(reports[3].findings.at(0).finding.severity, Severity::High);
}

} // namespace
} // namespace assayer::importers
