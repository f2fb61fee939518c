#include "core/audit/encoding.h"
#include "core/audit/store.h"
#include "tests/audit/fixture.h"
#include "tests/support/paths.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

namespace assayer::test {
namespace {

using namespace audit;
using enum DecisionState;
using testing::HasSubstr;

class Durability : public AuditFixture {
protected:
    /// Opening must fail with this in its message, and leave the file alone.
    void expectRefusal(const std::string& message) const {
        const std::string before = readFile(file);
        EXPECT_THAT(errorOf([&] { Audit::open(file); }), HasSubstr(message));
        EXPECT_EQ(readFile(file), before);
    }

    void tamper(const std::string& sql) const { Database(file, Database::Access::Write).execute(sql); }

    std::filesystem::path file = create(skill("risk(a)\nrisk(b)\nrisk(c)\n")).file();
};

TEST_F(Durability, LookingAtAnAuditKeepsTheLocksThatThisProcessHoldsOnIt) {
    const int observer = ::open(file.c_str(), O_RDWR | O_CLOEXEC);
    const auto closing = qScopeGuard([&] { ::close(observer); });
    // A lock of an open file description conflicts with the ordinary locks of its own process too.
    const auto isLocked = [&] {
        struct flock wanted{.l_type = F_WRLCK};
        return ::fcntl(observer, F_OFD_GETLK, &wanted) == 0 && wanted.l_type != F_UNLCK;
    };
    const Database database(file, Database::Access::Write);
    EXPECT_FALSE(isLocked());
    const Transaction writing(database, Transaction::Kind::Write);
    EXPECT_TRUE(isAuditFile(file));
    Audit::open(file);
    EXPECT_TRUE(isLocked());
}

/// Decides all findings over and over, with rising numbers as reasons, and reports each number once it is saved.
[[noreturn]] void decideForEver(const std::filesystem::path& file, int next, int pipe) {
    try {
        Audit audit = Audit::open(file, "first reviewer");
        for (;; ++next) {
            audit.decide(allIds(audit), Expected, std::to_string(next));
            if (::write(pipe, &next, sizeof next) != sizeof next) {
                break;
            }
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    ::_exit(1);
}

TEST_F(Durability, AKillAtAnyMomentLosesNoAcknowledgedDecision) {
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
    std::set<std::string> acknowledged;
    for (int round = 0; round < 60; ++round) {
        std::array<int, 2> pipe{};
        ASSERT_EQ(::pipe(pipe.data()), 0);
        const pid_t writer = ::fork();
        ASSERT_GE(writer, 0);
        if (writer == 0) {
            decideForEver(file, round * 100'000, pipe[1]);
        }
        ::close(pipe[1]);
        bool killed = false;
        for (int number = 0; ::read(pipe[0], &number, sizeof number) == sizeof number;) {
            acknowledged.insert(std::to_string(number));
            if (!std::exchange(killed, true)) {
                std::this_thread::sleep_for(std::chrono::microseconds(random() % 8000));
                ::kill(writer, SIGKILL);
            }
        }
        int status = 0;
        ::waitpid(writer, &status, 0);
        ::close(pipe[0]);
        ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

        const auto state = Audit::open(file).state();
        std::set<std::string> saved;
        for (const Step& step : std::span(state->history).subspan(1)) {
            saved.insert(step.reason);
            ASSERT_EQ(step.findings.size(), 3) << "a step was saved in part";
        }
        ASSERT_TRUE(std::ranges::includes(saved, acknowledged));
        ASSERT_EQ(state->items.back().decision.reason, state->history.back().reason);
    }
}

TEST_F(Durability, TwoWritersStayConsistent) {
    Audit window = Audit::open(file, "first reviewer");
    std::thread other([&] {
        Audit commandLine = Audit::open(file, "second reviewer");
        for (int step = 0; step < 20; ++step) {
            commandLine.addNote({}, "second");
        }
    });
    for (int step = 0; step < 20; ++step) {
        window.addNote({}, "first");
    }
    other.join();
    window.refresh();
    EXPECT_EQ(window.state()->notes.size(), 40);
    EXPECT_FALSE(window.refresh());

    Audit::open(file, "first reviewer").decide(allIds(window), Confirmed);
    window.decide(allIds(window), Expected);
    EXPECT_EQ(window.state()->items.front().decisions.size(), 1);
}

TEST_F(Durability, ADecisionNeverLandsOnAVersionThatItsReviewerHasNotSeen) {
    Audit window = Audit::open(file);
    Audit commandLine = Audit::open(file);
    update(commandLine, skill("risk(a)\nrisk(a)\nrisk(b)\nrisk(c)\n"));
    EXPECT_THAT(errorOf([&] { window.decide(allIds(window), Expected); }), HasSubstr("updated elsewhere"));
    EXPECT_TRUE(window.refresh());
    window.decide(allIds(window), Expected);
    EXPECT_EQ(window.state()->decidedGroups(), 1);
}

TEST_F(Durability, AFileThatCannotGrowIsLeftAsItWas) {
    Audit audit = Audit::open(file);
    const std::string before = readFile(file);
    std::string message;
    {
        rlimit usual{};
        ::getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{before.size(), usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const auto restore = qScopeGuard([&] {
            ::setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
        });
        ::setrlimit(RLIMIT_FSIZE, &full);
        message = errorOf([&] { audit.addNote({}, std::string(200'000, 'x')); });
    }
    EXPECT_THAT(message, HasSubstr("as it was"));
    EXPECT_TRUE(audit.state()->notes.empty());
    EXPECT_EQ(readFile(file), before);
    audit.addNote({}, "room again");
    EXPECT_EQ(audit.state()->notes.size(), 1);
}

TEST_F(Durability, AFullDiskIsNamed) {
    const Database database(file, Database::Access::Write);
    database.execute("PRAGMA max_page_count = 1");
    EXPECT_THAT(errorOf([&] { database.execute("INSERT INTO blobs VALUES ('', zeroblob(100000))"); }),
                HasSubstr("The disk is full"));
}

TEST_F(Durability, AReadOnlyAuditOpensAndRefusesChanges) {
    std::filesystem::permissions(file, std::filesystem::perms::owner_read);
    Audit audit = Audit::open(file);
    EXPECT_TRUE(audit.isReadOnly());
    EXPECT_THAT(errorOf([&] { audit.decide(allIds(audit), Expected); }), HasSubstr("read-only"));
    EXPECT_FALSE(copyFor(audit, "second reviewer").isReadOnly());
}

TEST_F(Durability, AnAuditThatWasDeletedWhileOpenCanStillBeSaved) {
    Audit audit = Audit::open(file);
    audit.decide(allIds(audit), Expected);
    std::filesystem::remove(file);
    EXPECT_THAT(errorOf([&] { audit.decide(allIds(audit), Confirmed); }), HasSubstr("moved or deleted"));
    EXPECT_EQ(copyFor(audit, "second reviewer").state()->decidedGroups(), 1);
}

TEST_F(Durability, CreatingNeverOverwrites) {
    const std::string before = readFile(file);
    EXPECT_THAT(errorOf([&] { create(skill("other")); }), HasSubstr("exists already"));
    EXPECT_EQ(readFile(file), before);
    EXPECT_THAT(errorOf([&] { create(skill("other"), "missing/new.assay"); }), HasSubstr("folder is missing"));
}

TEST_F(Durability, AnAuditOpensWholeWithoutItsBundle) {
    const Files files{{"SKILL.md", "text\r\n"}, {"empty", ""}, {"data.zip", zipOf({{"run.py", "risk(a)"}})}};
    const auto folder = scratch.writeFolder("bundle", files);
    const auto bundle = bundle::Bundle::open(folder);
    Audit::create(scratch.path("whole.assay"), bundle, toyScan(bundle));
    std::filesystem::remove_all(folder);
    const auto state = Audit::open(scratch.path("whole.assay")).state();
    EXPECT_EQ(state->bundle().entries(), bundle.entries());
    EXPECT_EQ(state->bundle().find("data.zip!/run.py")->bytes, "risk(a)");
}

TEST_F(Durability, ANewerSchemaIsRefused) {
    tamper("PRAGMA user_version = " + std::to_string(schemaVersion + 1));
    expectRefusal("newer release");
}

TEST_F(Durability, OtherFilesAreRefused) {
    for (const char* content : {"", "plain text"}) {
        scratch.write(file.filename(), content);
        expectRefusal("not an audit");
    }
}

TEST_F(Durability, TamperingIsNoticed) {
    const std::string sound = readFile(file);
    for (const char* sql :
         {"CREATE TRIGGER t AFTER INSERT ON events BEGIN DELETE FROM events; END",
          "DROP TABLE runs; CREATE VIEW runs AS SELECT 1", "UPDATE events SET reviewer = 'other'", "DELETE FROM events",
          "DELETE FROM blobs", "UPDATE blobs SET zstd = x'28b52ffd'", "UPDATE entries SET path = 'other.md'"}) {
        SCOPED_TRACE(sql);
        scratch.write(file.filename(), sound);
        tamper(sql);
        expectRefusal("damaged");
    }
}

TEST_F(Durability, ASmallFileCannotUnpackToFillTheMemory) {
    const std::string sound = readFile(file);
    const SharedDecision vast{.reason = std::string(1 << 20, 'x'), .members = {2000, {{"id", "fingerprint"}}}};
    Store::open(file).putEvent({.id = "vast"}, vast);
    expectRefusal("would unpack to more than");

    scratch.write(file.filename(), sound);
    tamper("WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 76000) "
           "INSERT INTO entries SELECT version, i, path, kind, blob FROM entries, n WHERE position = 0");
    expectRefusal("too large");
}

TEST(UntrustedJson, ItsDepthAndItsNumberOfValuesAreBounded) {
    const std::string deep = std::string(100, '[') + std::string(100, ']');
    for (const std::string comment : {"", "/* \" */", "// \"\n"}) {
        EXPECT_THAT(errorOf([&] { parseUntrusted(comment + deep); }), HasSubstr("nested"));
    }
    EXPECT_THAT(errorOf([&] { parseUntrusted(std::string(std::size_t{17} << 20, ',')); }),
                HasSubstr("too many values"));
    EXPECT_EQ(parseUntrusted("/* " + deep + " */ [1]").size(), 1);
}

TEST_F(Durability, DamageAnywhereIsRefusedOrHarmless) {
    Audit::open(file).addNote({}, "a note");
    const auto sound = Audit::open(file).state();
    const std::string bytes = readFile(file);
    scratch.write(file.filename(), bytes.substr(0, bytes.size() / 2));
    expectRefusal("damaged");

    for (std::size_t offset = 0; offset < bytes.size(); ++offset) {
        if (bytes[offset] == 0 || offset % 7 != 0) {
            continue;
        }
        std::string damaged = bytes;
        damaged[offset] = static_cast<char>(~damaged[offset]);
        scratch.write(file.filename(), damaged);
        errorOf([&] {
            const auto state = Audit::open(file).state();
            EXPECT_TRUE(state->items == sound->items && state->notes == sound->notes) << "at byte " << offset;
        });
    }
}

TEST_F(Durability, AnAuditOfEachSchemaVersionStillOpens) {
    for (int version = 1; version <= schemaVersion; ++version) {
        const std::string name = "schema-" + std::to_string(version) + ".assay";
        Audit audit = Audit::open(scratch.write(name, readFile(sourcePath("tests/audit/fixtures") / name)));
        const auto state = audit.state();
        EXPECT_EQ(state->versions.size(), 2);
        EXPECT_EQ(itemOf(audit, "risk(kept)").decision, (Decision{Expected, "its own service", "first reviewer"}));
        EXPECT_EQ(itemOf(audit, "risk(kept)").finding.severity, Severity::Low);
        EXPECT_EQ(itemOf(audit, "risk(kept)").finding.remediation, "Pin it.");
        EXPECT_EQ(itemOf(audit, "risk(after)").earlier->state, Confirmed);
        EXPECT_TRUE(itemOf(audit, "Imported").disputed());
        EXPECT_EQ(itemOf(audit, "Imported").suggestion->state, Expected);
        EXPECT_EQ(itemOf(audit, "Lure").finding.location->line, 2);
        ASSERT_EQ(state->notes.size(), 1);
        EXPECT_EQ(state->notes[0].text, "Edited.");
        EXPECT_TRUE(state->filesRead.contains("run.py"));
        EXPECT_EQ(state->overview.summary.drafted.at(0).topic, "purpose");
        EXPECT_EQ(state->outcome, Outcome::Review);
        EXPECT_EQ(state->signatures.at(0).stamp.reviewer, "first reviewer");
        EXPECT_EQ(state->riskProfile, "{}");
        audit.addNote({}, "It can still be written.");
    }
}

// Run this once for a new schema version, with --gtest_also_run_disabled_tests. It writes every kind of event.
TEST_F(Durability, DISABLED_WriteTheFixtureOfThisSchemaVersion) {
    Audit audit =
        create({{"SKILL.md", "the lure\nrisk(kept)\nwords\nrisk(before)\n"}, {"run.py", "print(1)\n"}}, "new.assay");
    const std::string kept = itemOf(audit, "risk(kept)").finding.id;
    audit.decide({kept}, Expected, "its own service");
    audit.settle({itemOf(audit, "risk(before)").finding.id}, Confirmed);
    audit.changeSeverity({kept}, Severity::Low, "only in a test");
    audit.reword({kept}, FindingText::Remediation, "Pin it.");
    audit.addFinding({.title = "Lure", .locations = {{"SKILL.md", 1, 1, 1, 9}}});
    audit.removeFinding(audit.addFinding({.title = "Mistake", .locations = {{"run.py"}}}));
    audit.editNote(audit.addNote({.finding = kept}, "Written."), "Edited.", true);
    audit.removeNote(audit.addNote({.location = Location{"run.py"}}, "Removed."));
    audit.markRead({"run.py"});
    audit.undo();
    audit.redo();
    update(audit, {{"SKILL.md", "new\nthe lure\nrisk(kept)\nwords\nrisk(after)\n"}, {"run.py", "print(1)\n"}});
    audit.addRun({.engine = "other",
                  .time = now(),
                  .findings = {{.id = "i1", .title = "Imported"}},
                  .suggestions = {{"i1", {Expected}}}});
    audit.decide({"i1"}, FalsePositive);
    Audit::open(audit.file(), "second reviewer").decide({"i1"}, Confirmed);
    audit.setOverview({{"A test.", {{"purpose", "A test.", "0"}}}, {"Take care."}});
    audit.setRiskProfile("{}");
    audit.setOutcome(Outcome::Review);
    audit.sign();
    std::filesystem::copy_file(audit.file(), sourcePath("tests/audit/fixtures") /
                                                 ("schema-" + std::to_string(schemaVersion) + ".assay"));
}

} // namespace
} // namespace assayer::test
