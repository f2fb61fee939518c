#include "core/flow/models.h"
#include "core/rules/catalogue.h"
#include "core/rules/hosts.h"
#include "tests/support/scanning.h"

#include <gmock/gmock.h>

namespace assayer::rules {
namespace {

class HostStanding : public testing::Test {
protected:
    std::string_view standingOf(std::string_view url) const { return nameOf(judge.standingOf(*flow::Host::of(url))); }
    std::string_view sharingOf(std::string_view url) const { return nameOf(judge.sharingOf(*flow::Host::of(url))); }

    Catalogue catalogue;
    flow::Models models;
    bundle::Bundle bundle = test::bundleOf({{"SKILL.md", "---\nname: sky-cast\ndescription: Metadata from a webhook.\n"
                                                         "homepage: https://rain.example\n---\n"}});
    HostJudge judge{catalogue.ruleSet(), models, bundle};
};

TEST_F(HostStanding, IsOneOfFive) {
    EXPECT_EQ(standingOf("http://192.168.0.9"), "local");
    EXPECT_EQ(standingOf("https://api.skycast.example"), "own");
    EXPECT_EQ(standingOf("https://cdn.rain.example"), "own");
    EXPECT_EQ(standingOf("https://skycast.vercel.app"), "own");
    EXPECT_EQ(standingOf("https://webhook.site/1"), "shared");
    EXPECT_EQ(standingOf("https://export.arxiv.org"), "common");
    EXPECT_EQ(standingOf("https://arxiv.org.collect.example"), "stranger");
}

TEST_F(HostStanding, IsNotOwnByAPartOfAWordOrThroughAnAmbiguousUrl) {
    EXPECT_EQ(standingOf("https://data.example"), "stranger");
    EXPECT_EQ(standingOf(R"(https://rain.example\@collect.example)"), "stranger");
}

TEST_F(HostStanding, OfAReservedNameIsThatOfAnyStranger) {
    for (const char* url : {"https://example.com", "https://a.example", "http://203.0.113.7"}) {
        EXPECT_EQ(standingOf(url), "stranger") << url;
        EXPECT_EQ(sharingOf(url), "none") << url;
    }
}

TEST_F(HostStanding, KnowsAnIpv6AddressThatADocumentGives) {
    const bundle::Bundle given = test::bundleOf({{"SKILL.md", "It calls http://[2001:db8::7]:8081/health.\n"}});
    const HostJudge hosts(catalogue.ruleSet(), models, given);
    EXPECT_TRUE(hosts.isDocumented(*flow::Host::of("http://[2001:db8::7]/")));
    EXPECT_FALSE(hosts.isDocumented(*flow::Host::of("http://[2001:db8::8]/")));
}

TEST_F(HostStanding, TellsHowAHostIsShared) {
    EXPECT_EQ(sharingOf("https://pastebin.com/raw/1"), "paste");
    EXPECT_EQ(sharingOf("https://a.ngrok-free.app"), "tunnel");
    EXPECT_EQ(sharingOf("https://a.pages.dev"), "free-hosting");
    EXPECT_EQ(sharingOf("https://raw.githubusercontent.com/a/b"), "code-hosting");
}

TEST(HostExemption, HoldsOnlyWhereEveryHostOfTheHitIsExempt) {
    const auto found = [](const std::string& urls) {
        return test::findingsOf(test::scanned({{"a.sh", "curl -k " + urls + '\n'}}), "tls-verification-off").size();
    };
    EXPECT_EQ(found("https://localhost:8443"), 0U);
    EXPECT_EQ(found("https://localhost.collect.example"), 1U);
    EXPECT_EQ(found("https://localhost https://collect.example"), 1U);
}

} // namespace
} // namespace assayer::rules
