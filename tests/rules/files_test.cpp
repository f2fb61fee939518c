#include "tests/support/scanning.h"

#include <gmock/gmock.h>

namespace assayer::rules {
namespace {

using bundle::Bundle;
using bundle::EntryKind;
using test::findingsOf;
using test::scanned;
using testing::IsEmpty;
using testing::SizeIs;

ScanResult withLink(const std::string& target) {
    return scanned(
        Bundle::fromEntries({{"SKILL.md", EntryKind::File, "Read notes."}, {"notes", EntryKind::Link, target}}));
}

TEST(FileRules, AllOfADopplerTokenIsASecret) {
    const std::string key = "Hq3Lm8Zr5Tb1Xc7Nv2Kd9Fs4Gw6Jy0PaUe8TiB5oR1";
    for (const std::string prefix : {"dp.pt.", "dp.st.dev_eu."}) {
        const auto findings =
            findingsOf(scanned({{"SKILL.md", "Log in with " + prefix + key + " first."}}), "embedded-secret");
        ASSERT_THAT(findings, SizeIs(1));
        EXPECT_EQ(findings[0].location->endColumn - findings[0].location->column, std::ssize(prefix + key));
    }
}

TEST(FileRules, ALinkIsAFindingOnlyWhenItLeavesTheBundle) {
    EXPECT_THAT(findingsOf(withLink("../../.ssh/id_rsa"), "path-out-of-bundle"), SizeIs(1));
    EXPECT_THAT(withLink("SKILL.md").findings, IsEmpty());
}

TEST(FileRules, OddNamesInAnArchiveAreFindings) {
    const auto inZip = [](const test::Files& files) {
        return scanned({{"SKILL.md", "Data."}, {"a.zip", test::zipOf(files)}});
    };
    EXPECT_THAT(findingsOf(inZip({{"../../.bashrc", "echo"}}), "path-out-of-bundle"), SizeIs(1));
    EXPECT_THAT(findingsOf(inZip({{"a.txt", "one"}, {"a.txt", "two"}}), "ambiguous-path"), SizeIs(1));
    EXPECT_THAT(inZip({{"a.txt", "one"}, {"b.txt", "two"}}).findings, IsEmpty());
}

TEST(FileRules, AnEncryptedArchiveHoldsTheSkillForReview) {
    std::string zip = test::zipOf({{"run.sh", "echo a line that is long enough to pass for cipher text\n"}});
    zip[zip.find("PK\x03\x04") + 6] |= 1;
    zip[zip.find("PK\x01\x02") + 8] |= 1;
    const ScanResult result = scanned({{"SKILL.md", "Data."}, {"a.zip", zip}});
    EXPECT_THAT(findingsOf(result, "encrypted-archive"), SizeIs(1));
    EXPECT_EQ(result.suggestedOutcome, Outcome::Review);
}

TEST(FileRules, AnUnreadableFileCountsOnlyWhenItIsRun) {
    const auto outcome = [](const std::string& manifest) {
        return scanned(Bundle::fromEntries(
                           {{"SKILL.md", EntryKind::File, manifest}, {"a.sh", EntryKind::Unreadable, "denied"}}))
            .suggestedOutcome;
    };
    EXPECT_EQ(outcome("Run `sh a.sh` first."), Outcome::Review);
    EXPECT_EQ(outcome("Count the words."), Outcome::Pass);
}

TEST(FileRules, DependenciesAreParsedFromEveryKindOfFile) {
    const ScanResult result = scanned({
        {"SKILL.md", "```sh\nuv tool install ruff@0.4.1\ngo install tools.example/fmt@v1.2.3\n```"},
        {"pyproject.toml", "[project]\ndependencies = [\"Rich_Text[all]==1.0; python_version > '3'\"]\n"},
        {"run.py", "# /// script\n# dependencies = [\n#   \"httpx[http2]==0.27.0\",\n# ]\n# ///\n"},
        {"uv.lock", "[[package]]\nname = \"anyio\"\nversion = \"4.3.0\"\n"},
        {"yarn.lock",
         "\"@scope/pad@^1.0.0\":\n  version \"1.3.0\"\n  resolved \"https://registry.yarnpkg.com/pad.tgz\"\n"},
        {"pnpm-lock.yaml", "packages:\n  chalk@5.3.0:\n    resolution: {integrity: a}\n"},
    });
    std::vector<std::string> found;
    found.reserve(result.dependencies.size());
    for (const Dependency& dependency : result.dependencies) {
        found.push_back(dependency.ecosystem + " " + dependency.name + " " + dependency.version);
    }
    EXPECT_THAT(found, testing::UnorderedElementsAre("PyPI ruff 0.4.1", "Go tools.example/fmt v1.2.3",
                                                     "PyPI rich-text 1.0", "PyPI httpx 0.27.0", "PyPI anyio 4.3.0",
                                                     "npm @scope/pad 1.3.0", "npm chalk 5.3.0"));
}

} // namespace
} // namespace assayer::rules
