#include "core/model/phrases.h"
#include "core/model/translation.h"

#include <gmock/gmock.h>

namespace assayer {
namespace {

std::string inSampleBook(std::string_view text) {
    static const Phrasebook book({{"<1> is sent to {2}.", "<1>被发往 {2}。"},
                                  {"The file {1}", "文件 {1}"},
                                  {"It stays here.", "它留在这里。"},
                                  {"It says: “{0}”.", "它说：“{0}”。"},
                                  {"{1}{2} is off.", "{1}{2} 已关闭。"},
                                  {"runs [1]", "运行[1]"},
                                  {"It needs (1).", "它需要(1)。"},
                                  {"a service", "一项服务"}});
    return book.findMessage(text).value_or("English");
}

TEST(Phrasebook, FillsGapsAndGoesSentenceBySentence) {
    EXPECT_EQ(inSampleBook("The file a b.txt is sent to x.example. It stays here."),
              "文件 a b.txt 被发往 x.example。它留在这里。");
    EXPECT_EQ(inSampleBook("API_KEY is sent to x.example."), "API_KEY 被发往 x.example。");
    EXPECT_EQ(inSampleBook("--verify is off."), "--verify 已关闭。");
    EXPECT_EQ(inSampleBook("runs a service"), "运行一项服务");
    EXPECT_EQ(inSampleBook("It needs a service, KEY, x y."), "它需要一项服务, KEY, x y。");
    EXPECT_EQ(inSampleBook("runs rm -rf x"), "运行 rm -rf x");
}

TEST(Phrasebook, LeavesAQuotationAsItIs) {
    EXPECT_EQ(inSampleBook("It says: “a service. It stays here. {0} <1>”."),
              "它说：“a service. It stays here. {0} <1>”。");
}

TEST(Phrasebook, GivesNothingRatherThanHalfASentence) {
    for (const char* text : {"", ".", "Something new is sent to x.example.", "KEY is sent to x.example. That is new.",
                             "That is new. It stays here.", "The file is new."}) {
        EXPECT_EQ(inSampleBook(text), "English") << text;
    }
}

TEST(Phrasebook, EveryTranslationKeepsItsGaps) {
    for (const std::string& code : languageCodes()) {
        for (const auto& [key, translation] : Phrasebook::of(code).entries()) {
            EXPECT_FALSE(translation.empty()) << code << ": " << key;
            EXPECT_THAT(Phrasebook::gapsIn(translation), testing::UnorderedElementsAreArray(Phrasebook::gapsIn(key)))
                << code << ": " << key;
        }
    }
}

TEST(Phrasebook, TranslatesAFindingsWordsAndNothingElse) {
    const Finding finding{.id = "1",
                          .engine = "assayer",
                          .rule = "remote-installer",
                          .title = "Remote installer",
                          .message = "What https://get.example/i.sh serves is run by sh.",
                          .subject = "Installer",
                          .context = "A reason that no book has."};
    EXPECT_EQ(translated(finding), finding);
    Finding expected = finding;
    expected.title = "远程安装脚本";
    // The message is in release 1's words, which its audits still hold.
    expected.message = "从 https://get.example/i.sh 下载代码，并交给 sh 运行。";
    EXPECT_EQ(inLanguage("zh_CN", [&] { return translated(finding); }), expected);
}

} // namespace
} // namespace assayer
