#include "core/model/strings.h"
#include "tests/audit/fixture.h"

#include <rapidcheck.h>

namespace assayer::test {
namespace {

using namespace audit;

using Lines = std::vector<std::string>;

int pick(std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(count)));
}

/// Few different lines, so that copies are common.
std::string anyLine() {
    return std::array{"risk(a)", "risk(b)", "risk(c)", "", "one", "two", "risk(a) risk(a)"}.at(pick(7));
}

Lines anyLines() {
    Lines lines(pick(12) + 1);
    std::ranges::generate(lines, anyLine);
    return lines;
}

Lines edited(Lines lines) {
    for (int edits = pick(4) + 1; edits > 0; --edits) {
        if (const auto at = lines.begin() + pick(lines.size()); lines.size() > 1 && pick(2) == 0) {
            lines.erase(at);
        } else {
            lines.insert(at, anyLine());
        }
    }
    return lines;
}

Files filesOf(const Lines& lines, const std::string& path = "run.sh", const char* lineEnd = "\n") {
    return {{"SKILL.md", "# Skill"}, {path, join(lines, lineEnd)}};
}

Audit createIn(const Scratch& scratch, const std::string& reviewer, const Files& files) {
    const auto bundle = bundleOf(files);
    return Audit::create(scratch.path(reviewer), bundle, toyScan(bundle), reviewer);
}

Audit copyIn(const Scratch& scratch, const std::string& name, const Audit& audit) {
    audit.saveCopy(scratch.path(name));
    return Audit::open(scratch.path(name));
}

void doAnything(Audit& audit, const Lines& nextVersion) {
    const std::vector<std::string> ids = allIds(audit);
    const auto some = ids.empty() ? ids : std::vector{ids.at(pick(ids.size()))};
    switch (pick(10)) {
    case 0: audit.undo(); break;
    case 1: audit.redo(); break;
    case 2: update(audit, filesOf(nextVersion)); break;
    case 3: audit.settle(some, static_cast<DecisionState>(pick(5))); break;
    case 4: audit.addNote({.finding = some.empty() ? "" : some.front()}, "note"); break;
    case 5: audit.changeSeverity(some, static_cast<Severity>(pick(5)), "why"); break;
    default: audit.decide(some, static_cast<DecisionState>(pick(5)), audit.reviewer());
    }
}

bool same(const State& left, const State& right) {
    return left.newest().info == right.newest().info && left.items == right.items && left.notes == right.notes &&
           left.history == right.history && left.changes == right.changes;
}

/// With a fixed seed, and few cases because each one waits for the disk.
template <typename Property>
void check(int cases, Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

TEST(CarryOverProperty, EveryDecisionFollowsMovesRenamesAndLineEnds) {
    check(40, [] {
        Lines before;
        for (int index = pick(8); index >= 0; --index) {
            before.insert(before.end(), {"text " + std::to_string(index), "risk(" + std::to_string(index) + ")"});
        }
        const Scratch scratch;
        Audit audit = createIn(scratch, "first reviewer", filesOf(before));
        for (const auto state = audit.state(); const Item& item : state->items) {
            audit.decide({item.finding.id}, DecisionState::Expected, item.finding.title);
        }
        Lines after = before;
        std::ranges::rotate(after, after.begin() + pick(after.size()));
        after.insert(after.begin() + pick(after.size()), "a new line");
        update(audit, filesOf(after, pick(2) == 0 ? "run.sh" : "moved/other.sh", pick(2) == 0 ? "\n" : "\r\n"));
        for (const Item& item : audit.state()->items) {
            RC_ASSERT(item.decision.reason == item.finding.title);
        }
    });
}

TEST(CarryOverProperty, ADecisionGoesToAtMostOneFindingOnTheSameCodeAndNoneVanishes) {
    check(60, [] {
        const Lines lines = anyLines();
        const Scratch scratch;
        Audit audit = createIn(scratch, "first reviewer", filesOf(lines));
        const auto before = audit.state();
        for (const Item& item : before->items) {
            audit.decide({item.finding.id}, DecisionState::Expected, item.finding.id);
        }
        RC_PRE(update(audit, filesOf(edited(lines))));

        std::multiset<std::string> carried;
        std::set<std::string> shown;
        for (const Item& item : audit.state()->items) {
            RC_ASSERT(item.decided() == (item.change == Change::Unchanged));
            if (item.decided()) {
                RC_ASSERT(before->find(item.decision.reason)->finding.fingerprint == item.finding.fingerprint);
                carried.insert(item.decision.reason);
            }
            shown.insert(item.earlier.value_or(item.decision).reason);
        }
        for (const Item& item : audit.state()->changes->gone) {
            shown.insert(item.decision.reason);
        }
        for (const Item& item : before->items) {
            RC_ASSERT(carried.count(item.finding.id) <= 1U);
            RC_ASSERT(shown.contains(item.finding.id));
        }
    });
}

TEST(MergeProperty, OrderAndRepetitionDoNotMatter) {
    check(25, [] {
        const Lines lines = anyLines();
        const Lines next = edited(lines);
        const Scratch scratch;
        std::vector<Audit> audits;
        for (const char* reviewer : {"first reviewer", "second reviewer", "third reviewer"}) {
            audits.push_back(createIn(scratch, reviewer, filesOf(lines)));
        }
        for (int step = pick(16); step > 0; --step) {
            Audit& audit = audits.at(pick(3));
            if (pick(6) == 0) {
                audit.merge(audits.at(pick(3)).file());
            } else {
                doAnything(audit, next);
            }
        }
        Audit forwards = copyIn(scratch, "forwards", audits[0]);
        forwards.merge(audits[1].file());
        forwards.merge(audits[2].file());
        Audit backwards = copyIn(scratch, "backwards", audits[2]);
        backwards.merge(audits[1].file());
        backwards.merge(audits[0].file());

        RC_ASSERT(same(*forwards.state(), *backwards.state()));
        RC_ASSERT(forwards.merge(backwards.file()) == 0U);
        RC_ASSERT(same(*forwards.state(), *Audit::open(forwards.file()).state()));
        for (const Audit& audit : audits) {
            for (const Step& step : audit.state()->history) {
                RC_ASSERT(std::ranges::count(forwards.state()->history, step.id, &Step::id) == 1);
            }
        }
    });
}

} // namespace
} // namespace assayer::test
