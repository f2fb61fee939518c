#include "app/gui/workbench.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/lists.h"
#include "views/session/session.h"
#include "views/theme/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>
#include <QTest>

using namespace assayer;
using namespace assayer::test;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void remembersSettingsAndLayout() {
        Driver driver;
        const auto folder = driver.open(installerSkill());
        driver.trigger("settings");
        driver.find<QLineEdit>("reviewerName").setText("second reviewer");
        driver.find<QComboBox>("theme").setCurrentText("Dark");
        driver.find<QSpinBox>("fontSize").setValue(11);
        driver.click("acceptDialog");
        QVERIFY(views::colours().dark);
        driver.find<QSplitter>("reviewPage").setSizes({400, 478, 400});
        driver.showPage("report");
        driver.find<QSplitter>("reportPanes").setSizes({560, 719});
        views::applyTheme(false);

        driver.restart();
        driver.open(folder);
        QVERIFY(views::colours().dark);
        QCOMPARE(QApplication::font().pointSize(), 11);
        QCOMPARE(driver.find<QSplitter>("reviewPage").sizes().front(), 400);
        driver.type("c");
        QCOMPARE(driver.state().reviewers, std::vector<std::string>{"second reviewer"});
        driver.showPage("report");
        QCOMPARE(driver.find<QSplitter>("reportPanes").sizes().front(), 560);
    }

    void refusesABrokenRuleAndRescansWithAGoodOne() {
        const Driver driver;
        driver.open(installerSkill());
        driver.press(Qt::SHIFT | Qt::Key_E);
        driver.trigger("settings");
        driver.find<QTabWidget>("settingsPages").setCurrentIndex(1);
        driver.click("extraRulesAddFile");
        driver.chooseFile(driver.scratch().write("ours.yar", "rule Greeting {"));
        driver.click("acceptDialog");
        QVERIFY2(driver.textOf("dialogError").contains("ours.yar"), qPrintable(driver.textOf("dialogError")));

        driver.scratch().write("ours.yar", R"(rule Greeting { strings: $a = "say hello" condition: $a })");
        driver.click("acceptDialog");
        driver.trigger("rescan");
        driver.waitForAudit();
        QVERIFY(driver.textOf("changesPage").contains("1 new, 0 changed, 0 gone"));
        QCOMPARE(itemAt(driver.state(), "SKILL.md", 12).decision.state, DecisionState::Unreviewed);
        QCOMPARE(itemAt(driver.state(), "SKILL.md", 8).decision.state, DecisionState::Expected);
    }

    void theSheetListsEveryShortcutAndNoneIsTakenTwice() {
        const Driver driver;
        driver.type("?");
        const QStringList sheet = driver.textOf("shortcutSheet").split('\n');
        QStringList keys;
        for (const QAction* action : driver.window().findChildren<QAction*>()) {
            if (action->parent()->inherits("assayer::gui::CommandSet") && !action->shortcut().isEmpty()) {
                keys << action->shortcut().toString(QKeySequence::NativeText);
                QVERIFY2(sheet.contains(keys.back()), qPrintable(keys.back()));
            }
        }
        QVERIFY(keys.contains("C"));
        QCOMPARE(keys.removeDuplicates(), 0);
    }

    void decisionKeysRestOnOtherPages() {
        const Driver driver;
        driver.open(installerSkill());
        driver.showPage("report");
        driver.type("c");
        QCOMPARE(driver.state().decidedGroups(), 0U);
        driver.press(Qt::CTRL | Qt::Key_2);
        driver.type("c");
        QCOMPARE(driver.state().decidedGroups(), 1U);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
