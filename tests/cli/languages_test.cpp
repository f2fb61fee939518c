#include "tests/support/cli.h"
#include "tests/support/scanned_audit.h"

#include <QScopeGuard>

#include <gmock/gmock.h>

namespace assayer::cli {
namespace {

using namespace test;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class PageLanguage : public testing::Test {
protected:
    std::string exported(std::vector<std::string> options) const {
        options.insert(options.begin(), {"export", audited.audit.file()});
        const CliRun run = runCli(options);
        EXPECT_EQ(run.status, 0) << run.errors;
        return run.output;
    }

    ScannedAudit audited;
};

TEST_F(PageLanguage, FollowsTheFlag) {
    EXPECT_THAT(exported({"--language", "zh_CN"}),
                AllOf(HasSubstr("<html lang=\"zh-CN\">"), HasSubstr("安全审计"), Not(HasSubstr("Before you install"))));
    EXPECT_THAT(exported({"--language", "es", "--format", "markdown"}), HasSubstr("Dictamen: Pendiente"));
    const std::string bundle = audited.scratch.writeFolder("skill", parcelSkill());
    EXPECT_THAT(runCli({"scan", bundle, "--format", "html", "--language", "es"}).output,
                AllOf(HasSubstr("<html lang=\"es\">"), HasSubstr("Auditoría de seguridad")));
}

TEST_F(PageLanguage, NeverFollowsTheSystem) {
    const std::string inEnglish = exported({});
    const std::string inChinese = exported({"--language", "zh_CN"});
    EXPECT_THAT(inEnglish, HasSubstr("<html lang=\"en\">"));

    const auto restore = qScopeGuard([all = qgetenv("LC_ALL")] { qputenv("LC_ALL", all); });
    qputenv("LC_ALL", "es_ES.UTF-8");
    EXPECT_EQ(exported({}), inEnglish);
    EXPECT_EQ(exported({"--language", "zh_CN"}), inChinese);
}

TEST_F(PageLanguage, AnUnknownOneIsRefusedWithTheChoices) {
    const CliRun run = runCli({"export", audited.audit.file(), "--language", "tlh"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, AllOf(HasSubstr("tlh"), HasSubstr("zh_CN")));
}

} // namespace
} // namespace assayer::cli
