#include "core/bundle/encoding.h"
#include "core/bundle/text.h"
#include "core/model/strings.h"
#include "tests/support/bundles.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace assayer::bundle {
namespace {

using namespace std::string_literals;

TEST(Text, CountsColumnsInCodePoints) {
    const Text text("one\nné 日本 x\n");
    const std::size_t x = text.view().find('x');
    EXPECT_EQ(text.locate({x, x + 1}), (Location{"", 2, 7, 2, 8}));
    EXPECT_EQ(text.lineCount(), 2);
    EXPECT_EQ(text.line(2), "né 日本 x");
    EXPECT_EQ(text.line(3), "");
}

TEST(Text, ASpanWithItsLineEndStaysOnItsLine) {
    EXPECT_EQ(Text("ab\ncd\n").locate({0, 3}), (Location{"", 1, 1, 1, 3}));
}

TEST(Text, ClampsPlacesOutsideIt) {
    const Text text("ab\ncd");
    EXPECT_EQ(text.spanOf({"", 2, 0, 2, 0}), (Span{3, 5}));
    EXPECT_EQ(text.spanOf({"", 1, 2, 1, 99}), (Span{1, 2}));
    EXPECT_EQ(text.spanOf({"", 9, 1, 9, 2}), (Span{5, 5}));
    EXPECT_EQ(text.spanOf({}), Span{});
    EXPECT_EQ(Text().locate({4, 9}), (Location{"", 1, 1, 1, 1}));
}

TEST(Text, FindsEverySpanAgainFromItsLocation) {
    EXPECT_TRUE(rc::check([] {
        const auto piece = rc::gen::element("a"s, "\n"s, "é"s, "🌱"s, test::repeated("日", 100));
        const auto part = [&] { return join(*rc::gen::container<std::vector<std::string>>(piece), ""); };
        const std::string before = part();
        const std::string inside = part() + 'x';
        const Text text(before + inside + part());
        const Span span{before.size(), before.size() + inside.size()};
        RC_ASSERT(text.spanOf(text.locate(span)) == span);
    }));
}

TEST(Encoding, ReadsAndNamesWhatEditorsSave) {
    const std::vector<std::array<std::string, 3>> samples = {
        {"a\r\nb\rc\n", "a\nb\nc\n", "UTF-8"},           {"\xEF\xBB\xBF# é", "# é", "UTF-8 with BOM"},
        {"\xFF\xFEh\0i\0\r\0\n\0"s, "hi\n", "UTF-16LE"}, {"\xFE\xFF\0h\0i"s, "hi", "UTF-16BE"},
        {"\xFF\xFE\0\0h\0\0\0"s, "h", "UTF-32LE"},       {"\xEF\xBB\xBF\xEF\xBB\xBF#", "\uFEFF#", "UTF-8 with BOM"},
    };
    for (const auto& [bytes, text, encoding] : samples) {
        EXPECT_TRUE(looksLikeText(bytes)) << text;
        EXPECT_EQ(decodeText(bytes).text, text);
        EXPECT_EQ(decodeText(bytes).encoding, encoding);
        EXPECT_TRUE(decodeText(bytes).valid) << text;
    }
}

TEST(Encoding, AnInvalidByteTakesNoNeighbourWithIt) {
    EXPECT_EQ(decodeText("a \xB0| sh \xE9").text, "a \uFFFD| sh \uFFFD");
    for (const std::string& bytes : {"caf\xE9"s, "\xE6\x97"s, "\xFF\xFEh\0i"s, "\xFF\xFE\0\xD8h\0"s}) {
        EXPECT_FALSE(decodeText(bytes).valid) << bytes;
    }
}

TEST(Encoding, AFileThatIsNotValidIsPartialAndSaysWhy) {
    const Bundle bundle = test::bundleOf({{"a.md", "caf\xE9 menu\n"}});
    EXPECT_EQ(bundle.files()[0].report.status, FileStatus::Partial);
    EXPECT_THAT(bundle.files()[0].report.reason, testing::HasSubstr("not valid UTF-8"));
    EXPECT_EQ(bundle.files()[0].text->view(), "caf\uFFFD menu\n");
}

TEST(Encoding, AlwaysGivesUtf8) {
    EXPECT_TRUE(rc::check([](const std::string& bytes) { RC_ASSERT(isUtf8(decodeText(bytes).text)); }));
}

} // namespace
} // namespace assayer::bundle
