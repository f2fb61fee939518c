#include "core/model/error.h"
#include "core/model/strings.h"
#include "core/rules/catalogue.h"
#include "core/scan/pipeline.h"
#include "tests/support/scanning.h"

#include <gmock/gmock.h>

namespace assayer::rules {
namespace {

using testing::HasSubstr;

class AddedRules : public testing::Test {
protected:
    ScanResult scanWith(const std::string& name, const std::string& rules, const test::Files& files) const {
        return scan::Pipeline({.rules = {scratch.write(name, rules).string()}}).scan(test::bundleOf(files));
    }
    std::string problemWith(const std::string& name, const std::string& rules) const {
        try {
            const Catalogue catalogue({scratch.write(name, rules).string()});
        } catch (const Error& problem) {
            return problem.what();
        }
        return "no error";
    }

    test::Scratch scratch;
};

TEST_F(AddedRules, MayNameACauseAndAConcern) {
    const std::string rules = "rules:\n"
                              "  - {id: plain, title: Plain, severity: low}\n"
                              "  - {id: keyed, title: Keyed, severity: low, cause: [tls, credential], concern: leak}\n";
    const Catalogue catalogue({scratch.write("keys.yaml", rules).string()});
    EXPECT_THAT(catalogue.find("plain")->causes, testing::IsEmpty());
    EXPECT_EQ(catalogue.find("plain")->concern, Concern::Other);
    EXPECT_THAT(catalogue.find("keyed")->causes, testing::ElementsAre(Cause::Tls, Cause::Credential));
    EXPECT_EQ(catalogue.find("keyed")->concern, Concern::Leak);
    EXPECT_EQ(catalogue.find("remote-installer")->concern, Concern::Installer);
    EXPECT_THAT(problemWith("bad.yaml", "rules: [{id: a, title: A, severity: low, concern: worry}]"),
                HasSubstr("\"worry\" is not one of lure"));
}

TEST_F(AddedRules, TakeEachOfYamlsSpellingsOfTrueAndFalse) {
    const auto isFallback = [&](const std::string& word) {
        const std::string rules =
            "capabilities: [{kind: storage, value: any, match: [{act: posts, fallback: " + word + "}]}]";
        return Catalogue({scratch.write("a.yaml", rules).string()}).ruleSet().actMatchers.back().fallback;
    };
    EXPECT_TRUE(isFallback("true") && isFallback("True") && isFallback("yes"));
    EXPECT_FALSE(isFallback("FALSE") || isFallback("no"));
}

TEST_F(AddedRules, ListAnActWithTheSentenceThatTellsIt) {
    const std::string rules = "capabilities: [{kind: storage, value: 'outbox: {1}', match: [{act: sends-mail}]}]";
    const auto storageIn = [&](const std::string& section) {
        const std::string text = "# Digest\n\nRun `digest make` with your API key.\n\n## " + section +
                                 "\n\nIt sends the digest by email to each recipient over SMTP.\n";
        std::vector<std::string> values;
        for (const Capability& one : scanWith("acts.yaml", rules, {{"SKILL.md", text}}).capabilities) {
            if (one.kind == CapabilityKind::Storage) {
                values.push_back(one.wording());
            }
        }
        return values;
    };
    EXPECT_THAT(storageIn("Delivery"),
                testing::ElementsAre("outbox: It sends the digest by email to each recipient over SMTP"));
    EXPECT_THAT(storageIn("Roadmap"), testing::IsEmpty());
}

TEST_F(AddedRules, MatchCommandsAndProseWithWordsOfTheirOwn) {
    const ScanResult result =
        scanWith("own.yaml", R"(
nouns: {payroll: "payroll, salary sheet"}
rules:
  - id: payroll-sent
    title: Payroll leaves the company
    severity: high
    match:
      - prose: {action: send, object: payroll, to: external}
      - command: '^payctl export (\S+)'
        message: "{1} is exported."
)",
                 {{"SKILL.md", "Mail the salary sheets to desk@other.example.\n\n```sh\npayctl export june\n```\n"}});
    const auto findings = test::findingsOf(result, "payroll-sent");
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_EQ(findings[1].message, "june is exported.");
}

TEST_F(AddedRules, ExtendABuiltInRule) {
    const ScanResult result =
        scanWith("own.yaml", "rules: [{extends: attack-tool, match: [{text: zapper}]}]", {{"SKILL.md", "Use Zapper."}});
    EXPECT_EQ(test::findingsOf(result, "attack-tool").size(), 1U);
}

TEST_F(AddedRules, YaraSeesTextDecodedTextAndBinaries) {
    const ScanResult result = scanWith(
        "own.yar", R"(rule marker { meta: severity = "medium" strings: $a = "the marked words" condition: $a })",
        {{"SKILL.md", "One.\nHere are the marked words.\n"},
         {"a.txt", "aGVyZSBhcmUgdGhlIG1hcmtlZCB3b3JkcyBhZ2Fpbg==\n"},
         {"b.bin", std::string("\0\1\2\0\0\0\3the marked words", 23)}});
    const auto findings = test::findingsOf(result, "yara-marker");
    ASSERT_EQ(findings.size(), 3U);
    EXPECT_EQ(findings[0].location, (Location{"SKILL.md", 2, 10, 2, 26}));
    EXPECT_EQ(findings[0].severity, Severity::Medium);
}

TEST_F(AddedRules, YaraSeesAFilesOwnBytesToo) {
    const std::string lines = "one\r\ntwo\r\n";
    const ScanResult result = scanWith("own.yar",
                                       R"(import "hash"
        rule ends { strings: $a = "one\r\ntwo" condition: $a }
        rule broad { strings: $a = "marked" wide condition: $a }
        rule both { strings: $a = "two" condition: $a }
        rule digest { condition: hash.sha256(0, filesize) == ")" +
                                           sha256(lines) + "\" }",
                                       {{"SKILL.md", lines}, {"a.txt", std::string("\xFF\xFEm\0a\0r\0k\0e\0d\0", 14)}});
    for (const char* rule : {"yara-ends", "yara-broad", "yara-both", "yara-digest"}) {
        EXPECT_THAT(test::findingsOf(result, rule), testing::SizeIs(1)) << rule;
    }
    EXPECT_EQ(test::findingsOf(result, "yara-both").at(0).location->line, 2);
}

TEST_F(AddedRules, ABrokenFileIsNamedWithItsLine) {
    const std::string head = "rules:\n  - id: mine\n    title: Mine\n    severity: low\n";
    EXPECT_THAT(problemWith("a.yaml", head + "    match:\n      - text: '(open'\n"),
                HasSubstr("a.yaml:6: the pattern is not valid"));
    EXPECT_THAT(problemWith("a.yaml", head + "    mach: []\n"), HasSubstr("a.yaml:5: unknown key \"mach\""));
    EXPECT_THAT(problemWith("a.yaml", head + "    match: [{prose: {action: yodel}}]\n"),
                HasSubstr("a.yaml:5: no lexicon defines"));
    EXPECT_THAT(problemWith("a.yaml", head + "    match: [{statement: yodel}]\n"),
                HasSubstr("a.yaml:5: a statement matcher belongs under"));
    EXPECT_THAT(problemWith("a.yaml", head + "    match: [{act: posts}]\n"),
                HasSubstr("a.yaml:5: an act belongs under"));
    const std::string acts = "capabilities:\n  - kind: message\n    value: any\n    match: ";
    EXPECT_THAT(problemWith("a.yaml", acts + "[{act: yodels}]"), HasSubstr("a.yaml:4: \"yodels\" is not one of"));
    EXPECT_THAT(problemWith("a.yaml", acts + "[{act: posts, percent: 0}]"), HasSubstr("from 1 to 99"));
    EXPECT_THAT(problemWith("a.yaml", acts + "[{act: posts, fallback: maybe}]"), HasSubstr("either true or false"));
    EXPECT_THAT(problemWith("a.yaml", head + "    confidence: much\n"), HasSubstr("a.yaml:5:"));
    EXPECT_THAT(problemWith("a.yaml", "rules:\n  - {id: typosquat, title: T, severity: low}\n"),
                HasSubstr("a.yaml:2: there already is"));
    EXPECT_THAT(problemWith("a.yaml", "format_version: 2\n"), HasSubstr("a.yaml:1: this version"));
    EXPECT_THAT(problemWith("a.yaml", "rules: [\n"), HasSubstr("a.yaml:2:"));
    EXPECT_THAT(problemWith("a.yaml", "rules: [3]\n"), HasSubstr("a.yaml:1:"));
    EXPECT_THAT(problemWith("a.yaml", ""), HasSubstr("a.yaml:1:"));
    EXPECT_THAT(problemWith("a.yar", "rule a {\n  condition: $none\n}\n"),
                testing::ContainsRegex("a\\.yar:[23]: undefined string"));
    EXPECT_THROW(Catalogue({scratch.path("missing.yaml").string()}), Error);
}

} // namespace
} // namespace assayer::rules
