#include "core/registry/pages.h"
#include "core/registry/signing.h"
#include "core/registry/tables.h"
#include "tests/registry/shelf.h"
#include "tests/support/scanning.h"

#include <gmock/gmock.h>

namespace assayer::registry {
namespace {

using namespace assayer::test;
using testing::HasSubstr;
using testing::Not;

class Signing : public testing::Test {
protected:
    void put(const std::string& title, const std::string& topic, const std::string& more) const {
        shelf.put(title, publishedSkill(title, 1, topic, more));
    }

    audit::Audit auditOf(const std::string& title) {
        const scan::ScannedBundle scanned = desk.scan(shelf.entry(title).found);
        return shelf.library.create(scanned.bundle, scanned.result, "me");
    }

    /// With every finding decided so.
    Proposal proposalBy(const std::string& title, DecisionState state, Outcome outcome, bool copies) {
        audit::Audit audit = auditOf(title);
        std::vector<std::string> ids;
        for (const audit::Item& item : audit.state()->items) {
            ids.push_back(item.finding.id);
        }
        audit.decide(ids, state, "seen");
        return {audit.state(), audit.file(), outcome, copies};
    }

    Hold holdOf(const Proposal& proposal, const std::string& title) const {
        return appraise(proposal, shelf.entry(title), desk).hold;
    }

    Shelf shelf;
    Desk desk{[](const bundle::Found& found) {
                  auto bundle = readBundle(found);
                  ScanResult result = scanned(bundle);
                  return scan::ScannedBundle{std::move(bundle), std::move(result)};
              },
              shelf.library, "me"};
    std::vector<Receipt> receipts;
};

TEST_F(Signing, EachMemberGetsItsOwnAuditAndOneUndoTakesAllBack) {
    put("eve/lead", "weather", concealedInstaller("a"));
    put("eve/=cmd<b>", "music", concealedInstaller("b"));
    put("eve/more", "maps", concealedInstaller("a") + openInstaller("other.example"));
    put("ann/clean", "weather", "");
    shelf.refresh();
    EXPECT_TRUE(shelf.library.all().empty());
    const Proposal proposal = proposalBy("eve/lead", DecisionState::Confirmed, Outcome::Malicious, false);
    EXPECT_EQ(shelf.entry("eve/lead").stage(), Stage::ToSign);
    EXPECT_EQ(holdOf(proposal, "eve/more"), Hold::OtherFinding);
    EXPECT_EQ(holdOf(proposal, "ann/clean"), Hold::LacksCause);
    EXPECT_THAT(
        errorOf([&] { signMember(proposal, appraise(proposal, shelf.entry("ann/clean"), desk), "", desk, receipts); }),
        HasSubstr("lacks"));

    signLead(proposal, "A campaign.", desk, receipts);
    signMember(proposal, appraise(proposal, shelf.entry("eve/=cmd<b>"), desk), "A campaign.", desk, receipts);
    ASSERT_EQ(receipts.size(), 2U);
    const auto member = audit::Audit::open(receipts[1].file).state();
    EXPECT_EQ(member->signedOutcome(), Outcome::Malicious);
    EXPECT_EQ(member->items.at(0).decision, (Decision{DecisionState::Confirmed, "seen", "me"}));
    EXPECT_THAT(member->signatures.at(0).reason, HasSubstr("eve/lead"));

    const audit::Audit held = auditOf("eve/more");
    const Listing listing = shelf.listing();
    const auto precedents = precedentsFor(shelf.index, *held.state(), held.state()->items.at(0).finding, held.file());
    ASSERT_EQ(precedents.size(), 1U);
    EXPECT_EQ(precedents[0].decision.state, DecisionState::Confirmed);

    EXPECT_THAT(indicatorTable(indicatorsOf(shelf.index, listing)), HasSubstr(R"("host","203.0.113.9","2")"));
    EXPECT_THAT(summaryPage(shelf.index, listing), HasSubstr("2 signed Malicious, 1 not signed"));
    const auto site = shelf.scratch.path("site");
    EXPECT_EQ(writeSite(listing, site, rules::Catalogue()), 2U);
    EXPECT_THAT(readFile(site / "index.html"), testing::AllOf(HasSubstr("cmd&lt;b&gt;"), Not(HasSubstr("eve/more"))));

    for (const Receipt& receipt : receipts) {
        EXPECT_TRUE(takeBack(receipt, shelf.library, "me"));
    }
    EXPECT_EQ(shelf.entry("eve/lead").stage(), Stage::ToSign);
    EXPECT_EQ(shelf.entry("eve/=cmd<b>").stage(), Stage::ToReview);
    EXPECT_EQ(writeSite(shelf.listing(), site, rules::Catalogue()), 0U);
    EXPECT_TRUE(std::filesystem::is_empty(site / "audits"));
}

TEST_F(Signing, APassCoversOnlyTheSameText) {
    put("ann/lead", "weather", openInstaller("get.example") + "Ask first.\n");
    put("bob/same", "weather", openInstaller("get.example") + "Ask first.\n");
    put("bob/longer", "weather", openInstaller("get.example") + "Ask first.\nThen water the plants.\n");
    put("bob/shorter", "weather", openInstaller("get.example"));
    put("bob/elsewhere", "weather", openInstaller("get.example/other") + "Ask first.\n");
    shelf.refresh();
    EXPECT_EQ(shelf.entry("ann/lead").severity(), Severity::High);
    const Proposal proposal = proposalBy("ann/lead", DecisionState::Expected, Outcome::Pass, true);
    EXPECT_EQ(shelf.entry("ann/lead").severity(), std::nullopt);
    EXPECT_EQ(holdOf(proposal, "bob/same"), Hold::None);
    EXPECT_EQ(holdOf(proposal, "bob/longer"), Hold::Unread);
    EXPECT_EQ(holdOf(proposal, "bob/shorter"), Hold::Unread);
    EXPECT_EQ(holdOf(proposal, "bob/elsewhere"), Hold::OtherFinding);

    const Member same = appraise(proposal, shelf.entry("bob/same"), desk);
    shelf.scratch.write("shelf/bob/same/notes.md", "Added after the preview.\n");
    EXPECT_THAT(errorOf([&] { signMember(proposal, same, "", desk, receipts); }), HasSubstr("changed"));

    audit::Audit longer = auditOf("bob/longer");
    EXPECT_THAT(objectionTo({longer.state(), longer.file(), Outcome::Pass}), HasSubstr("serious findings first"));
    longer.decide({longer.state()->items.at(0).finding.id}, DecisionState::Confirmed);
    EXPECT_EQ(holdOf(proposal, "bob/longer"), Hold::OtherWork);
}

TEST_F(Signing, AReviewersOwnFindingGoesOnlyWhereItsLinesAre) {
    put("eve/lead", "weather", "Water the plants.\n");
    put("eve/other", "music", "A line before.\nWater the plants.\n");
    put("ann/clean", "weather", "");
    shelf.refresh();
    audit::Audit lead = auditOf("eve/lead");
    lead.addFinding({"A lure", "", "", Severity::Critical, {{.file = "SKILL.md", .line = 25, .endLine = 25}}});
    const Proposal proposal{lead.state(), lead.file(), Outcome::Malicious};
    EXPECT_EQ(holdOf(proposal, "ann/clean"), Hold::LacksCause);
    signMember(proposal, appraise(proposal, shelf.entry("eve/other"), desk), "", desk, receipts);
    audit::Audit other = audit::Audit::open(receipts.at(0).file, "me");
    EXPECT_EQ(other.state()->items.at(0).finding.location->line, 26);

    other.addNote({}, "Later work.");
    EXPECT_FALSE(takeBack(receipts[0], shelf.library, "me"));

    shelf.scratch.write("shelf/eve/other/SKILL.md", publishedSkill("eve/other", 1, "music")[0].second);
    shelf.refresh();
    EXPECT_EQ(shelf.entry("eve/other").reasons().at(0), "Was signed Malicious, then changed");
    EXPECT_EQ(shelf.entry("eve/other").stage(), Stage::ToReview);
    EXPECT_GT(shelf.entry("eve/other").urgency(), shelf.entry("eve/lead").urgency());
}

TEST(Tables, ABundlesTextStaysTextInASpreadsheet) {
    EXPECT_EQ(csvLine({"=1+1", " +a", "\t@b", "-c", "＝d", "a,\"b\"\nc", "\r=e"}),
              "\"'=1+1\",\"' +a\",\"' @b\",\"'-c\",\"'＝d\",\"a,\"\"b\"\" c\",\"‹CR›=e\"\r\n");
}

} // namespace
} // namespace assayer::registry
