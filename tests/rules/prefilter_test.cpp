#include "core/rules/set/prefilter.h"

#include <gmock/gmock.h>
#include <hs.h>

#include <cstdlib>

namespace assayer::rules {
namespace {

TEST(Prefilter, NamesThePatternsThatMayMatchAndThoseThatAUserAdded) {
    Prefilter filter(compilePrefilter({"apple", "pear"}), 3);
    EXPECT_THAT(filter.candidates("a pear"), testing::ElementsAre(1U, 2U));
}

TEST(Prefilter, LeavesOutAnEmptyPatternAndKeepsTheIndexesOfTheOthers) {
    Prefilter filter(compilePrefilter({"", "pear", ""}), 4);
    EXPECT_THAT(filter.candidates("a pear"), testing::ElementsAre(1U, 3U));
}

TEST(Prefilter, CountsCharactersInAPatternForAnotherScript) {
    Prefilter filter(compilePrefilter({"保存[^。]{0,3}文件", "地址[:：]a", R"(\p{Han}{2}b)"}), 3);
    EXPECT_THAT(filter.candidates("保存到一个文件，地址：a，删除b"), testing::ElementsAre(0U, 1U, 2U));
}

TEST(Prefilter, SearchesATextThatWasCutWithinACharacter) {
    Prefilter filter(compilePrefilter({"保存.文件", "地址"}), 2);
    EXPECT_THAT(filter.candidates("保存\xFF文件，地\xE5\x9D"), testing::ElementsAre(0U));
}

TEST(Prefilter, ASearchThatFailsRulesNothingOut) {
    // A database for streams loads, but Vectorscan refuses to search a block with it.
    hs_database_t* database = nullptr;
    hs_compile_error_t* failure = nullptr;
    ASSERT_EQ(hs_compile("apple", 0, HS_MODE_STREAM, nullptr, &database, &failure), HS_SUCCESS);
    char* bytes = nullptr;
    std::size_t size = 0;
    ASSERT_EQ(hs_serialize_database(database, &bytes, &size), HS_SUCCESS);
    Prefilter filter({.bytes = {bytes, size}, .covered = 1}, 1);
    std::free(bytes);
    hs_free_database(database);
    EXPECT_THAT(filter.candidates("an apple"), testing::ElementsAre(0U));
}

} // namespace
} // namespace assayer::rules
