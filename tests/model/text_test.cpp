#include "core/model/resources.h"
#include "core/model/strings.h"
#include "core/model/visible_text.h"

#include <gmock/gmock.h>

namespace assayer {
namespace {

TEST(Strings, SentencesHaveASpaceBetweenThemUnlessTheStopIsFullWidth) {
    EXPECT_EQ(joinSentences({"One.", "", "Two."}), "One. Two.");
    EXPECT_EQ(joinSentences({"", "第一句。", "他说：“好。”", "Done."}), "第一句。他说：“好。”Done.");
}

TEST(Strings, OneLineFoldsBlanksAndCutsBetweenCharacters) {
    EXPECT_EQ(oneLine("  a \n\t b ", 10), "a b");
    EXPECT_EQ(oneLine("añb", 2), "a…");
}

TEST(Strings, SplitKeepsEmptyParts) {
    EXPECT_THAT(split("a,,b,", ','), testing::ElementsAre("a", "", "b", ""));
}

TEST(Strings, HashIsSha256) {
    EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(VisibleText, LabelsWhatDrawsNothing) {
    EXPECT_EQ(visibleText("a\u200Bb\x1B[2J\U000E0041\xFF"), "a‹ZWSP›b‹ESC›[2J‹TAG A›\uFFFD");
}

TEST(VisibleText, LeavesEmojiWhole) {
    const std::string emoji = "\u2764\uFE0F\u200D\U0001F525";
    EXPECT_EQ(visibleText(emoji), emoji);
}

TEST(Resources, AreListedAndRead) {
    EXPECT_THAT(resourcesIn("highlights"), testing::Contains("highlights/python.scm"));
    EXPECT_THAT(std::string(resource("highlights/python.scm")), testing::HasSubstr("@keyword"));
}

} // namespace
} // namespace assayer
