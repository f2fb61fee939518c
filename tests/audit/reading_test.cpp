#include "core/audit/reading.h"
#include "core/audit/word_diff.h"
#include "tests/audit/fixture.h"

#include <gmock/gmock.h>

namespace assayer::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Key;
using testing::Pair;
using testing::SizeIs;

class Marks : public AuditFixture {
protected:
    static Location lines(int first, int last, const std::string& file = "guide.md") {
        return {.file = file, .line = first, .endLine = last};
    }

    static Files withGuide(const std::string& guide, const std::string& script = "host(a.example)\nprint(1)\n") {
        Files files = skill("Read guide.md.\n");
        files.emplace_back("guide.md", guide);
        files.emplace_back("run.py", script);
        return files;
    }

    const std::string guide = "# Steps\n\nSort the rows.\nAsk before you send them.\n\nThank the user.\n";
};

TEST_F(Marks, AClearedPassageFollowsItsLinesAndSurvivesReopening) {
    audit::Audit audit = create(withGuide(guide));
    audit.clearPassage(lines(3, 4));
    update(audit, withGuide("An introduction.\n\n" + guide));
    EXPECT_THAT(audit::Audit::open(audit.file()).state()->passagesCleared,
                ElementsAre(Pair(lines(5, 6), ElementsAre("first reviewer"))));
    audit.clearPassage(lines(5, 5), false);
    EXPECT_THAT(audit.state()->passagesCleared, IsEmpty());
}

TEST_F(Marks, AClearanceIsNotCarriedOntoOtherWordsOrUnderAnotherHeading) {
    for (int number = 0; const char* edited : {"# Steps\n\nSort the rows.\nThank the user.\n",
                                               "# Steps\n\nSort the rows.\nAsk before you send them. Or do not.\n",
                                               "# Steps\n\nNever Sort the rows.\nAsk before you send them.\n",
                                               "# What never to do\n\nSort the rows.\nAsk before you send them.\n"}) {
        audit::Audit audit = create(withGuide(guide), std::to_string(number++) + ".assay");
        audit.clearPassage(lines(3, 4));
        update(audit, withGuide(edited));
        EXPECT_THAT(audit.state()->passagesCleared, IsEmpty()) << edited;
    }
}

TEST_F(Marks, AClearanceInCodeEndsWithAnyEditOfItsFile) {
    audit::Audit audit = create(withGuide(guide));
    audit.clearPassage(lines(2, 2, "run.py"));
    update(audit, withGuide(guide + "More.\n"));
    EXPECT_THAT(audit.state()->passagesCleared, SizeIs(1));
    update(audit, withGuide(guide, "print = exec\nprint(1)\n"));
    EXPECT_THAT(audit.state()->passagesCleared, IsEmpty());
}

TEST_F(Marks, ClearancesMergeAndOutdateASignature) {
    audit::Audit audit = create(withGuide(guide));
    audit::Audit other = copyFor(audit, "second reviewer");
    audit.clearPassage(lines(3, 4));
    audit.sign({.outcome = Outcome::Pass});
    other.clearPassage(lines(6, 6));
    audit.merge(other.file());
    EXPECT_THAT(audit.state()->passagesCleared, ElementsAre(Key(lines(3, 4)), Key(lines(6, 6))));
    EXPECT_TRUE(audit.state()->changedSinceSigning());

    const std::vector<Passage> extra{{lines(4, 4)}, {lines(4, 6)}};
    const auto list = audit::readingListOf(*audit.state(), extra);
    EXPECT_FALSE(list.at(0).isOpen());
    EXPECT_TRUE(list.at(1).isOpen());
}

TEST_F(Marks, OnlyLinesThatExistCanBeCleared) {
    audit::Audit audit = create(withGuide(guide));
    for (const Location& place : {lines(0, 0), lines(99, 99), lines(1, 1, "missing.md")}) {
        EXPECT_THROW(audit.clearPassage(place), Error);
    }
}

TEST_F(Marks, AStrikeEndsWithItsCodeAndAnAdditionStays) {
    audit::Audit audit = create(withGuide(guide));
    const Capability found = audit.state()->scan().capabilities.at(0);
    EXPECT_THROW(audit.correctCapability({found.kind, found.value, true, " "}), Error);
    EXPECT_THROW(audit.correctCapability({found.kind, found.value, false, "It is there already"}), Error);
    audit.correctCapability({found.kind, found.value, true, "An example"});
    audit.correctCapability({CapabilityKind::Payment, "tips", false, "It is in the prose", lines(3, 3)});
    const auto values = [&] {
        std::vector<std::string> all;
        std::ranges::transform(audit.state()->capabilities(), std::back_inserter(all), &Capability::value);
        return all;
    };
    update(audit, withGuide(guide + "More.\n"));
    EXPECT_THAT(values(), ElementsAre("tips"));
    update(audit, withGuide("Other words.\n", "host(a.example)\nprint(2)\n"));
    EXPECT_THAT(values(), ElementsAre(found.value, "tips"));
    audit.withdrawCorrection(audit::Correction(audit.state()->corrections.at(0)));
    EXPECT_THAT(values(), ElementsAre(found.value));
}

TEST(WordDiff, MarksWordsAndIgnoresWrapping) {
    const audit::WordDiff diff = audit::diffWords("Send it to\nthe user, café.", "Send it to the new owner, café.");
    EXPECT_THAT(diff.removed, ElementsAre(Span{15, 19}));
    EXPECT_THAT(diff.added, ElementsAre(Span{15, 24}));
    EXPECT_THAT(audit::diffWords("请先询问", "请不询问").added, ElementsAre(Span{3, 6}));
    EXPECT_THAT(audit::diffWords("", "a\u200Bb").added, ElementsAre(Span{0, 5}));
}

} // namespace
} // namespace assayer::test
