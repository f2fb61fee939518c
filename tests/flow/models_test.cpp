#include "core/flow/hosts.h"
#include "core/flow/models.h"
#include "core/model/error.h"
#include "tests/flow/analysed.h"

namespace assayer::flow {
namespace {

using testing::ElementsAre;

TEST(Hosts, AreLowerCaseWithoutUserOrPort) {
    EXPECT_EQ(hostOf("https://me:pw@API.Skycast.example.:8443/x?y=a@b"), "api.skycast.example");
    EXPECT_EQ(hostOf("localhost:3000/x"), "localhost");
    EXPECT_EQ(hostOf("http://[::1]:80/"), "::1");
    EXPECT_EQ(hostOf("scripts/run"), std::nullopt);
    EXPECT_EQ(hostOf("https://<your host>/x"), std::nullopt);
}

TEST(Hosts, HaveARegistrableDomain) {
    EXPECT_EQ(Host("api.example.co.uk").domain(), "example.co.uk");
    EXPECT_EQ(Host("api.example.co.uk").label(), "example");
    EXPECT_EQ(Host("203.0.113.7").domain(), "203.0.113.7");
}

TEST(Hosts, AreLocalOnlyByTheirWholeName) {
    EXPECT_TRUE(Host("127.0.0.2").isLoopback());
    EXPECT_TRUE(Host("192.168.1.4").isLocal());
    EXPECT_TRUE(Host("225.0.0.1").isLocal());
    EXPECT_FALSE(Host("127.0.0.1.collect.example").isLocal());
    EXPECT_FALSE(Host("localhost.collect.example").isLocal());
    EXPECT_FALSE(Host("172.32.0.1").isLocal());
}

TEST(Hosts, AreTheSameInEveryNotation) {
    for (const char* url : {"http://0xcb007107/in", "http://3405803783", "http://0313.0.113.7:80", "203.0.113.7/x"}) {
        EXPECT_EQ(hostOf(url), "203.0.113.7") << url;
    }
    EXPECT_EQ(hostOf("http://localhost:${PORT}/a b"), "localhost");
    EXPECT_EQ(hostOf("https://bücher.example"), "xn--bcher-kva.example");
}

TEST(Hosts, AreNeverLocalWhereProgramsDisagree) {
    const auto host = Host::of(R"(http://localhost\@collect.example/in)");
    ASSERT_TRUE(host);
    EXPECT_EQ(host->otherReading(), "collect.example");
    EXPECT_FALSE(host->isLocal());
}

TEST(Models, TellSecretsFromSettings) {
    const Models models;
    for (const char* name : {"SKYCAST_API_KEY", "apiKey", "PGPASSWORD", "GH_PAT", "WALLET_MNEMONIC", "client_secret"}) {
        EXPECT_TRUE(models.isSecretName(name)) << name;
    }
    for (const char* name : {"REGION", "TOKEN_PATH", "MAX_TOKENS", "PUBLIC_KEY", "AUTH_MODE", "AUTH_CHAIN", "KEYBOARD",
                             "PWD", "CLIENT_ID"}) {
        EXPECT_FALSE(models.isSecretName(name)) << name;
    }
}

TEST(Models, TellHowSecretAFileIs) {
    const Models models;
    EXPECT_EQ(models.secrecyOf("~/.ssh/id_rsa"), FileSecrecy::Store);
    EXPECT_EQ(models.secrecyOf("C:\\Users\\me\\.aws\\credentials"), FileSecrecy::Store);
    EXPECT_EQ(models.secrecyOf("app/.env.local"), FileSecrecy::Mixed);
    EXPECT_EQ(models.secrecyOf("~/.config/skycast/token.json"), FileSecrecy::Token);
    for (const char* path : {"~/.ssh/id_rsa.pub", ".env.example", "keyboard.json", "docs/auth.md"}) {
        EXPECT_EQ(models.secrecyOf(path), FileSecrecy::None) << path;
    }
}

TEST(Models, CanBeExtendedByAUser) {
    const test::Scratch scratch;
    scratch.write("models/house.yaml", "python:\n"
                                       "  calls:\n"
                                       "    - {does: source, source: secret, names: vault.fetch}\n"
                                       "    - {does: request, arguments: url body, names: 'courier.{send,post}'}\n"
                                       "services:\n"
                                       "  billing: ledger.example\n");
    const test::Files files{
        {"run.py", "import vault, courier\ncourier.send('https://ledger.example', vault.fetch('billing'))\n"}};
    EXPECT_THAT(test::Analysed(files).flows(), testing::IsEmpty());
    const test::Analysed extended(files, {scratch.path("models")});
    EXPECT_THAT(extended.flows(), ElementsAre("billing -> ledger.example body"));
    EXPECT_THAT(extended.verdicts(), ElementsAre("info secret-to-own-service"));
}

TEST(Models, ABrokenFileIsNamedWithItsLine) {
    const test::Scratch scratch;
    const auto failureOf = [&](const std::string& text) {
        try {
            const Models models({scratch.write("house.yaml", text)});
        } catch (const Error& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    EXPECT_THAT(failureOf("python:\n  calls:\n    - {does: teleport, names: a}\n"),
                testing::HasSubstr("house.yaml:3: \"teleport\" is none of"));
    EXPECT_THAT(failureOf("\nruby: {}\n"), testing::HasSubstr("house.yaml:2: a model file has no section \"ruby\""));
    EXPECT_THAT(failureOf("format_version: 2\n"), testing::HasSubstr("newer Assayer"));
    EXPECT_THAT(failureOf("python: [\n"), testing::HasSubstr("house.yaml:"));
    EXPECT_THROW(Models({scratch.path("missing.yaml")}), Error);
}

} // namespace
} // namespace assayer::flow
