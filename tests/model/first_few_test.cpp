#include "core/model/first_few.h"

#include <gmock/gmock.h>

namespace assayer {
namespace {

TEST(FirstFew, MarksOnlyWhatWasLeftOut) {
    const std::vector<std::string> names{"a", "", "b", "a", "c"};
    EXPECT_THAT(firstFew(names, 3), testing::ElementsAre("a", "b", "c"));
    EXPECT_THAT(firstFew(names, 1, "others"), testing::ElementsAre("a", "others"));
}

} // namespace
} // namespace assayer
