#include "core/audit/library.h"
#include "core/audit/selection.h"
#include "core/bundle/bundle.h"
#include "tests/audit/fixture.h"

namespace assayer::test {
namespace {

using namespace audit;
using enum DecisionState;
using testing::ElementsAre;

class Answers : public AuditFixture {};

TEST_F(Answers, ADecisionOnAGroupCoversWhatIsMostOpenInIt) {
    Audit audit = create(skill("risk(a)\nrisk(b)\nrisk(c)\n"));
    const auto ids = allIds(audit);
    const auto covered = [&](DecisionState state) {
        return idsOf(coveredBy(selectionNamed(*audit.state(), "risks"), state));
    };
    audit.decide({ids[0]}, Confirmed);
    audit.decide({ids[1]}, SecondLook);
    EXPECT_THAT(covered(Expected), ElementsAre(ids[2]));
    EXPECT_EQ(covered(Unreviewed), ids);
    audit.decide({ids[2]}, Expected);
    EXPECT_THAT(covered(Expected), ElementsAre(ids[1]));
    audit.decide({ids[1]}, Expected);
    EXPECT_EQ(covered(Expected), ids);
}

TEST_F(Answers, AnotherSkillIsAddedOnlyWhenAPersonAllowsIt) {
    Audit audit = create(skill("---\nname: sky\ndescription: Weather.\n---\n"));
    const auto sea = bundleOf(skill("---\nname: sea\ndescription: Tides.\n---\n"));
    EXPECT_THROW(audit.update(sea, toyScan(sea)), UnrelatedBundle);
    EXPECT_TRUE(update(audit, skill("---\nname: skies\ndescription: Weather.\n---\n")));
    EXPECT_TRUE(audit.update(sea, toyScan(sea), IfUnrelated::Add));
}

TEST_F(Answers, ABundleIsMatchedByItsContentAndThenByItsPath) {
    using enum AuditMatch::Kind;
    Library library(scratch.path("library"));
    const auto folder = scratch.writeFolder("sky", skill("risk(a)\n"));
    const auto first = bundle::Bundle::open(folder);
    const auto second = bundleOf(skill("risk(b)\n"));
    EXPECT_FALSE(library.match(first.info().sha256, folder));

    Audit audit = library.create(first, toyScan(first), "first reviewer");
    EXPECT_EQ(library.match(first.info().sha256, {}).value().kind, Newest);
    EXPECT_EQ(library.match(second.info().sha256, folder).value().kind, Changed);
    EXPECT_FALSE(library.match(second.info().sha256, {}));

    audit.update(second, toyScan(second));
    library.remember(audit);
    EXPECT_EQ(library.match(first.info().sha256, folder).value().kind, Earlier);
    EXPECT_EQ(matchOf(audit, first.info().sha256).kind, Earlier);
}

TEST_F(Answers, AnAuditNeedsWorkUntilItsGroupsAreDecided) {
    Audit audit = create(skill("risk(a)\n"));
    EXPECT_TRUE(summarise(audit).needsWork());
    audit.decide(allIds(audit), Expected);
    EXPECT_FALSE(summarise(audit).needsWork());
    EXPECT_TRUE(summarise(create(skill("Words.\n"), "clean.assay")).needsWork());
}

} // namespace
} // namespace assayer::test
