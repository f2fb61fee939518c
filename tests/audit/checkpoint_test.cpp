#include "core/audit/replay.h"
#include "core/audit/store.h"
#include "tests/audit/fixture.h"

namespace assayer::test {
namespace {

using namespace audit;
using enum DecisionState;

class ManyVersions : public AuditFixture {
protected:
    static Files version(int number) {
        return skill("risk(kept)\nfirst words\nrisk(changed " + std::to_string(number / 3) + ")\nmy place\n" +
                     repeated("more words\n", number));
    }

    ManyVersions() {
        audit.decide(allIds(audit), Expected, "at first");
        audit.addNote({.location = Location{"SKILL.md", 2, 0, 2, 0}}, "a note");
        audit.addFinding({.title = "Mine", .locations = {{"SKILL.md", 4, 0, 4, 0}}});
        for (int number = 1; number < 8; ++number) {
            update(audit, version(number));
        }
    }

    static void expectAsIfReadWhole(const std::filesystem::path& file) {
        Store store = Store::open(file);
        const auto whole = Replay(store.eventsAfter(0), store, nullptr, Timeline::Start::AtFirstVersion).state;
        const auto state = Audit::open(file).state();
        EXPECT_EQ(state->items, whole->items);
        EXPECT_EQ(state->changes, whole->changes);
        EXPECT_EQ(state->notes, whole->notes);
        EXPECT_EQ(state->history, whole->history);
        EXPECT_TRUE(std::ranges::equal(state->versions, whole->versions, {}, &Version::info, &Version::info));
    }

    Audit audit = create(version(0));
};

TEST_F(ManyVersions, OnlyTheLastTwoAreReadAndNoWorkIsLost) {
    const Audit reopened = Audit::open(audit.file());
    EXPECT_EQ(std::ranges::count(reopened.state()->versions, nullptr, &Version::bundle), 6);
    EXPECT_EQ(itemOf(reopened, "risk(kept)").decision.reason, "at first");
    EXPECT_EQ(itemOf(reopened, "risk(changed 2)").earlier.value().reason, "at first");
    EXPECT_EQ(itemOf(reopened, "Mine").decision.state, Confirmed);
    expectAsIfReadWhole(audit.file());
}

TEST_F(ManyVersions, ACopyHoldsThemAllAndAMergeIntoThePastIsTakenIn) {
    Audit copy = copyFor(audit, "copier");
    expectAsIfReadWhole(copy.file());

    Audit theirs = create(version(0), "second.assay", "second reviewer");
    theirs.decide(allIds(theirs), Confirmed);
    theirs.addFinding({.title = "Theirs", .locations = {{"SKILL.md", 2, 0, 2, 0}}});
    copy.merge(theirs.file());
    EXPECT_TRUE(itemOf(copy, "risk(kept)").disputed());
    EXPECT_EQ(itemOf(copy, "Theirs").decision.state, Confirmed);
    update(copy, version(8));
    expectAsIfReadWhole(copy.file());
    update(copy, version(2));
    expectAsIfReadWhole(copy.file());
}

TEST(StoredCheckpoint, OneThatContradictsItselfIsRefused) {
    Checkpoint checkpoint{.versions = {ScanResult{}}, .memberships = {{{"a", "b"}}}, .parents = {std::nullopt}};
    EXPECT_NO_THROW(decodeCheckpoint(encode(checkpoint)));
    checkpoint.memberships.front().thread = 1;
    EXPECT_THROW(decodeCheckpoint(encode(checkpoint)), Error);
    checkpoint.parents.emplace_back(1);
    EXPECT_THROW(decodeCheckpoint(encode(checkpoint)), Error);
}

} // namespace
} // namespace assayer::test
