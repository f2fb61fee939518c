#include "core/bundle/limits.h"
#include "core/scan/scanner.h"
#include "tests/scan/faulty_worker/faults.h"
#include "tests/support/bundles.h"
#include "tests/support/documents.h"

#include <QCoreApplication>

#include <gmock/gmock.h>

#include <iostream>
#include <thread>

namespace assayer::scan {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

WorkerSettings faulty(int count = 1) {
    return {.count = count, .program = QCoreApplication::applicationDirPath() + "/faulty-worker"};
}

/// The reason of each file, in the order of their paths.
std::vector<std::string> reasonsAfter(const Files& files, const WorkerSettings& settings = faulty()) {
    std::vector<std::string> reasons;
    for (const FileReport& file : scanAndWait({.entries = entriesOf(files)}, {}, settings).result().files) {
        reasons.push_back(file.reason);
    }
    return reasons;
}

void waitFor(const std::function<bool()>& done) {
    while (!done()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

TEST(Scanner, GivesTheResultAndTheEntries) {
    const Scratch scratch;
    const Files files = {{"SKILL.md", "---\nname: n\n---\n"}, {"big.bin", std::string(300'000, '\0')}};
    const Reply reply = scanAndWait({.path = scratch.writeFolder("skill", files), .wantEntries = true}, {}, faulty());
    EXPECT_EQ(reply.result().bundle.name, "n");
    EXPECT_TRUE(reply.entries == entriesOf(files));
}

TEST(Scanner, ACrashCostsOnlyThatFile) {
    EXPECT_THAT(reasonsAfter({{"a", ""}, {"b", "crash"}, {"c", ""}, {"d", "crash"}}),
                ElementsAre("", HasSubstr("crashed on this file"), "", HasSubstr("crashed on this file")));
}

TEST(Scanner, AnOverrunCostsOnlyThatFile) {
    WorkerSettings settings = faulty();
    settings.patience = std::chrono::seconds(2);
    EXPECT_THAT(reasonsAfter({{"a", "hang"}, {"b", ""}}, settings), ElementsAre(HasSubstr("took too long"), ""));
}

TEST(Scanner, TheMemoryCapCostsOnlyThatFile) {
    EXPECT_THAT(reasonsAfter({{"a", "allocate"}, {"b", ""}}), ElementsAre(HasSubstr("2048 MiB"), ""));
}

TEST(Scanner, AForkedWorkerIsContainedLikeAnyOther) {
    // This style starts a fresh process, in which no earlier test has left a thread.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto scanInCopies = [] {
        const WorkerSettings settings{
            .program = "absent", .forked = runFaultyWorker, .patience = std::chrono::seconds(2)};
        const Files files{{"a", "crash"}, {"b", "hang"}, {"c", "allocate"}, {"d", std::string(1'000'000, 'x')}};
        for (const std::string& reason : reasonsAfter(files, settings)) {
            std::cerr << '[' << reason << ']';
        }
        std::_Exit(0);
    };
    EXPECT_EXIT(scanInCopies(), testing::ExitedWithCode(0), R"(crashed on this file.*took too long.*2048 MiB.*\[\]$)");
}

TEST(Scanner, AProcessWithThreadsStartsTheProgramAndDoesNotFork) {
    std::thread([] {}).join();
    WorkerSettings settings = faulty();
    settings.forked = [] { return 1; };
    EXPECT_THAT(reasonsAfter({{"a", ""}}, settings), ElementsAre(""));
}

TEST(Scanner, ManyCrashesLeaveTheWholeBundleToTheTextRules) {
    Files files;
    for (int index = 100; index < 300; ++index) {
        files.emplace_back(std::to_string(index), "crash");
    }
    EXPECT_THAT(reasonsAfter(files).back(), HasSubstr("crashed on this bundle"));
}

TEST(Scanner, PastTheLimitOnParsedTextTheLargestFilesAreLeftToTheTextRules) {
    const std::string large(12'000'000, 'x');
    EXPECT_THAT(reasonsAfter({{"a.txt", large + 'x'}, {"b.txt", large}, {"c.txt", large}, {"d.txt", ""}}),
                ElementsAre(HasSubstr("32 MiB"), "", "", ""));
}

TEST(Scanner, PastTheLimitOnParsedCodeOnlyTheLargestScriptsAreLeftOut) {
    const std::string large(bundle::limits::parsedCode / 2, 'x');
    EXPECT_THAT(reasonsAfter({{"a.js", large + 'x'}, {"b.js", large}, {"c.js", "x"}, {"d.md", large + large}}),
                ElementsAre(HasSubstr("more code than the limit"), "", "", ""));
}

TEST(Scanner, ABundleThatIsTooMuchAsAWholeLosesOnlyItsLargestFiles) {
    const auto shed = HasSubstr("its other largest files");
    EXPECT_THAT(reasonsAfter({{"a", "dense" + std::string(900, '.')},
                              {"b", "dense"},
                              {"c", "dense" + std::string(800, '.')},
                              {"d", "."}}),
                ElementsAre(shed, "", "", ""));
}

TEST(Scanner, TheWorkerReadsADocumentAndSendsItsTextWithTheEntries) {
    const Files files{{"a.pdf", pdfOf({"The tide turns at noon."})}};
    const Reply reply = scanAndWait({.entries = entriesOf(files), .wantEntries = true}, {}, faulty());
    const auto bundle = bundle::Bundle::fromEntries(reply.entries);
    EXPECT_EQ(bundle.files().at(0).text.value().line(1), "The tide turns at noon.");
    EXPECT_EQ(bundle.info().sha256, bundleOf(files).info().sha256);
    EXPECT_EQ(scanAndWait({.entries = reply.entries}, {}, faulty()).result().files, reply.result().files);
}

TEST(Scanner, SaysWhyAScanFailed) {
    const Scratch scratch;
    EXPECT_THAT(errorOf([&] { scanAndWait({.path = scratch.path("gone")}, {}, faulty()); }),
                HasSubstr("does not exist"));
    EXPECT_THAT(errorOf([] { scanAndWait({.path = "crash", .entries = entriesOf({{"a", ""}})}, {}, faulty()); }),
                HasSubstr("could not be scanned"));
    EXPECT_THAT(errorOf([&] { scanAndWait({}, {}, {.program = scratch.path("gone").c_str()}); }),
                HasSubstr("could not be started"));
}

TEST(Scanner, ALargeBundleGetsANewWorkerWhereTheOldOneHasReadMuch) {
    Scanner scanner({}, faulty());
    std::vector<std::string> served;
    QObject::connect(&scanner, &Scanner::finished, [&](JobId, const std::shared_ptr<const Reply>& reply) {
        served.push_back(reply->result().engineVersion);
    });
    const std::string large(3 * bundle::limits::mebibyte, 'x');
    for (const bool isLarge : {true, true, false, true, false}) {
        scanner.start({.entries = entriesOf({{"a", isLarge ? large : ""}})});
    }
    waitFor([&] { return served.size() == 5; });
    EXPECT_THAT(served, ElementsAre("1", "2", "3", "1", "2"));
}

TEST(Scanner, CancellingEndsAHungJobAndTheNextOneRuns) {
    Scanner scanner({}, faulty());
    std::vector<JobId> ended;
    QObject::connect(&scanner, &Scanner::finished, [&](JobId job) { ended.push_back(job); });
    QObject::connect(&scanner, &Scanner::failed, [&](JobId job) { ended.push_back(job); });
    const JobId first = scanner.start({.entries = entriesOf({{"a", ""}})});
    const JobId hung = scanner.start({.entries = entriesOf({{"a", "hang"}})});
    const JobId waiting = scanner.start({.entries = entriesOf({{"a", ""}})});
    const JobId last = scanner.start({.entries = entriesOf({{"a", ""}})});
    waitFor([&] { return !ended.empty(); });
    scanner.cancel(waiting);
    scanner.cancel(hung);
    waitFor([&] { return ended.size() > 1; });
    EXPECT_THAT(ended, ElementsAre(first, last));
}

TEST(Scanner, ASecondWorkerPassesAHungOneAndAReceiverMayDeleteTheScanner) {
    auto scanner = std::make_unique<Scanner>(Options{}, faulty(2));
    scanner->start({.entries = entriesOf({{"a", "hang"}})});
    const JobId quick = scanner->start({.entries = entriesOf({{"a", ""}})});
    JobId ended = 0;
    QObject::connect(scanner.get(), &Scanner::finished, [&](JobId job) {
        ended = job;
        scanner.reset();
    });
    waitFor([&] { return !scanner; });
    EXPECT_EQ(ended, quick);
}

} // namespace
} // namespace assayer::scan
