#include "tests/fuzz/targets.h"
#include "tests/support/bundles.h"
#include "tests/support/paths.h"

#include <gtest/gtest.h>

namespace assayer::test {
namespace {

TEST(FuzzInputs, KeepEveryPromise) {
    for (const auto& item : std::filesystem::recursive_directory_iterator(sourcePath("tests/fuzz/inputs"))) {
        if (item.is_regular_file()) {
            const FuzzTarget& target = fuzzTargets().at(item.path().parent_path().filename());
            EXPECT_NO_THROW(target(readFile(item.path()))) << item.path();
        }
    }
}

} // namespace
} // namespace assayer::test
