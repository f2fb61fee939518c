#include "tests/importers/reports.h"
#include "tests/support/cli.h"
#include "tests/support/loopback_server.h"
#include "tests/support/scanned_audit.h"

#include <gmock/gmock.h>

namespace assayer::cli {
namespace {

using test::CliRun;
using test::HttpReply;
using test::LoopbackServer;
using testing::HasSubstr;

class EngineCommands : public testing::Test, public test::ScannedAudit {
protected:
    void TearDown() override { qunsetenv("VIRUSTOTAL_API_KEY"); }

    CliRun run(const std::string& command, std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {command, audit.file()});
        CliRun result = test::runCli(arguments);
        audit.refresh();
        return result;
    }
};

TEST_F(EngineCommands, ImportAccountsForEveryFindingOnce) {
    const std::string page = scratch.write("page.txt", test::clawHubPage);
    const std::size_t own = state().items.size();
    EXPECT_THAT(run("import", {page}).output, HasSubstr("The report counts 40 findings and holds 4."));
    EXPECT_THAT(run("import", {page}).output, HasSubstr("already holds"));
    EXPECT_EQ(state().items.size(), own + 7);

    const CliRun refused = run("import", {scratch.write("notes.txt", "Hello")});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors, HasSubstr("notes.txt"));
}

TEST_F(EngineCommands, VirusTotalNeedsAKeyAndNeverStoresIt) {
    const LoopbackServer server(HttpReply{404, R"({"error": {"code": "NotFoundError"}})"});
    qunsetenv("VIRUSTOTAL_API_KEY");
    EXPECT_THAT(run("virustotal", {"--endpoint", server.url()}).errors, HasSubstr("VIRUSTOTAL_API_KEY"));
    qputenv("VIRUSTOTAL_API_KEY", "key-0123456789");
    EXPECT_THAT(run("virustotal", {"--endpoint", server.url(), "--dry-run"}).output, HasSubstr("SKILL.md"));
    EXPECT_TRUE(server.requests().empty());

    const CliRun asked = run("virustotal", {"--endpoint", server.url()});
    EXPECT_EQ(asked.status, 0);
    EXPECT_THAT(asked.output, HasSubstr("Unknown does not mean clean."));
    const audit::Run& stored = *state().runs.at(0);
    EXPECT_TRUE(stored.time);
    EXPECT_THAT(asked.output + asked.errors + stored.source + stored.details + test::readFile(audit.file()),
                testing::Not(HasSubstr("key-0123456789")));
}

TEST_F(EngineCommands, AFailureOfOsvStoresNothing) {
    const CliRun failed = run("osv", {"--endpoint", LoopbackServer(HttpReply{429}).url()});
    EXPECT_EQ(failed.status, 2);
    EXPECT_THAT(failed.errors, HasSubstr("quota"));
    EXPECT_TRUE(state().runs.empty());

    EXPECT_EQ(run("osv", {"--endpoint", LoopbackServer(HttpReply{200, R"({"results": [{}, {}, {}]})"}).url()}).status,
              0);
    EXPECT_EQ(state().runs.size(), 1U);
}

TEST_F(EngineCommands, OpinionSendsNothingWithoutConsent) {
    const LoopbackServer server(test::chatReply(R"({"summary": "A tracker.\u001b[2J", "guidance": "Take care."})"));
    std::vector<std::string> arguments{"--endpoint", server.url(), "--model", "small", "--overview"};
    const CliRun unasked = run("opinion", arguments);
    EXPECT_EQ(unasked.status, 2);
    EXPECT_THAT(unasked.errors, HasSubstr(server.url()));
    EXPECT_TRUE(server.requests().empty());

    arguments.emplace_back("--yes");
    EXPECT_THAT(run("opinion", arguments).output,
                testing::AllOf(HasSubstr("A tracker."), testing::Not(HasSubstr("\x1b"))));
    EXPECT_EQ(state().overview.guidance.text, "");
    arguments.emplace_back("--apply");
    run("opinion", arguments);
    EXPECT_EQ(state().overview.guidance.text, "Take care.");
}

} // namespace
} // namespace assayer::cli
