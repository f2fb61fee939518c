#include "core/model/json.h"
#include "tests/support/cli.h"
#include "tests/support/registry_skills.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace assayer::test {
namespace {

TEST(RegistryCommands, IndexFindFamiliesRelativesAndExports) {
    using testing::HasSubstr;
    const Scratch scratch;
    const std::string first = scratch.writeFolder("shelf/a", publishedSkill("ann/a", 1, "maps", "https://a.example\n"));
    const std::string second = scratch.writeFolder("shelf/b", publishedSkill("bob/b", 2, "maps"));
    const std::string index = scratch.path("shelf.index");
    const std::string audits = scratch.path("audits");
    EXPECT_EQ(runCli({"mark", "a.example", "bad", "--reason", "a drop", "--audits", audits}).status, 0);
    EXPECT_THAT(runCli({"index", scratch.path("shelf"), "-o", index, "--audits", audits}).errors,
                HasSubstr("Scanned: 2."));

    const CliRun found = runCli({"find", index, "--host", "a.example"});
    EXPECT_EQ(found.output, first + '\n');
    EXPECT_THAT(found.errors, HasSubstr("Known bad: a drop"));
    EXPECT_EQ(runCli({"find", index, "--publisher", "bob"}).output, second + '\n');
    EXPECT_EQ(runCli({"find", index}).status, 2);

    const Json family = Json::parse(runCli({"families", index}).output);
    EXPECT_EQ(family.at("kind"), "copies");
    EXPECT_EQ(family.at("bundles"), Json::array({first, second}));
    const Json relative = Json::parse(runCli({"relatives", index, first}).output).at("relatives").at(0);
    EXPECT_EQ(relative.at("path"), second);
    EXPECT_EQ(relative.at("added").at(0).at("line"), 25);

    runCli({"new", second, "-o", audits + "/b.assay"});
    runCli({"sign", audits + "/b.assay", "pass"});
    EXPECT_EQ(runCli({"find", index, "--state", "pass"}).output, second + '\n');
    EXPECT_THAT(runCli({"summary", index, "--format", "csv"}).output, HasSubstr(R"("signed","pass")"));
    EXPECT_THAT(runCli({"site", index, "-o", scratch.path("site")}).errors, HasSubstr("Signed pages: 1."));
    EXPECT_EQ(runCli({"summary", index, "-o", index}).status, 2);
    EXPECT_EQ(runCli({"index", scratch.path("shelf"), "-o", audits + "/b.assay"}).status, 2);

    std::filesystem::resize_file(index, 5000);
    EXPECT_THAT(runCli({"families", index}).errors, HasSubstr("rebuilds it"));
    runCli({"index", scratch.path("shelf"), "-o", index, "--audits", audits});
    EXPECT_EQ(runCli({"find", index, "--state", "pass"}).output, second + '\n');
}

} // namespace
} // namespace assayer::test
