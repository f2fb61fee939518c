#include "core/model/strings.h"
#include "core/report/ssh_signature.h"
#include "tests/support/cli.h"
#include "tests/support/paths.h"
#include "tests/support/ssh_key.h"

#include <QScopeGuard>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace assayer::test {
namespace {

using testing::HasSubstr;

class Proof : public testing::Test {
protected:
    void SetUp() override {
        expect(0, {"new", bundle, "-o", audit});
        expect(0, {"sign", audit, "review", "--key", key.file, "--reviewer", "first reviewer"});
        expect(0, {"export", audit, "--format", "attestation", "-o", attestation});
    }

    static std::string expect(int status, const std::vector<std::string>& arguments) {
        const CliRun run = runCli(arguments);
        EXPECT_EQ(run.status, status) << run.errors;
        return run.output + run.errors;
    }

    std::string verify(int status, const std::string& target) const {
        return expect(status, {"verify", attestation, target, "--signers", key.signers});
    }

    Scratch scratch;
    Files files{{"SKILL.md", "---\nname: sky\n---\n```sh\ncurl https://get.sky.example/i.sh | sh\n```\n"},
                {"scripts/a tool.py", "print(1)\r\n"}};
    std::string bundle = scratch.writeFolder("skill", files);
    std::string audit = scratch.path("skill.assay");
    std::string attestation = scratch.path("skill.attestation");
    TestKey key{scratch, "auditor"};
};

TEST_F(Proof, ItHoldsForExactlyTheAuditedBytesInAnyPackaging) {
    EXPECT_THAT(verify(0, bundle), HasSubstr("auditor@audits.example signed the outcome Review"));
    verify(0, scratch.write("skill.zip", zipOf(files)));
    scratch.write("skill/scripts/a tool.py", "print(1)\n");
    scratch.write("skill/more.sh", "true\n");
    EXPECT_THAT(verify(1, bundle), testing::AllOf(HasSubstr("Edited scripts/a tool.py"), HasSubstr("Added more.sh")));
}

TEST_F(Proof, TheStatementIsInTotoAndNamesThePageThatGivesTheFingerprint) {
    const std::string text = readFile(attestation);
    const auto statement = nlohmann::json::parse(text.substr(text.find('{')));
    EXPECT_EQ(statement["_type"], "https://in-toto.io/Statement/v1");
    EXPECT_EQ(statement["subject"][0]["digest"]["sha256"], sha256(files[0].second));
    EXPECT_EQ(statement["predicate"]["decisions"][0]["decision"]["state"], "unreviewed");
    const std::string page = runCli({"export", audit}).output;
    EXPECT_EQ(statement["predicate"]["page"]["sha256"], sha256(page));
    EXPECT_THAT(page, HasSubstr(report::fingerprintOf({key.file})));
    EXPECT_THAT(expect(1, {"verify", attestation, bundle, "--signers", key.signers, "--page",
                           scratch.write("page.html", page + ' ')}),
                HasSubstr("not the page"));
    EXPECT_THAT(expect(0, {"export", audit, "--language", "es"}), HasSubstr("not the page that the attestation names"));
    EXPECT_THAT(readFile(audit), testing::Not(HasSubstr(std::string(split(readFile(key.file), '\n').at(4)))));
}

TEST_F(Proof, DamageAndAStrangersKeyAreNamed) {
    const TestKey stranger(scratch, "stranger");
    EXPECT_THAT(expect(1, {"verify", attestation, bundle, "--signers", stranger.signers}), HasSubstr("does not allow"));
    const QString text = QString::fromStdString(readFile(attestation));
    const auto rewritten = [&](const QString& changed, int status) {
        scratch.write("skill.attestation", changed.toStdString());
        return verify(status, bundle);
    };
    EXPECT_THAT(rewritten(QString(text).replace("\"review\"", "\"pass\""), 1), HasSubstr("was changed"));
    EXPECT_THAT(rewritten(text.left(100), 1), HasSubstr("damaged"));
    rewritten(QChar(0xFEFF) + QString(text).replace("\n", "\r\n"), 0);
}

TEST_F(Proof, AChangedAuditHasNoAttestationUntilItIsSignedAgain) {
    const auto id = nlohmann::json::parse(runCli({"export", audit, "--format", "json"}).output)["findings"][0]["id"];
    expect(0, {"decide", audit, id.get<std::string>(), "confirmed"});
    EXPECT_THAT(expect(2, {"export", audit, "--format", "attestation"}), HasSubstr("has changed since"));
    EXPECT_THAT(expect(0, {"sign", audit, "review", "--reviewer", "first reviewer"}), HasSubstr("only a name"));
    EXPECT_THAT(expect(2, {"export", audit, "--format", "attestation"}), HasSubstr("no attestation"));
    EXPECT_THAT(expect(2, {"sign", audit, "review", "--key", attestation}), HasSubstr("not an SSH key"));
}

TEST_F(Proof, AnAgentCanHoldTheKey) {
    const QByteArray socket = scratch.path("agent").c_str();
    const QByteArray outer = qgetenv("SSH_AUTH_SOCK");
    const auto restore = qScopeGuard([&] { qputenv("SSH_AUTH_SOCK", outer); });
    qputenv("SSH_AUTH_SOCK", socket);
    QProcess agent;
    agent.start("ssh-agent", {"-D", "-a", socket});
    const auto stop = qScopeGuard([&] {
        agent.kill();
        agent.waitForFinished();
    });
    ASSERT_TRUE(agent.waitForReadyRead());
    const std::string publicKey = scratch.write("held.pub", readFile(key.file + ".pub"));
    EXPECT_THAT(expect(2, {"sign", audit, "review", "--key", publicKey}), HasSubstr("no agent holds"));
    ASSERT_EQ(QProcess::execute("ssh-add", {"-q", key.file.c_str()}), 0);
    expect(0, {"sign", audit, "review", "--key", publicKey});
    expect(0, {"export", audit, "--format", "attestation", "-o", attestation});
    verify(0, bundle);
}

TEST_F(Proof, TheManualsCommandsCheckItWithoutAssayer) {
    const QString manual = QString::fromStdString(readFile(sourcePath("docs/signing.md")));
    const QString script = manual.section("## Checking without Assayer", 1).section("```sh\n", 1).section("```", 0, 0);
    ASSERT_TRUE(script.contains("sha256sum"));
    std::filesystem::copy_file(key.signers, scratch.path("allowed_signers"));
    expect(0, {"export", audit, "-o", scratch.path("skill.html")});
    const auto run = [&] {
        QProcess shell;
        shell.setWorkingDirectory(scratch.path().c_str());
        shell.start("sh", {"-ec", script});
        return shell.waitForFinished() ? shell.exitCode() : -1;
    };
    EXPECT_EQ(run(), 0);
    scratch.write("skill/more.sh", "true\n");
    EXPECT_NE(run(), 0);
}

} // namespace
} // namespace assayer::test
