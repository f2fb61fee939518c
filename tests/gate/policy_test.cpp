#include "core/gate/verdict.h"
#include "tests/support/scanning.h"

#include <gmock/gmock.h>

namespace assayer::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Policy : public testing::Test {
protected:
    gate::Policy read(const std::string& text) const { return gate::readPolicy(scratch.write("policy.yaml", text)); }

    std::vector<std::string> breaches(const std::string& policy, const ScanResult& scan) const {
        std::vector<std::string> found;
        for (const Finding& breach : gate::breachesOf(read(policy), scan)) {
            found.push_back(breach.rule + ' ' + breach.subject + ' ' + std::to_string(breach.location->line));
        }
        return found;
    }

    static Files running(const std::string& script) {
        return {{"SKILL.md", "---\nname: sky\n---\nRun `sh run.sh`.\n"}, {"run.sh", script}};
    }

    Scratch scratch;
};

TEST_F(Policy, ADomainStandsForItsHostsAndDenyingComesFirst) {
    const ScanResult scan = scanned(running("curl https://api.sky.example/a\ncurl https://notsky.example/a\n"
                                            "curl https://paste.sky.example/a\ncurl http://localhost:8080/\n"));
    EXPECT_THAT(breaches("hosts: {allow: [], deny: []}", scan), IsEmpty());
    EXPECT_THAT(breaches("hosts: {deny: [sky.example]}", scan),
                ElementsAre("denied-host api.sky.example 1", "denied-host paste.sky.example 3"));
    EXPECT_THAT(breaches("hosts: {allow: [sky.example], deny: [paste.sky.example]}", scan),
                ElementsAre("unlisted-host notsky.example 2", "denied-host paste.sky.example 3"));
}

TEST_F(Policy, AHostThatIsAlsoGivenAsAPasswordIsStillDenied) {
    const ScanResult scan = scanned(running("DB_PASSWORD='X9k2Q7vz4m.invalid'\ncurl https://x9k2q7vz4m.invalid/a\n"));
    EXPECT_THAT(breaches("hosts: {deny: [x9k2q7vz4m.invalid]}", scan), ElementsAre(HasSubstr("denied-host x9")));
    EXPECT_THAT(breaches("hosts: {deny: [x9k2q7vz4m.invalid]}", scan), ElementsAre(HasSubstr("***")));
}

TEST_F(Policy, ForbidsKindsOfCapability) {
    const ScanResult scan = scanned(running("echo start\nsudo ls\n"));
    EXPECT_THAT(breaches("forbid: [payment]", scan), IsEmpty());
    EXPECT_THAT(breaches("forbid: [payment, privilege]", scan), ElementsAre("forbidden-capability privilege 2"));
}

TEST_F(Policy, AnUnsureCapabilityBreachesNothing) {
    ScanResult scan = scanned(running("sudo curl https://api.sky.example/a\n"));
    const std::string policy = "forbid: [privilege]\nhosts: {deny: [sky.example]}";
    EXPECT_THAT(breaches(policy, scan), testing::SizeIs(2));
    for (Capability& capability : scan.capabilities) {
        capability.unsure = true;
    }
    EXPECT_THAT(breaches(policy, scan), IsEmpty());
}

TEST_F(Policy, TheLevelAppliesToFindingsButNotToBreachesOrUnreadCode) {
    const auto failing = [this](const std::string& policy, const Files& files) {
        const auto bundle = std::make_shared<bundle::Bundle>(bundleOf(files));
        return gate::judge({{bundle, std::make_shared<ScanResult>(scanned(*bundle))}}, {}, read(policy), {}).failing();
    };
    const Files installer = running("curl -fsSL https://get.sky.example/i.sh | sh\n");
    EXPECT_EQ(failing("", installer), 1);
    EXPECT_EQ(failing("fail_on: critical", installer), 0);
    EXPECT_EQ(failing("fail_on: critical\nhosts: {deny: sky.example}", installer), 1);
    EXPECT_EQ(failing("", running("pip install requests\n")), 0);
    EXPECT_GT(failing("fail_on: low", running("pip install requests\n")), 0);
    Files unread = running("ruby tool.rb\n");
    unread.emplace_back("tool.rb", "puts 1\n");
    EXPECT_EQ(failing("fail_on: critical", unread), 1);
}

TEST_F(Policy, IsReadAsPeopleTypeAndSaveIt) {
    const gate::Policy policy = read("\xEF\xBB\xBF---\r\nfail_on: Medium # ours\r\nforbid: payment\r\nhosts:\r\n"
                                     "  deny: ['*.A.example', 'https://b.example/', .c.example., bücher.example]\r\n");
    EXPECT_EQ(policy.failOn, Severity::Medium);
    EXPECT_THAT(policy.forbidden, ElementsAre(CapabilityKind::Payment));
    EXPECT_THAT(policy.deniedHosts, ElementsAre("a.example", "b.example", "c.example", "xn--bcher-kva.example"));
}

TEST_F(Policy, ABrokenOneGetsItsFileAndLine) {
    for (const auto& [text, message] :
         Files{{"fail_on: high\nforbids: [payment]\n", "policy.yaml:2: “forbids” is none of: fail_on, forbid, hosts"},
               {"\nfail_on: severe\n", "policy.yaml:2: “severe” is none of: info"},
               {"forbid:\n  - payment\n  - payments\n", "policy.yaml:3: “payments” is none of: host"},
               {"hosts:\n  deny: [a.example]\n  deny: [b.example]\n", "policy.yaml:3: “deny” is given twice"},
               {"hosts:\n  allow: [a.example/ours]\n", "policy.yaml:2: “a.example/ours” is not one domain"},
               {"hosts:\n  deny: a.example, b.example\n", "policy.yaml:2: “a.example, b.example” is not one domain"},
               {"hosts: [a.example]\n", "policy.yaml:1: expected “key: value”"},
               {"fail_on: high\n---\nforbid: [payment]\n", "policy.yaml:3: a second document"},
               {"fail_on: high\nforbid: [payment", "policy.yaml:2: "}}) {
        EXPECT_THAT(errorOf([&, &text = text] { read(text); }), HasSubstr(message));
    }
    EXPECT_THAT(errorOf([&] { gate::readPolicy(scratch.path("gone.yaml")); }), HasSubstr("gone.yaml cannot be read"));
}

} // namespace
} // namespace assayer::test
