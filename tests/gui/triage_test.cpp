#include "tests/window_support/driver.h"
#include "tests/window_support/lists.h"
#include "views/session/session.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

using namespace assayer;
using namespace assayer::test;
using enum DecisionState;

class TriageTest : public QObject {
    Q_OBJECT

    std::optional<Driver> driver_;

    QAbstractItemView& list() const { return driver_->find<QAbstractItemView>("findingsList"); }
    const Decision& at(const char* file, int line) const { return itemAt(driver_->state(), file, line).decision; }
    std::vector<DecisionState> states() const {
        return {at("SKILL.md", 8).state, at("SKILL.md", 9).state, at("SKILL.md", 10).state, at("setup.sh", 2).state};
    }
    void allow(const QString& facet, const QString& value) const {
        emit driver_->find<QMenu>("filter-" + facet).aboutToShow();
        driver_->trigger("filter-" + facet + '-' + value);
    }

private slots:
    void init() {
        driver_.emplace();
        new QAbstractItemModelTester(list().model(), &list());
        driver_->open(installerSkill());
        clickRow(list(), "alpha");
    }
    void cleanup() { driver_.reset(); }

    void oneKeyDecidesAGroupAndMovesOn() {
        QVERIFY(driver_->textOf("decisionPanel").contains("Decide these 3 findings"));
        QCOMPARE(rowsOf(driver_->find<QAbstractItemView>("matchedLines")).size(), 3);
        driver_->type("e");
        QCOMPARE(states(), (std::vector{Expected, Expected, Expected, Unreviewed}));
        QVERIFY(rowsOf(list()).filter("alpha").front().endsWith("3/3"));
        driver_->type("c");
        QCOMPARE(at("setup.sh", 2), (Decision{Confirmed, "", "first reviewer"}));
        QVERIFY(driver_->textOf("auditProgress").startsWith("2 of 2"));
    }

    void aSecondLookStaysOpen() {
        driver_->type("sf");
        QCOMPARE(states(), (std::vector{SecondLook, SecondLook, SecondLook, FalsePositive}));
        QCOMPARE(driver_->session().currentItem()->decision.state, SecondLook);
        QVERIFY(driver_->textOf("auditProgress").startsWith("1 of 2"));
    }

    void decidingAGroupKeepsTheOverrideOfAMember() {
        driver_->press(Qt::Key_Right);
        driver_->type("jjc");
        QCOMPARE(driver_->session().currentItem()->finding.location->line, 10);
        clickRow(list(), "1/3");
        QVERIFY(driver_->textOf("decisionPanel").contains("the 2 open of 3"));
        driver_->type("e");
        QCOMPARE(states(), (std::vector{Expected, Confirmed, Expected, Unreviewed}));
    }

    void decidesASelection() {
        driver_->press(Qt::Key_Right);
        clickRow(list(), "SKILL.md:8");
        clickRow(list(), "beta", Qt::ControlModifier);
        driver_->click("decide-false-positive");
        QCOMPARE(states(), (std::vector{FalsePositive, Unreviewed, Unreviewed, FalsePositive}));
    }

    void decidesAllThatAFilterShows() {
        driver_->type("/setup.sh");
        driver_->press(Qt::Key_Return);
        QCOMPARE(driver_->textOf("filterSummary"), "1 of 4 shown");
        driver_->press(Qt::SHIFT | Qt::Key_C);
        QCOMPARE(states(), (std::vector{Unreviewed, Unreviewed, Unreviewed, Confirmed}));
        driver_->click("clearFilter");
        driver_->press(Qt::SHIFT | Qt::Key_E);
        QCOMPARE(states(), (std::vector{Expected, Expected, Expected, Confirmed}));
    }

    void noRowMovesOrLeavesWhileDeciding() {
        allow("state", "unreviewed");
        const auto titles = [this] { return rowsOf(list()).replaceInStrings(QRegularExpression(R"(\d/\d$)"), ""); };
        const QStringList before = titles();
        driver_->type("e");
        QCOMPARE(titles(), before);
        allow("severity", "high");
        QCOMPARE(rowsOf(list()).size(), 1);
    }

    void groupsByEachFacet() {
        driver_->type("e");
        const auto groupedBy = [this](const QString& facet) {
            driver_->find<QComboBox>("grouping").setCurrentText(facet);
            QStringList titles;
            for (int row = 0; row < list().model()->rowCount(); ++row) {
                titles << list().model()->index(row, 0).data().toString();
            }
            titles.sort();
            return titles.join(' ');
        };
        QCOMPARE(groupedBy("File"), "SKILL.md setup.sh");
        QCOMPARE(groupedBy("Category"), "Supply Chain");
        QCOMPARE(groupedBy("Severity"), "High");
        QCOMPARE(groupedBy("Engine"), "Assayer");
        QCOMPARE(groupedBy("State"), "Expected Undecided");
    }

    void aReasonIsTypedBeforeOrAfterAndCanBeReused() {
        driver_->type("rSigned by the vendor");
        driver_->press(Qt::Key_Return);
        driver_->type("e");
        QCOMPARE(at("SKILL.md", 9).reason, "Signed by the vendor");
        QCOMPARE(driver_->find<QLineEdit>("reason").text(), "");

        driver_->type("cr");
        driver_->press({Qt::Key_Down, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(at("setup.sh", 2), (Decision{Confirmed, "Signed by the vendor", "first reviewer"}));
        driver_->type("f");
        QCOMPARE(at("setup.sh", 2), (Decision{FalsePositive, "", "first reviewer"}));
    }

    void aHalfTypedReasonWaitsForItsOwnFinding() {
        driver_->type("rAbout alpha");
        clickRow(list(), "beta");
        driver_->type("ce");
        QCOMPARE(at("setup.sh", 2).reason, "");
        QCOMPARE(at("SKILL.md", 8).reason, "About alpha");
    }

    void undoReturnsToTheFindingAndAddsToTheHistory() {
        driver_->type("e");
        const std::size_t steps = driver_->state().history.size();
        driver_->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(states(), std::vector(4, Unreviewed));
        QCOMPARE(driver_->session().selection().size(), 3U);
        QCOMPARE(driver_->state().history.size(), steps + 1);
        driver_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(at("SKILL.md", 8).state, Expected);
        driver_->type("u");
        QCOMPARE(states(), std::vector(4, Unreviewed));
    }

    void aChangeOfSeverityNeedsAReason() {
        driver_->type("v");
        driver_->press({Qt::Key_Down, Qt::Key_Return});
        QVERIFY(driver_->find("dialogError").isVisible());
        driver_->press(Qt::Key_Tab);
        driver_->type("It checks a signature");
        driver_->press(Qt::Key_Return);
        QCOMPARE(itemAt(driver_->state(), "SKILL.md", 10).finding.severity, Severity::Medium);
        QVERIFY(driver_->textOf("detailPanel").contains("from High: It checks a signature"));
    }

    void wordsAFindingForThePage() {
        driver_->type("wThe host is not the vendor's.");
        driver_->click("acceptDialog");
        QCOMPARE(itemAt(driver_->state(), "SKILL.md", 9).finding.analysis, "The host is not the vendor's.");
    }
};

QTEST_MAIN(TriageTest)
#include "triage_test.moc"
