#include "app/gui/main_window.h"
#include "app/gui/workbench.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/lists.h"
#include "views/session/session.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QTabWidget>
#include <QTest>

using namespace assayer;
using namespace assayer::test;
namespace fs = std::filesystem;

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void opensEachPackaging() {
        const Driver driver;
        driver.trigger("openFolder");
        driver.chooseFile(driver.scratch().writeFolder("folder", installerSkill("folder")));
        driver.waitForAudit();
        QCOMPARE(driver.textOf("bundleName"), "folder 1.0.0");
        QVERIFY(QRegularExpression(R"(^0 of 2 groups decided · 0 of \d read · 2 of 2 files analysed$)")
                    .match(driver.textOf("auditProgress"))
                    .hasMatch());
        QCOMPARE(driver.textOf("outcomeBadge"), "Suggested: Review");

        driver.trigger("openFile");
        driver.chooseFile(driver.scratch().write("one.skill", zipOf(installerSkill("zipped"))));
        driver.waitForAudit();
        QCOMPARE(driver.textOf("bundleName"), "zipped 1.0.0");

        driver.drop(driver.scratch().write("one.tar.gz", tarballOf(installerSkill("tarred"))));
        driver.waitForAudit();
        QCOMPARE(driver.textOf("bundleName"), "tarred 1.0.0");

        driver.open(driver.scratch().write("single.md", installerSkill("single").front().second));
        QCOMPARE(driver.textOf("bundleName"), "single 1.0.0");
    }

    void namesWhyAPathDoesNotOpenAndKeepsWhatIsOpen() {
        const Driver driver;
        driver.open(installerSkill());
        for (const fs::path& path : {driver.scratch().path("missing"), driver.scratch().write("x.zip", "PK\3\4 cut"),
                                     driver.scratch().write("x.assay", "not an audit")}) {
            driver.drop(path);
            driver.waitForOpener();
            QVERIFY2(driver.failure().contains(path.filename().c_str()), qPrintable(driver.failure()));
            QCOMPARE(driver.textOf("bundleName"), "installers 1.0.0");
        }
    }

    void cancellingLeavesTheStartScreen() {
        const Driver driver;
        const fs::path folder = driver.scratch().writeFolder("skill", installerSkill());
        driver.workbench().openPath(folder.c_str());
        QVERIFY(driver.window().findChild<QWidget*>("openingScreen")->isVisible());
        driver.window().findChild<QAbstractButton*>("cancelOpening")->click();
        QVERIFY(driver.find("startScreen").isVisible());
        driver.open(installerSkill("second"), "second");
        QCOMPARE(driver.textOf("bundleName"), "second 1.0.0");
    }

    void bringsTheWorkBackAfterTheBundleIsGone() {
        Driver driver;
        const fs::path folder = driver.open(installerSkill());
        driver.press(Qt::Key_C);
        driver.restart();
        QVERIFY(driver.find("recent1").accessibleDescription().startsWith("1 of 2 groups decided"));
        driver.click("recent1");
        driver.waitForAudit();
        QCOMPARE(driver.state().decidedGroups(), 1U);

        fs::remove_all(folder);
        driver.restart();
        driver.click("openAuditEntry");
        QTRY_VERIFY(driver.window().findChild<QWidget*>("quickPick"));
        driver.type("insta");
        driver.press(Qt::Key_Return);
        driver.waitForAudit();
        QCOMPARE(driver.state().decidedGroups(), 1U);
        QVERIFY(driver.find("codeView").isVisible());
    }

    void listsEveryEntryWithItsStatus() {
        const Driver driver;
        Files files = installerSkill();
        files.emplace_back("bin/tool", std::string("\177ELF\2\1\1\0\0\0\0\0\0\0\0\0\2\0\76\0", 20));
        files.emplace_back("data.zip", zipOf({{"inner.txt", "hello\n"}}));
        const fs::path folder = driver.scratch().writeFolder("skill", files);
        fs::create_symlink("../elsewhere", folder / "link");
        driver.open(folder);
        driver.find<QTabWidget>("panels").setCurrentIndex(1);
        auto& tree = driver.find<QAbstractItemView>("fileTree");
        QVERIFY(rowsOf(tree).contains("SKILL.md, loaded, 0/3"));
        QVERIFY(rowsOf(tree).contains("inner.txt, unreferenced"));

        clickRow(tree, "tool, Not analysed");
        QVERIFY(driver.find("hexView").isVisible());
        clickRow(tree, "link");
        QVERIFY(driver.textOf("editor").contains("It points to ../elsewhere"));
    }

    void opensThePathThatItStartsWith() {
        const Scratch scratch;
        const gui::Home home{scratch.path("settings.ini").c_str(), scratch.path("audits")};
        for (const fs::path& path : {scratch.writeFolder("folder", installerSkill("folder")),
                                     scratch.write("archive.zip", zipOf(installerSkill("archive")))}) {
            gui::MainWindow window(home, false, path.c_str());
            window.show();
            QVERIFY(window.findChild<QWidget*>("openingScreen")->isVisible());
            QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QWidget*>("overviewPage")->isVisible(), 60'000);
            QCOMPARE(window.session().state()->newest().info.name, path.stem().string());
        }
    }

    void opensBothExamples() {
        const Driver driver;
        driver.click("tide-tablesEntry");
        driver.waitForAudit();
        QCOMPARE(driver.state().scan().suggestedOutcome, Outcome::Pass);
        driver.trigger("ledgerline-invoices");
        driver.waitForAudit();
        QVERIFY(driver.state().scan().suggestedOutcome != Outcome::Pass);
    }

    void followsAnotherWriterOfTheSameAudit() {
        const Driver driver;
        driver.open(installerSkill());
        audit::Audit::open(driver.session().audit()->file(), "second reviewer")
            .decide({itemAt(driver.state(), "setup.sh", 2).finding.id}, DecisionState::Confirmed);
        QTRY_VERIFY(driver.textOf("auditProgress").startsWith("1 of 2"));
    }
};

QTEST_MAIN(OpeningTest)
#include "opening_test.moc"
