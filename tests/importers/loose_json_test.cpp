#include "core/importers/loose_json.h"

#include <gmock/gmock.h>

namespace assayer::importers {
namespace {

TEST(LooseJsonValue, APathThatLeadsNowhereReadsAsEmpty) {
    const LooseJson json = LooseJson::parse(R"({"list": [1, "two"], "text": "a"})");
    EXPECT_EQ(textOf(json["list"][1]), "two");
    EXPECT_TRUE(json["list"][2].isNull() && json["list"][-1].isNull() && json["text"]["key"][0].isNull());
    EXPECT_TRUE(LooseJson::parse("{} and more").isNull());
}

TEST(LooseJsonValue, WhatOnlyPythonWritesIsRead) {
    const LooseJson json = LooseJson::parse(asStrictJson(R"({"a": NaN, "b": "x\udc80y", "c": "\ud83d\ude00 NaN"})"));
    EXPECT_FALSE(numberOf(json["a"]));
    EXPECT_EQ(textOf(json["b"]), "x\uFFFDy");
    EXPECT_EQ(textOf(json["c"]), "\U0001F600 NaN");
}

TEST(LooseJsonValue, ObjectsAreFoundAmongOtherTextAndAFaultNamesItsLine) {
    std::vector<std::string> offered;
    const auto fault = findJson("log {x} {\"a\":1}{\"b\":2}\n{\"c\": [1,\n 2 hidden", [&](const LooseJson& json) {
        offered.push_back(json.dump());
        return false;
    });
    EXPECT_THAT(offered, testing::ElementsAre(R"({"a":1})", R"({"b":2})"));
    ASSERT_TRUE(fault);
    EXPECT_EQ(fault->line, 3U);
    EXPECT_THAT(fault->reason, testing::Not(testing::HasSubstr("hidden")));
}

} // namespace
} // namespace assayer::importers
