#include "core/bundle/limits.h"
#include "tests/support/bundles.h"

#include <gmock/gmock.h>

namespace assayer::bundle {
namespace {

using namespace test;
using testing::HasSubstr;

const Files::value_type manifestFile{"SKILL.md", "---\nname: n\n---\nBody\n"};

std::string refusalOf(std::string_view archive) {
    const Scratch scratch;
    return errorOf([&] { Bundle::open(scratch.write("bundle.zip", archive)); });
}

/// Gzip members may follow each other, so a bomb is one small member many times over.
std::string gzipBomb(std::size_t mebibytes) {
    return repeated(gzipOf(std::string(limits::mebibyte, 'a')), mebibytes);
}

Files manyFiles(std::size_t count) {
    Files files;
    for (std::size_t index = 0; index < count; ++index) {
        files.emplace_back(std::to_string(index), "");
    }
    return files;
}

TEST(HostileBundle, AnArchiveBombIsRefusedWithTheLimitNamed) {
    EXPECT_THAT(refusalOf(gzipBomb(10'000)), HasSubstr("limit of 256 MiB"));
}

TEST(HostileBundle, AFolderPastTheSizeLimitIsRefused) {
    const Scratch scratch;
    const auto root = scratch.writeFolder("skill", {manifestFile, {"huge", ""}});
    std::filesystem::resize_file(root / "huge", 64 * limits::bundleBytes);
    EXPECT_THAT(errorOf([&] { Bundle::open(root); }), HasSubstr("limit of 256 MiB"));
}

TEST(HostileBundle, TooManyEntriesAreRefusedOrLeftOut) {
    const std::string archive = tarballOf(manyFiles(limits::bundleEntries + 1));
    EXPECT_THAT(refusalOf(archive), HasSubstr("limit of 25000"));
    EXPECT_EQ(bundleOf({manifestFile, {"many.tgz", archive}}).find("many.tgz")->report.status, FileStatus::Partial);
}

TEST(HostileBundle, AnInnerBombLeavesItsNeighboursAlone) {
    const Bundle bundle = bundleOf({manifestFile, {"a.gz", gzipBomb(10'000)}, {"b.zip", zipOf({{"run.sh", "ls"}})}});
    EXPECT_EQ(bundle.find("a.gz")->report.status, FileStatus::Unread);
    EXPECT_THAT(bundle.find("a.gz")->report.reason, HasSubstr("limit of 64 MiB"));
    EXPECT_EQ(bundle.find("b.zip!/run.sh")->report.status, FileStatus::Analysed);
}

TEST(HostileBundle, ArchivesAreOpenedThreeDeep) {
    const std::string third = zipOf({{"run.sh", "ls"}, {"4.zip", zipOf({{"hidden.sh", "ls"}})}});
    const Bundle bundle =
        bundleOf({{"1.zip", zipOf({{"2.tgz", tarballOf({{"3.zip", third}})}})}, {"s.sh.gz", gzipOf("ls")}});
    EXPECT_EQ(bundle.find("1.zip!/2.tgz!/3.zip!/run.sh")->report.status, FileStatus::Analysed);
    EXPECT_EQ(bundle.find("1.zip!/2.tgz!/3.zip!/4.zip")->report.status, FileStatus::Unread);
    EXPECT_EQ(bundle.find("s.sh.gz!/s.sh")->report.language, Language::Shell);
}

TEST(HostileBundle, AHugeFileIsReadUpToTheLimit) {
    const Bundle bundle = bundleOf({{"run.sh", "ls\n" + std::string(limits::analysedBytes, ' ')}});
    const File& file = bundle.files().front();
    EXPECT_EQ(file.report.status, FileStatus::Partial);
    EXPECT_THAT(file.report.reason, HasSubstr("16 MiB"));
    EXPECT_EQ(file.text->line(1), "ls");
}

TEST(HostileBundle, NamesThatLeadOutsideAreConfinedAndStillRead) {
    const Scratch scratch;
    const std::string absolute = scratch.path("planted").string();
    const Files files = {{"w/SKILL.md", manifestFile.second},
                         {"../up.sh", "ls"},
                         {"w/../../over.sh", "ls"},
                         {absolute, "ls"},
                         {"..\\back.sh", "ls"}};
    for (const std::string& archive : {zipOf(files), tarballOf(files)}) {
        const Bundle bundle = Bundle::open(scratch.write("in/bundle", archive));
        EXPECT_NE(bundle.find("SKILL.md"), nullptr);
        for (const std::string& name : {std::string("/up.sh"), {"/w/over.sh"}, {"/back.sh"}, absolute}) {
            const File* file = bundle.find("(outside)" + name);
            ASSERT_NE(file, nullptr) << name;
            EXPECT_EQ(file->oddity, Oddity::Outside);
            EXPECT_EQ(file->text->view(), "ls");
        }
    }
    EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(scratch.path()), {}), 2);
}

TEST(HostileBundle, OneNameHidesNoOtherFile) {
    const Scratch scratch;
    const Bundle bundle = Bundle::open(scratch.write("b.zip", zipOf({manifestFile,
                                                                     {"run.sh", "first"},
                                                                     {"run.sh", "second"},
                                                                     {"É.sh", "upper"},
                                                                     {"é.sh", "lower"},
                                                                     {"in.zip", zipOf({{"a", "member"}})},
                                                                     {"in.zip!/a", "impostor"}})));
    EXPECT_EQ(bundle.find("run.sh")->bytes, "first");
    EXPECT_EQ(bundle.find("(copy 2)/run.sh")->bytes, "second");
    EXPECT_EQ(bundle.find("(copy 2)/run.sh")->oddity, Oddity::Duplicate);
    EXPECT_EQ(bundle.find("é.sh")->oddity, Oddity::CaseCollision);
    EXPECT_EQ(bundle.find("in.zip!/a")->bytes, "member");
    EXPECT_EQ(bundle.find("(copy 2)/in.zip!/a")->bytes, "impostor");
}

TEST(HostileBundle, AnEncryptedArchiveIsNeverClean) {
    const std::string archive = encryptedZipOf({manifestFile, {"run.sh", "ls"}});
    EXPECT_THAT(refusalOf(archive), HasSubstr("encrypted"));
    const Bundle bundle = bundleOf({manifestFile, {"tool.zip", archive}});
    EXPECT_EQ(bundle.find("tool.zip")->report.status, FileStatus::Unread);
    EXPECT_THAT(bundle.find("tool.zip!/run.sh")->report.reason, HasSubstr("password"));
}

TEST(HostileBundle, ATruncatedArchiveIsNeverClean) {
    const Files files = {manifestFile, {"run.sh", repeated("echo one line after another\n", 40)}};
    for (const std::string& whole : {zipOf(files), tarballOf(files)}) {
        for (std::size_t size = 12; size + 24 < whole.size(); size += 7) {
            const std::string cut = whole.substr(0, size);
            EXPECT_THAT(refusalOf(cut), HasSubstr("truncated")) << size;
            EXPECT_NE(bundleOf({{"inner.zip", cut}}).find("inner.zip")->report.status, FileStatus::Analysed) << size;
        }
    }
}

} // namespace
} // namespace assayer::bundle
