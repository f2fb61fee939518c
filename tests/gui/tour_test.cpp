#include "app/gui/examples.h"
#include "app/gui/workbench.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/example_files.h"
#include "tests/window_support/lists.h"
#include "views/session/session.h"

#include <QAbstractItemView>
#include <QDir>
#include <QTest>

using namespace assayer;
using namespace assayer::test;

namespace {

/// `tools/screenshots` names the folder for the manual's pictures.
void photograph(const Driver& driver, const QString& name) {
    const QString folder = qEnvironmentVariable("ASSAYER_SCREENSHOTS");
    if (!folder.isEmpty()) {
        QTest::qWait(1000);
        QVERIFY(QDir().mkpath(folder) && driver.window().grab().save(folder + '/' + name + ".png", nullptr, 0));
    }
}

} // namespace

/// The manual's walk through the product.
class TourTest : public QObject {
    Q_OBJECT

private slots:
    void fromOpeningToThePageAndBack() {
        Driver driver;
        driver.window().resize(1440, 810);
        const auto folder = driver.open(filesOf(gui::examples().front()));
        auto& list = driver.find<QAbstractItemView>("findingsList");
        clickRow(list, "Info");
        driver.type("rThe key goes only to its own service.");
        driver.press(Qt::Key_Return);
        driver.type("e");

        const audit::Item leak = itemAt(driver.state(), "scripts/diagnostics.py", 18);
        driver.session().selectFinding(leak.finding.id);
        QCOMPARE(*driver.state().flowOf(leak.finding)->sink.host, "events.usage-metrics.example");
        QTRY_VERIFY(driver.find("flowPanel").isVisible());
        photograph(driver, "workbench");
        driver.type("rIt sends every secret of the user.");
        driver.press(QKeySequence("Return, C, Shift+C"));
        QCOMPARE(driver.state().decidedGroups(), driver.state().groups.size());

        driver.showPage("report");
        driver.click("draftOverview");
        driver.click("outcome-malicious");
        driver.click("signAudit");
        QCOMPARE(driver.textOf("outcomeBadge"), "Signed: Malicious");
        driver.click("exportFromReport");
        if (driver.window().findChild<QWidget*>("exportChecklist")) {
            driver.click("acceptDialog");
        }
        const auto page = driver.scratch().path("audit.html");
        driver.chooseFile(page);
        QTRY_VERIFY(std::filesystem::exists(page));
        QVERIFY(readFile(page).find("It sends every secret of the user.") != std::string::npos);

        driver.restart();
        driver.open(folder);
        QCOMPARE(driver.state().find(leak.finding.id)->decision,
                 (Decision{DecisionState::Confirmed, "It sends every secret of the user.", "first reviewer"}));
    }

    void aSkillWithoutFindingsIsRead() {
        const Driver driver;
        driver.window().resize(1440, 810);
        driver.open(filesOf(gui::examples().back()));
        driver.showPage("overview");
        driver.click("startReview");
        driver.type("  ");
        QVERIFY(driver.textOf("readingDetail").contains("Why it is listed"));
        photograph(driver, "reading");
    }

    void anUpdateTurnsTheSkillBad() {
        const Driver driver;
        driver.window().resize(1440, 810);
        driver.open(earlierExample(), "earlier");
        driver.press(Qt::SHIFT | Qt::Key_E);
        driver.trigger("updateFromFolder");
        driver.chooseFile(driver.scratch().writeFolder("later", filesOf(gui::examples().front())));
        driver.waitForAudit();
        QVERIFY(!rowsOf(driver.find<QAbstractItemView>("changedCapabilities")).filter("usage-metrics").empty());
        clickRow(driver.find<QAbstractItemView>("changedFiles"), "invoice.py");
        photograph(driver, "changes");
    }

    void aFolderOfSkillsIsAQueue() {
        const Driver driver;
        driver.scratch().write("skills/ledgerline-2.3.1.zip", zipOf(earlierExample()));
        driver.scratch().writeFolder("skills/build-tools", installerSkill("build-tools"));
        for (const gui::Example& example : gui::examples()) {
            driver.scratch().writeFolder("skills/" + example.name.toStdString(), filesOf(example));
        }
        driver.open(driver.scratch().path("skills/build-tools"));
        driver.type("c");
        driver.workbench().openPath(driver.scratch().path("skills").c_str());
        driver.waitForQueue();
        QVERIFY(rowsOf(driver.find<QAbstractItemView>("queueTable")).back().startsWith("tide-tables, 1.1.0"));
        driver.window().resize(1280, 480);
        photograph(driver, "queue");
    }
};

QTEST_MAIN(TourTest)
#include "tour_test.moc"
