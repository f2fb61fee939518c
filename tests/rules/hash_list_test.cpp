#include "core/rules/hash_list.h"

#include <gtest/gtest.h>

namespace assayer::rules {
namespace {

TEST(HashList, AnswersAlikeBeforeAndAfterItIsSorted) {
    HashList list;
    for (std::uint64_t hash = 1000; hash > 0; hash -= 2) {
        list.add(hash);
    }
    for (std::uint64_t hash = 1; hash <= 1000; ++hash) {
        EXPECT_EQ(list.has(hash), hash % 2 == 0) << hash;
    }
}

} // namespace
} // namespace assayer::rules
