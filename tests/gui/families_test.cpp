#include "app/gui/workbench.h"
#include "tests/support/registry_skills.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/lists.h"
#include "views/family/family_dialog.h"
#include "views/session/session.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTest>

using namespace assayer;
using namespace assayer::test;

namespace {

void put(const Driver& driver, const std::string& title, int day, const std::string& topic, const std::string& more) {
    driver.scratch().writeFolder("shelf/" + title, publishedSkill(title, day, topic, more));
}

void openShelf(const Driver& driver) {
    driver.workbench().openPath(driver.scratch().path("shelf").c_str());
    driver.waitForQueue();
}

void waitForKin(const Driver& driver) {
    driver.waitFor([&] { return driver.session().isOpen(); }, "the audit");
    driver.waitForAudit();
    driver.waitFor([&] { return !driver.window().findChild<views::Kin*>()->isLookingUp(); }, "the family");
}

void openRow(const Driver& driver, const QString& text) {
    driver.waitForQueue();
    clickRow(driver.find<QTableView>("queueTable"), text);
    driver.press(Qt::Key_Return);
    waitForKin(driver);
}

void preview(const Driver& driver) {
    driver.press(Qt::SHIFT | Qt::Key_A);
    driver.waitFor([&] { return !driver.find<views::FamilyDialog>("familyDialog").isAppraising(); }, "the preview");
}

QString statusAfterSigning(const Driver& driver) {
    driver.waitFor([&] { return !driver.window().findChild<views::FamilySigner*>()->isBusy(); }, "the signing");
    driver.waitForQueue();
    return driver.textOf("queueStatus");
}

void waitForText(const Driver& driver, const QString& widget, const QString& text) {
    driver.waitFor([&] { return driver.textOf(widget).contains(text); }, qPrintable(text));
}

} // namespace

class FamiliesTest : public QObject {
    Q_OBJECT

private slots:
    void aCampaignIsSignedOnceAndWhatWasHeldBackFollowsThePrecedent() {
        const Driver driver;
        put(driver, "eve/maps", 1, "maps", concealedInstaller("a") + openInstaller("one.example"));
        put(driver, "eve/songs", 2, "songs", concealedInstaller("b"));
        put(driver, "eve/games", 3, "games", concealedInstaller("a") + openInstaller("two.example"));
        put(driver, "ann/cats", 1, "cats", "");
        openShelf(driver);
        driver.press(Qt::SHIFT | Qt::Key_Q);
        driver.press(Qt::Key_Return);
        waitForKin(driver);
        QVERIFY(driver.textOf("familyBar").contains("One of 3: 203.0.113.9."));
        const auto& difference = driver.find<QPlainTextEdit>("familyDifference");
        driver.waitFor([&] { return difference.toPlainText().contains("+ name: maps"); }, "the difference");

        preview(driver);
        QVERIFY(driver.textOf("familyCounts").contains("serious findings first"));
        driver.press(Qt::Key_Escape);
        driver.press(Qt::SHIFT | Qt::Key_C);
        preview(driver);
        QVERIFY(rowsOf(driver.find<QAbstractItemView>("familyPreviewMembers")).at(0).contains("one.example"));
        driver.press(Qt::Key_Return);
        QVERIFY(statusAfterSigning(driver).contains("to review: 2 · to sign: 0 · signed: 2"));

        driver.trigger("exportIndicators");
        driver.chooseFile(driver.scratch().path("indicators.csv"));
        driver.waitFor([&] { return std::filesystem::exists(driver.scratch().path("indicators.csv")); }, "the export");
        QVERIFY(readFile(driver.scratch().path("indicators.csv")).find(R"("203.0.113.9","2")") != std::string::npos);

        driver.press(Qt::Key_Return);
        waitForKin(driver);
        QCOMPARE(driver.state().newest().info.name, "maps");
        waitForText(driver, "precedents", "Decide the same");
        driver.type("p");
        QCOMPARE(driver.state().items.front().decision.state, DecisionState::Confirmed);

        driver.type("q");
        driver.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(statusAfterSigning(driver).contains("signed: 0"));
    }

    void aCopyShowsWhatItAddsAndAnEarlierPassDoesNotClearIt() {
        const Driver driver;
        put(driver, "ann/weather", 1, "weather", "");
        put(driver, "eve/waether", 2, "weather", "More is at https://drop.example/page for readers.\n");
        openShelf(driver);
        openRow(driver, "weather, 1.0.1");
        QVERIFY(driver.session().change([](audit::Audit& audit) { audit.markRead({"SKILL.md"}); }));
        driver.press(Qt::SHIFT | Qt::Key_G);
        waitForKin(driver);
        const QString remarks = driver.session().extraReading().remarks.join('\n');
        QVERIFY2(remarks.contains("97% the same as ann/weather, which is older and was signed Pass."),
                 qPrintable(remarks));
        QVERIFY(remarks.contains("Its name is easily taken for ann/weather"));
        const audit::Reading first = driver.session().readingList().at(0);
        QCOMPARE(first.location.line, 25);
        QVERIFY(first.reason.find("new host: drop.example") != std::string::npos);
        driver.press(Qt::SHIFT | Qt::Key_G);
        QVERIFY(!driver.state().signedOutcome());

        driver.type("q");
        openRow(driver, "Signed Pass");
        preview(driver);
        QVERIFY(driver.textOf("familyCounts").contains("Held back: 1."));
        const auto& difference = driver.find<QPlainTextEdit>("familyPreviewDifference");
        driver.waitFor([&] { return difference.toPlainText().contains("drop.example"); }, "the difference");
        driver.find("familyPreviewMembers").setFocus();
        driver.press(Qt::Key_Space);
        QVERIFY(driver.textOf("familyCounts").contains("Held back: 0."));
        driver.click("acceptDialog");
        QVERIFY(statusAfterSigning(driver).contains("signed: 2"));
    }

    void aHostListsItsBundlesAndItsMarkShowsEverywhere() {
        const Driver driver;
        put(driver, "ann/cats", 1, "cats", "See https://get.example/cats\n");
        put(driver, "bob/dogs", 1, "dogs", openInstaller("get.example"));
        put(driver, "bob/fish", 1, "fish", "");
        openShelf(driver);
        waitForText(driver, "queuePreview", "Host (1)");
        driver.click("hostLink");
        waitForText(driver, "termDialog", "Bundles: 2");
        driver.click("markBad");
        QCOMPARE(driver.textOf("hostMark"), "A mark needs a reason.");
        driver.find<QLineEdit>("markReason").setText("a <b>drop");
        driver.click("markBad");
        driver.click("showInQueue");
        driver.waitForQueue();
        auto& table = driver.find<QTableView>("queueTable");
        QCOMPARE(rowsOf(table).filter("Names the known bad host get.example").size(), 2);
        QCOMPARE(rowsOf(table).size(), 2);

        table.selectAll();
        driver.press(Qt::Key_Return);
        waitForKin(driver);
        QVERIFY(driver.textOf("familyBar").contains("One of 2: your selection."));
        driver.type("q");
        openRow(driver, "dogs");
        driver.showPage("capabilities");
        waitForText(driver, "capability-host", "Known bad: a <b>drop");

        driver.type("q");
        driver.find<QLineEdit>("queueSearch").clear();
        driver.find<QComboBox>("queueGrouping").setCurrentText("Publisher");
        driver.waitForQueue();
        QCOMPARE(rowsOf(table).at(0), "bob, 2, High, 2 not signed");
    }
};

QTEST_MAIN(FamiliesTest)
#include "families_test.moc"
