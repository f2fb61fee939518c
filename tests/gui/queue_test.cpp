#include "app/gui/workbench.h"
#include "core/report/report.h"
#include "tests/support/scanning.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/lists.h"
#include "views/queue/queue_model.h"
#include "views/queue/queue_page.h"
#include "views/queue/queue_runner.h"
#include "views/session/session.h"
#include "views/theme/words.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QHeaderView>
#include <QStatusBar>
#include <QTableView>
#include <QTest>

using namespace assayer;
using namespace assayer::test;
using views::QueueModel;
using views::QueueRunner;

namespace {

QString writeShelf(const Driver& driver) {
    driver.scratch().writeFolder("shelf/bravo", installerSkill("bravo"));
    driver.scratch().write("shelf/charlie.zip", zipOf(installerSkill("charlie")));
    driver.scratch().write("shelf/alpha/SKILL.md", "---\nname: alpha\ndescription: Greets.\n---\nSay hello.\n");
    driver.scratch().write("shelf/broken.zip", "PK\3\4 cut");
    return driver.scratch().path("shelf").c_str();
}

QueueRunner& runnerOf(const Driver& driver) {
    return *driver.window().findChild<QueueRunner*>();
}

void fill(const Driver& driver, const QString& folder) {
    driver.workbench().openPath(folder);
    driver.waitForQueue();
}

QString namesIn(const Driver& driver) {
    driver.waitForQueue();
    return rowsOf(driver.find<QTableView>("queueTable")).replaceInStrings(QRegularExpression(",.*"), "").join(' ');
}

} // namespace

class QueueTest : public QObject {
    Q_OBJECT

private slots:
    void enterOpensTheFirstBundleOfAFreshQueue() {
        const Driver driver;
        fill(driver, writeShelf(driver));
        driver.press(Qt::Key_Return);
        driver.waitForAudit();
        QCOMPARE(driver.state().newest().info.name, "bravo");
    }

    void fillsSortsAndSearches() {
        const Driver driver;
        auto& table = driver.find<QTableView>("queueTable");
        new QAbstractItemModelTester(table.model(), &table);
        fill(driver, writeShelf(driver));
        QCOMPARE(namesIn(driver), "bravo charlie broken.zip alpha");
        QVERIFY2(rowsOf(table).at(0).startsWith("bravo, 1.0.0, , High, To review, Remote"),
                 qPrintable(rowsOf(table).at(0)));
        QVERIFY(audit::Library(runnerOf(driver).libraryFolder()).all().empty());
        QVERIFY(rowsOf(table).at(2).contains("Unreadable"));

        table.horizontalHeader()->setSortIndicator(QueueModel::Name, Qt::DescendingOrder);
        QCOMPARE(namesIn(driver), "charlie broken.zip bravo alpha");
        driver.find("queueSearch").setFocus();
        driver.type("review ZIP");
        QCOMPARE(namesIn(driver), "charlie");
        driver.press({Qt::Key_Return, Qt::Key_Return});
        driver.waitForAudit();
        QCOMPARE(driver.textOf("bundleName"), "charlie 1.0.0");
        driver.type("]");
        QCOMPARE(driver.window().findChild<QStatusBar*>()->currentMessage(),
                 "Bundles outside this search that need work: 2");
    }

    void oneKeyOpensTheNextBundleThatNeedsWork() {
        const Driver driver;
        fill(driver, writeShelf(driver));
        const auto next = [&] {
            driver.type("]");
            driver.waitForAudit();
            return driver.state().newest().info.name;
        };
        QCOMPARE(next(), "bravo");
        driver.type("ce");
        QCOMPARE(next(), "charlie");
        QTest::keyClicks(&driver.window(), "]");
        driver.window().findChild<QAction*>("confirmAll")->trigger();
        QCOMPARE(driver.state().decidedGroups(), 0U);
        driver.waitForAudit();
        QCOMPARE(driver.state().newest().info.name, "alpha");
        QCOMPARE(next(), "charlie");
        driver.type("q");
        driver.waitForQueue();
        QVERIFY(rowsOf(driver.find<QTableView>("queueTable")).at(0).startsWith("bravo, 1.0.0, , High, To sign"));
        QVERIFY(driver.textOf("queueStatus").contains("to review: 2 · to sign: 1"));
    }

    void oneKeySignsAndGoesOnAndAnEditBringsTheBundleBackToTheTop() {
        Driver driver;
        const QString shelf = writeShelf(driver);
        fill(driver, shelf);
        QCOMPARE(runnerOf(driver).tally().scanned, 3U);
        driver.press(Qt::Key_Return);
        driver.waitForAudit();
        driver.press(Qt::SHIFT | Qt::Key_G);
        QVERIFY(!driver.state().signedOutcome());
        driver.type("cc");
        QVERIFY(driver.session().change([](audit::Audit& audit) { audit.setOutcome(Outcome::Malicious); }));
        driver.press(Qt::SHIFT | Qt::Key_G);
        driver.waitForAudit();
        QCOMPARE(driver.state().newest().info.name, "charlie");

        driver.restart();
        std::filesystem::remove(driver.scratch().path("shelf/bravo/setup.sh"));
        driver.scratch().write("shelf/bravo/SKILL.md", "---\nname: bravo\ndescription: Waves.\n---\nWave.\n");
        driver.scratch().writeFolder("shelf/delta", installerSkill("delta"));
        std::filesystem::remove_all(driver.scratch().path("shelf/alpha"));
        fill(driver, shelf);
        QCOMPARE(runnerOf(driver).tally().scanned, 2U);
        const auto& table = driver.find<QTableView>("queueTable");
        QCOMPARE(rowsOf(table).at(0), "bravo, , , None, Changed, Was signed Malicious, then changed");
        driver.click("show-gone");
        QCOMPARE(namesIn(driver), "alpha");
        driver.click("show-new");
        QCOMPARE(namesIn(driver), "delta");
        driver.click("show-changed");
        driver.waitForQueue();
        driver.press(Qt::Key_Return);
        driver.waitForOpener();
        driver.click("addVersion");
        driver.waitForAudit();
        QCOMPARE(driver.state().versions.size(), 2U);
    }

    void theAuditsThatAnEarlierQueueMadeAreTakenUp() {
        const Driver driver;
        const QString shelf = writeShelf(driver);
        audit::Library library(runnerOf(driver).libraryFolder());
        for (const char* name : {"alpha", "bravo"}) {
            const auto bundle = bundle::Bundle::open(driver.scratch().path("shelf") / name);
            audit::Audit audit = library.create(bundle, scanned(bundle));
            if (audit.state()->items.empty()) {
                audit.sign({.outcome = Outcome::Pass});
            }
        }
        fill(driver, shelf);
        QVERIFY(rowsOf(driver.find<QTableView>("queueTable")).back().startsWith("alpha, , , None, Signed Pass"));
        driver.press(Qt::Key_Return);
        driver.waitForAudit();
        QCOMPARE(library.all().size(), 2U);

        driver.workbench().openPath(
            views::IndexDesk::fileFor(runnerOf(driver).libraryFolder(), shelf.toStdString()).c_str());
        QCOMPARE(namesIn(driver), "bravo charlie broken.zip alpha");
        QCOMPARE(runnerOf(driver).tally().scanned, 0U);
    }

    void aGroupHasOneSeverityInTheRankTheListTheQueueAndThePage() {
        const Driver driver;
        fill(driver, writeShelf(driver));
        driver.press(Qt::Key_Return);
        driver.waitForAudit();
        const Finding own = driver.state().items.back().finding;
        const auto expectEverywhere = [&](Severity severity) {
            const audit::Group& group = *driver.state().findGroup(own.group);
            const QString word = views::wordFor(severity);
            QCOMPARE(group.severity(), severity);
            const auto row = &group - driver.state().groups.data();
            QVERIFY(driver.find<QAbstractItemView>("findingsList")
                        .model()
                        ->index(row, 0)
                        .data(Qt::AccessibleTextRole)
                        .toString()
                        .contains(word));
            const QString page = QString::fromStdString(report::render(driver.state(), report::Format::Markdown));
            QVERIFY(page.section("## Findings", 1).section("get.beta.example", 1).section("**", 1, 1) == word);
            driver.window().findChild<views::QueuePage*>()->takeProgress();
            QVERIFY(rowsOf(driver.find<QTableView>("queueTable")).at(0).contains(", " + word + ", To"));
        };
        const auto change = [&](const std::function<void(audit::Audit&)>& operation) {
            QVERIFY(driver.session().change(operation));
        };

        // Another engine's rating does not outweigh Assayer's, so the group keeps its rank too.
        change([&](audit::Audit& audit) {
            audit.addRun({.engine = "other",
                          .findings = {{.id = "foreign",
                                        .group = own.group,
                                        .severity = Severity::Critical,
                                        .title = "Alarm",
                                        .subject = own.subject,
                                        .location = own.location}}});
        });
        expectEverywhere(Severity::High);
        const auto rankOf = [&](const std::vector<Finding>& ranked) {
            return std::ranges::find(ranked, own.group, &Finding::group) - ranked.begin();
        };
        std::vector<Finding> findings = driver.state().scan().findings;
        findings.push_back({.id = "graver",
                            .group = "graver",
                            .engine = "other",
                            .severity = Severity::Critical,
                            .location = own.location});
        findings.push_back(driver.state().find("foreign")->finding);
        QCOMPARE(rankOf(scan::ranked(findings)), 1);

        change([&](audit::Audit& audit) { audit.decide({own.id}, DecisionState::FalsePositive); });
        expectEverywhere(Severity::Critical);
        change([&](audit::Audit& audit) { audit.changeSeverity({"foreign"}, Severity::High, "no worse"); });
        expectEverywhere(Severity::High);
    }

    void canBeCancelledAndResumed() {
        const Driver driver;
        for (int number = 10; number < 22; ++number) {
            driver.scratch().writeFolder("shelf/" + std::to_string(number), installerSkill(std::to_string(number)));
        }
        QueueRunner& runner = runnerOf(driver);
        auto& pause = driver.find<QAbstractButton>("pauseQueue");
        const auto once = connect(&runner, &QueueRunner::progressed, this, [&] { pause.click(); });
        fill(driver, driver.scratch().path("shelf").c_str());
        disconnect(once);
        const auto& table = driver.find<QTableView>("queueTable");
        QVERIFY(runner.tally().remaining > 0);
        QCOMPARE(rowsOf(table).filter("Not scanned").size(), static_cast<qsizetype>(runner.tally().remaining));
        QCOMPARE(pause.text(), "Resume");
        driver.click("pauseQueue");
        driver.waitForQueue();
        QCOMPARE(rowsOf(table).filter("To review").size(), 12);
    }
};

QTEST_MAIN(QueueTest)
#include "queue_test.moc"
