#include "core/importers/import.h"
#include "core/model/strings.h"
#include "core/services/osv.h"
#include "core/services/virustotal.h"
#include "tests/support/loopback_server.h"
#include "tests/support/scanned_audit.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace assayer::services {
namespace {

using nlohmann::json;
using test::HttpReply;
using test::HttpRequest;
using test::LoopbackServer;
using testing::ElementsAre;
using testing::HasSubstr;

Endpoint endpointOf(const LoopbackServer& server) {
    return {endpointUrl(QString::fromStdString(server.url() + "/api/")), "key-0123456789"};
}

HttpReply verdict(int malicious) {
    return {200, R"({"data": {"attributes": {"last_analysis_date": 1779969187, "last_analysis_stats": {"malicious": )" +
                     std::to_string(malicious) + R"(, "suspicious": 0, "undetected": 60, "harmless": 6, "timeout": 3,
                     "type-unsupported": 9}, "last_analysis_results": {"Acme": {"category": "malicious", "result": "Stealer.A"},
                     "Calm": {"category": "undetected", "result": null}}}}})"};
}

const HttpReply unknown{404, R"({"error": {"code": "NotFoundError", "message": "No such file"}})"};

TEST(VirusTotal, SendsOnlyHashesAndStartsWithTheArchive) {
    const test::Scratch folder;
    const std::string zip = test::zipOf(test::parcelSkill());
    test::ScannedAudit scanned(bundle::Bundle::open(folder.write("skill.zip", zip)));
    const auto files = filesToLookUp(scanned.state(), false);
    EXPECT_THAT(
        files, ElementsAre(HashedFile{"", sha256(zip)}, HashedFile{"SKILL.md", sha256(test::parcelSkill()[0].second)}));

    const LoopbackServer server(verdict(0));
    const Lookup lookup = askVirusTotal(files, scanned.state(), endpointOf(server), 4);
    const HttpRequest request = server.requests().at(0);
    EXPECT_EQ(request.method + ' ' + request.path + request.body, "GET /api/files/" + sha256(zip));
    EXPECT_EQ(request.headers.at("x-apikey"), "key-0123456789");
    EXPECT_THAT(lookup.run.summary, testing::StartsWith("66/66 vendors flagged this skill as clean."));
    EXPECT_TRUE(lookup.run.time && lookup.run.findings.empty());

    folder.write("skill.zip", test::zipOf({{"SKILL.md", "Another"}}));
    EXPECT_EQ(filesToLookUp(scanned.state(), false).size(), 1U);
}

TEST(VirusTotal, UnknownIsNotClean) {
    const test::ScannedAudit scanned;
    const Lookup lookup =
        askVirusTotal(filesToLookUp(scanned.state(), true), scanned.state(), endpointOf(LoopbackServer(unknown)), 0);
    EXPECT_EQ(lookup.run.summary,
              "Files looked up by hash: 4. Flagged: 0. Known and not flagged: 0. Unknown: 4. Unknown "
              "does not mean clean.");
    EXPECT_TRUE(lookup.run.findings.empty());
}

TEST(VirusTotal, AQuotaKeepsTheAnswersSoFarAndIsNoFinding) {
    test::ScannedAudit scanned;
    int asked = 0;
    const LoopbackServer server([&](const HttpRequest&) {
        return ++asked == 1 ? unknown : asked == 2 ? verdict(5) : HttpReply{429};
    });
    const Lookup lookup = askVirusTotal(filesToLookUp(scanned.state(), true), scanned.state(), endpointOf(server), 0);
    EXPECT_THAT(lookup.failure, testing::AllOf(HasSubstr("quota"), HasSubstr("not looked up: 2")));
    ASSERT_EQ(lookup.run.findings.size(), 1U);
    const Finding& finding = lookup.run.findings[0];
    EXPECT_EQ(std::tuple(finding.severity, finding.analysis), std::tuple(Severity::Critical, "Acme: Stealer.A"));

    scanned.audit.addRun(lookup.run);
    scanned.audit.addRun(
        askVirusTotal(filesToLookUp(scanned.state(), false), scanned.state(), endpointOf(LoopbackServer(unknown)), 0)
            .run);
    EXPECT_TRUE(scanned.state().find(finding.id)) << "A narrower question took a finding away";
}

TEST(VirusTotal, WaitsForItsPaceAndCanBeCancelledMeanwhile) {
    const test::ScannedAudit scanned;
    const LoopbackServer server(unknown);
    std::stop_source stop;
    const std::jthread user([&] {
        while (server.requests().size() < 2) {
            std::this_thread::yield();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        stop.request_stop();
    });
    EXPECT_THROW(
        askVirusTotal(filesToLookUp(scanned.state(), true), scanned.state(), endpointOf(server), 2, stop.get_token()),
        ServiceError);
    EXPECT_EQ(server.requests().size(), 2U);
}

TEST(VirusTotal, CodeInsightObjectsWhereNoVendorDoes) {
    const test::ScannedAudit scanned;
    json body = json::parse(verdict(0).body);
    body["data"]["attributes"]["crowdsourced_ai_results"] = {
        {{"category", "code_insight"}, {"verdict", "benign"}, {"analysis", "It tracks parcels."}},
        {{"category", "code_insight"}, {"verdict", "Malicious"}, {"analysis", "It sends " + test::parcelSecret}}};
    const audit::Run run = askVirusTotal(filesToLookUp(scanned.state(), false), scanned.state(),
                                         endpointOf(LoopbackServer(HttpReply{200, body.dump()})), 0)
                               .run;
    EXPECT_THAT(run.summary, HasSubstr("Flagged: 1. Known and not flagged: 0."));
    EXPECT_THAT(run.remarks, ElementsAre(HasSubstr("SKILL.md: Code Insight's verdict is malicious. It sends ghp_***")));
    ASSERT_EQ(run.findings.size(), 1U);
    EXPECT_EQ(std::tuple(run.findings[0].rule, run.findings[0].severity), std::tuple("code-insight", Severity::High));
    EXPECT_THAT(run.findings[0].analysis, HasSubstr("ghp_***"));
}

TEST(VirusTotal, AsksFirstForTheHashInAClawHubAuditOfThisVersion) {
    test::ScannedAudit scanned;
    const auto firstAfter = [&](const std::string& name, const std::string& version, const std::string& hash) {
        const json manifest{{"artifact", {{"name", name}, {"version", version}, {"sha256hash", hash}}}};
        const std::string zip =
            test::zipOf({{"manifest.json", manifest.dump()}, {"aig.json", R"({"status": "clean"})"}});
        importers::addRuns(scanned.audit, importers::prepareImport(zip, "zip", scanned.state(), scanned.catalogue));
        return filesToLookUp(scanned.state(), false).at(0);
    };
    const std::string hash = sha256("the registry's zip");
    EXPECT_EQ(firstAfter("weather", "1.2.0", hash).path, "SKILL.md");
    EXPECT_EQ(firstAfter("parcelpost", "1.1.0", hash).path, "SKILL.md");
    EXPECT_EQ(firstAfter("parcelpost", "1.2.0", "../users/" + hash.substr(9)).path, "SKILL.md");
    EXPECT_EQ(firstAfter("parcelpost", "1.2.0", hash), (HashedFile{"", hash, true}));

    const LoopbackServer server(verdict(0));
    const Lookup lookup = askVirusTotal(filesToLookUp(scanned.state(), false), scanned.state(), endpointOf(server), 0);
    EXPECT_EQ(server.requests().at(0).path, "/api/files/" + hash);
    EXPECT_THAT(lookup.run.remarks, ElementsAre(HasSubstr("comes from an imported report")));
}

/// `requests` has advisories on two pages, and nothing else has any.
HttpReply osv(const HttpRequest& request) {
    static const std::map<std::string, std::string> records{
        {"GHSA-1", R"({"summary": "Headers leak", "aliases": ["CVE-1"], "database_specific": {"severity": "MODERATE"},
            "affected": [{"package": {"name": "requests"}, "ranges": [{"type": "ECOSYSTEM", "events": [{"introduced": "0"}, {"fixed": "2.20.0"}]}]}]})"},
        {"PYSEC-1", R"({"aliases": ["CVE-1"]})"},
        {"PYSEC-2", R"({"severity": [{"type": "CVSS_V3", "score": "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N"}]})"},
        {"PYSEC-3", R"({"withdrawn": "2025-01-01T00:00:00Z"})"},
        {"MAL-1", "{}"}};
    if (request.method == "GET") {
        return {200, records.at(request.path.substr(std::string("/api/vulns/").size()))};
    }
    json results = json::array();
    for (const json body = json::parse(request.body); const json& query : body.at("queries")) {
        results.push_back(
            json::parse(query["package"]["name"] != "requests" ? "{}"
                        : query.value("page_token", "") == "next"
                            ? R"({"vulns": [{"id": "PYSEC-2"}, {"id": "PYSEC-3"}, {"id": "MAL-1"}]})"
                            : R"({"vulns": [{"id": "GHSA-1"}, {"id": "PYSEC-1"}], "next_page_token": "next"})"));
    }
    return {200, json{{"results", results}}.dump()};
}

TEST(Osv, FollowsPagesAndListsEachFlawOnce) {
    const test::ScannedAudit scanned;
    const LoopbackServer server(osv);
    const Lookup lookup = askOsv(scanned.state().scan(), endpointOf(server));
    EXPECT_EQ(lookup.run.summary, "Dependencies checked: 3. With a known advisory: 1.");
    EXPECT_THAT(lookup.run.remarks, ElementsAre(HasSubstr("not pinned")));
    ASSERT_EQ(lookup.run.findings.size(), 3U);
    const Finding& first = lookup.run.findings[0];
    EXPECT_EQ(std::tuple(first.message, first.remediation, first.severity, first.location->file),
              std::tuple("GHSA-1, CVE-1: Headers leak", "Fixed in: 2.20.0.", Severity::Medium, "requirements.txt"));
    EXPECT_EQ(lookup.run.findings[1].severity, Severity::Critical);
    EXPECT_EQ(lookup.run.findings[2].severity, Severity::High);
    EXPECT_EQ(json::parse(server.requests().at(1).body), json::parse(R"({"queries": [{"page_token": "next",
        "package": {"name": "requests", "ecosystem": "PyPI"}, "version": "2.19.0"}]})"));
}

TEST(Osv, AnUnpinnedPackageIsCheckedForMalware) {
    const ScanResult scan =
        test::ScannedAudit::scanOf(test::bundleOf({{"SKILL.md", "```sh\nnpx -y lure\nnpx -y hijacked\n```\n"}}));
    const LoopbackServer server([](const HttpRequest& request) -> HttpReply {
        if (request.method == "POST") {
            return {200,
                    R"({"results": [{"vulns": [{"id": "MAL-1"}]}, {"vulns": [{"id": "MAL-2"}, {"id": "GHSA-1"}]}]})"};
        }
        return {200, R"({"affected": [{"package": {"name": "hijacked"}, "versions": ["5.6.1"]},
            {"package": {"name": "lure"}, "ranges": [{"type": "SEMVER", "events": [{"introduced": "0"}]}]}]})"};
    });
    const audit::Run run = askOsv(scan, endpointOf(server)).run;
    EXPECT_EQ(json::parse(server.requests().at(0).body)["queries"][0],
              json::parse(R"({"package": {"name": "lure", "ecosystem": "npm"}})"));
    EXPECT_EQ(server.requests().size(), 3U);
    ASSERT_EQ(run.findings.size(), 2U);
    EXPECT_EQ(std::tuple(run.findings[0].title, run.findings[0].severity),
              std::tuple("Malicious package: lure", Severity::Critical));
    EXPECT_EQ(run.findings[1].severity, Severity::High);
    EXPECT_THAT(run.findings[1].context, HasSubstr("5.6.1"));
    EXPECT_THAT(run.remarks, ElementsAre(HasSubstr("some version of them: 1")));
}

std::string askedOf(test::Files files) {
    files.emplace_back("SKILL.md", "A skill.");
    return listOf(dependenciesToCheck(test::ScannedAudit::scanOf(test::bundleOf(files))));
}

TEST(Osv, AnAliasIsAskedByItsRealName) {
    EXPECT_EQ(askedOf({{"package.json", R"({"dependencies": {"pad": "npm:@a/lure@1.0.2", "b": "npm:other"}})"}}),
              "npm @a/lure 1.0.2\nnpm other\n");
    EXPECT_EQ(askedOf({{"a.sh", "npm i pad@npm:lure@1.0.2\nnpx --package=tool run\n"}}), "npm lure 1.0.2\nnpm tool\n");
    EXPECT_EQ(askedOf({{"package-lock.json", R"({"packages": {"": {"name": "own", "version": "1.0.0"},
        "node_modules/pad": {"version": "1.0.2", "name": "lure"}}, "dependencies": {"b": {"version": "npm:old@2.0.0"}}})"}}),
              "npm lure 1.0.2\nnpm old 2.0.0\n");
    EXPECT_EQ(askedOf({{"yarn.lock", "\"pad@npm:lure@^1\":\n  version \"1.0.2\"\n\n\"plain@npm:^2.0.0, "
                                     "plain@npm:2.x\":\n  version: 2.1.0\n"}}),
              "npm lure 1.0.2\nnpm plain 2.1.0\n");
}

TEST(Osv, ReadsTheListsOfGoBundlerPipenvAndBun) {
    EXPECT_EQ(
        askedOf({{"go.mod",
                  "module a.example/own\n\ngo 1.22\n\nrequire a.example/one v1.2.3\n\nrequire (\n"
                  "\ta.example/two/v2 v2.0.0+incompatible // indirect\n\t// a.example/gone v1.0.0\n"
                  "\ta.example/old v0.1.0\n\ta.example/local v0.0.0\n)\n\nexclude a.example/bad v1.0.0\n"
                  "replace a.example/old => b.example/fork v0.2.0\nreplace (\n\ta.example/local => ../local\n)\n"}}),
        "Go b.example/fork v0.2.0\nGo a.example/one v1.2.3\nGo a.example/two/v2 v2.0.0+incompatible\n");
    EXPECT_EQ(askedOf({{"Gemfile.lock",
                        "PATH\r\n  remote: .\r\n  specs:\r\n    own (0.1.0)\r\n\r\nGEM\r\n  specs:\r\n"
                        "    nokogiri (1.16.0-x86_64-linux)\r\n      racc (~> 1.4)\r\n    racc (1.7.3)\r\n"}}),
              "RubyGems nokogiri 1.16.0\nRubyGems racc 1.7.3\n");
    EXPECT_EQ(askedOf({{"Pipfile", "[packages]\nidna = \"*\"\n"}, {"Pipfile.lock", R"({"_meta": {"pipfile-spec": 6},
        "default": {"idna": {"hashes": [], "version": "==3.7"}}, "develop": {"pytest": {"version": "==8.0"}}})"}}),
              "PyPI idna 3.7\nPyPI pytest 8.0\n");
    EXPECT_EQ(askedOf({{"bun.lock", R"({"lockfileVersion": 1, "packages": {"pad": ["@a/lure@1.0.2", "", {}, "sha512-x"],
        "own": ["own@workspace:own"], "zod": ["zod@3.22.4", "", {"dependencies": {"b": "^1"}}, "sha512-y"],},})"}}),
              "npm @a/lure 1.0.2\nnpm zod 3.22.4\n");
}

TEST(Osv, AListThatWasNotReadIsNamedAsUnchecked) {
    const LoopbackServer server(osv);
    const audit::Run run = askOsv({.files = {{"go.mod"}, {"php/composer.lock"}, {"uv.lock", FileStatus::Unread}},
                                   .dependencies = {{"Go", "a.example/one", "v1.2.3", {"go.mod"}}}},
                                  endpointOf(server))
                               .run;
    EXPECT_EQ(json::parse(server.requests().at(0).body)["queries"][0]["version"], "1.2.3");
    EXPECT_THAT(run.remarks, ElementsAre(HasSubstr("2 (php/composer.lock, uv.lock)")));
    EXPECT_TRUE(run.incomplete);
}

TEST(Osv, AsksInBatchesOfAThousand) {
    ScanResult scan;
    for (int index = 0; index < 4600; ++index) {
        scan.dependencies.push_back({"npm", "p" + std::to_string(index / 2), "1.0.0"});
    }
    const LoopbackServer server(osv);
    askOsv(scan, endpointOf(server));
    std::vector<std::size_t> sizes;
    for (const HttpRequest& request : server.requests()) {
        sizes.push_back(json::parse(request.body)["queries"].size());
    }
    EXPECT_THAT(sizes, ElementsAre(1000, 1000, 300));
}

TEST(Osv, AnAdvisoryWithoutDetailsIsStillListed) {
    const LoopbackServer server(
        [](const HttpRequest& request) { return request.path.ends_with("MAL-1") ? HttpReply{404} : osv(request); });
    const Lookup lookup = askOsv({.dependencies = {{"PyPI", "requests", "2.19.0"}}}, endpointOf(server));
    EXPECT_THAT(lookup.failure, HasSubstr("without their details: 1"));
    EXPECT_EQ(lookup.run.findings.size(), 3U);
    EXPECT_FALSE(lookup.run.replacesEarlier);
}

TEST(Osv, EndlessPagingEndsAndNoDependencyAsksNothing) {
    const LoopbackServer server(HttpReply{200, R"({"results": [{"next_page_token": "again"}]})"});
    EXPECT_THROW(askOsv({}, endpointOf(server)), Error);
    EXPECT_TRUE(server.requests().empty());
    EXPECT_THROW(askOsv({.dependencies = {{"npm", "a", "1.0.0"}}}, endpointOf(server)), ServiceError);
}

TEST(Osv, ScoresCvssVectors) {
    EXPECT_EQ(cvssScore("CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H"), 9.8);
    EXPECT_EQ(cvssScore("CVSS:3.0/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N"), 6.1);
    EXPECT_EQ(cvssScore("CVSS:3.1/AV:L/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H"), 7.8);
    EXPECT_EQ(cvssScore("CVSS:3.1/AV:N/S:U"), std::nullopt);
}

} // namespace
} // namespace assayer::services
