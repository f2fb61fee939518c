#include "core/rules/name_runs.h"

#include <gmock/gmock.h>

namespace assayer::rules {
namespace {

using NameRun = std::pair<std::string_view, std::size_t>;

std::vector<NameRun> nameRunsIn(std::string_view text) {
    std::vector<NameRun> runs;
    eachName(text, [&](std::string_view name, std::size_t offset) { runs.emplace_back(name, offset); });
    return runs;
}

TEST(NameRuns, AreFoundWholeWhereverTheyStand) {
    for (std::size_t at = 0; at < 1100; ++at) {
        EXPECT_THAT(nameRunsIn(std::string(at, ' ') + "api.example... ... A_KEY"),
                    testing::ElementsAre(NameRun("api.example", at), NameRun("A_KEY", at + 19)));
    }
}

TEST(NameRuns, WithADotAreThoseWhoseDotIsNotAtTheEnd) {
    std::vector<NameRun> runs;
    eachDottedName(".env, a.b.c.. end. ... x/y.z",
                   [&](std::string_view name, std::size_t offset) { runs.emplace_back(name, offset); });
    EXPECT_THAT(runs, testing::ElementsAre(NameRun(".env", 0), NameRun("a.b.c", 6), NameRun("y.z", 25)));
}

TEST(NameRuns, MayBeOfAnyLengthAndNumber) {
    const std::string name(3000, 'a');
    EXPECT_THAT(nameRunsIn(name + '/'), testing::ElementsAre(NameRun(name, 0)));
    std::string letters = "a";
    for (int count = 1; count < 1000; ++count) {
        letters += " a";
    }
    EXPECT_EQ(nameRunsIn(letters).size(), 1000U);
    EXPECT_EQ(nameRunsIn(' ' + letters).size(), 1000U);
}

} // namespace
} // namespace assayer::rules
