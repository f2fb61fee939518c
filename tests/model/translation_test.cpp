#include "core/model/translation.h"

#include <QCoreApplication>

#include <gmock/gmock.h>

#include <future>

namespace assayer {
namespace {

std::string verdict() {
    return QCoreApplication::translate("Words", "Malicious").toStdString();
}

std::string findings(int count) {
    return QCoreApplication::translate("Importers", "The report counts %n finding(s) and holds %1.", nullptr, count)
        .arg(0)
        .toStdString();
}

TEST(Translation, EachLanguageKnowsItsCodeAndItsName) {
    EXPECT_THAT(languageCodes(), testing::IsSupersetOf({"en", "es", "zh_CN"}));
    EXPECT_EQ(languageCodes().front(), "en");
    for (const std::string& code : languageCodes()) {
        EXPECT_EQ(inLanguage(code, currentLanguage), code);
    }
    EXPECT_EQ(nativeNameOf("en"), "English");
    EXPECT_EQ(nativeNameOf("es"), "Español");
    EXPECT_EQ(nativeNameOf("zh_CN"), "简体中文");
}

TEST(Translation, TheFirstWantedLanguageThatIsSpokenWins) {
    EXPECT_EQ(closestLanguage({"es-MX"}), "es");
    EXPECT_EQ(closestLanguage({"zh-Hans-SG"}), "zh_CN");
    EXPECT_EQ(closestLanguage({"de-DE", "zh", "es"}), "zh_CN");
    EXPECT_EQ(closestLanguage({"en-GB", "es"}), "en");
    EXPECT_EQ(closestLanguage({"zh-TW"}), "en");
    EXPECT_EQ(closestLanguage({"C", "", "no such tag"}), "en");
}

TEST(Translation, AScopeEndsAndStaysOnItsThread) {
    {
        const InLanguage spanish("es");
        EXPECT_EQ(inLanguage("zh_CN", verdict), "恶意");
        EXPECT_EQ(verdict(), "Maliciosa");
        EXPECT_EQ(std::async(std::launch::async, verdict).get(), "Malicious");
    }
    EXPECT_EQ(verdict(), "Malicious");
}

TEST(Translation, PluralsTakeTheFormsOfTheLanguage) {
    EXPECT_EQ(findings(1), "The report counts 1 finding and holds 0.");
    EXPECT_EQ(findings(2), "The report counts 2 findings and holds 0.");
    const InLanguage spanish("es");
    EXPECT_EQ(findings(1), "El informe declara 1 hallazgo y contiene 0.");
    EXPECT_EQ(findings(2), "El informe declara 2 hallazgos y contiene 0.");
}

} // namespace
} // namespace assayer
