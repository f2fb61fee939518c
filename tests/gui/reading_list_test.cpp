#include "app/gui/workbench.h"
#include "core/report/report.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/lists.h"
#include "tests/window_support/quiet_skill.h"
#include "views/editor/code_styles.h"
#include "views/editor/code_view.h"
#include "views/editor/editor_tabs.h"
#include "views/editor/file_view.h"
#include "views/session/session.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QTest>

using namespace assayer;
using namespace assayer::test;
using Status = audit::Reading::Status;

class ReadingListTest : public QObject {
    Q_OBJECT

    std::optional<Driver> driver_;

    const std::vector<audit::Reading>& list() const { return driver_->session().readingList(); }
    std::ptrdiff_t countOf(Status status) const { return std::ranges::count(list(), status, &audit::Reading::status); }
    QStringList rows(const QString& name) const { return rowsOf(driver_->find<QAbstractItemView>(name)); }
    const views::CodeView& code() const { return *driver_->find<views::EditorTabs>("editor").current()->code(); }

    bool hasBand(int line, views::Band::Kind kind) const {
        return (code().SendScintilla(views::CodeView::SCI_MARKERGET, line - 1) &
                (1 << (views::code::firstBandMarker + static_cast<int>(kind)))) != 0;
    }

    void openOnOverview(const Files& files, const std::string& folder = "skill") const {
        driver_->workbench().openPath(driver_->scratch().writeFolder(folder, files).c_str());
        driver_->waitForOpener();
    }

private slots:
    void init() {
        driver_.emplace();
        openOnOverview(quietSkill());
    }

    void cleanup() { driver_.reset(); }

    void aBundleOpensOnItsOverview() {
        const QString page = driver_->textOf("overviewPage");
        QVERIFY(page.contains("Looks up the tides") && page.contains("does not show that the skill is safe"));
        QCOMPARE(driver_->textOf("outcomeBadge"), "No serious finding");
        QVERIFY(rows("overviewRuns").front().contains("scripts/tides.py"));
        QCOMPARE(rows("overviewPowers").filter("api.tides.example").size(), 1);
        QCOMPARE(rows("overviewSecrets"), QStringList{"TIDES_API_KEY, Reaches api.tides.example."});
        clickRow(driver_->find<QAbstractItemView>("overviewFirst"), "Named by the instructions");
        QVERIFY(driver_->find("reviewPage").isVisible());
        QCOMPARE(driver_->session().currentReading()->location.file, "scripts/tides.py");
    }

    void seriousFindingsComeBeforeTheReading() {
        openOnOverview(installerSkill(), "installers");
        QVERIFY(driver_->textOf("overviewPage").contains("2 serious findings"));
        driver_->press(Qt::Key_Return);
        driver_->type("ec ");
        QCOMPARE(driver_->state().decidedGroups(), 2U);
        QVERIFY(driver_->session().currentReading() && countOf(Status::Cleared) == 0);
    }

    void aQuietSkillIsReadAndSignedInFewKeys() {
        const QString findings = driver_->textOf("startReview").startsWith("Decide") ? " " : "";
        const QString keys = findings + QString(std::ssize(list()), ' ') + 'g';
        QVERIFY(list().size() > 10 && keys.size() + 2 < 25);
        driver_->press(Qt::Key_Return);
        driver_->type(keys);
        const QString read =
            QString("A person read %1 of %1 listed passages and 1 of 1 file that runs.").arg(list().size() - 1);
        QVERIFY2(driver_->textOf("signDialog").contains(read), qPrintable(driver_->textOf("signDialog")));
        driver_->press(Qt::Key_Return);
        QCOMPARE(driver_->textOf("outcomeBadge"), "Signed: Pass");
        QVERIFY(QString::fromStdString(report::render(driver_->state(), report::Format::Html)).contains(read));
    }

    void oneKeyMakesAPassageAFindingAndTheOutcomeFollows() {
        clickRow(driver_->find<QAbstractItemView>("overviewFirst"), "SKILL.md:");
        const Location passage = driver_->session().currentReading()->location;
        QVERIFY(driver_->textOf("readingDetail")
                    .contains(QString::fromStdString(driver_->session().currentReading()->reason)));
        driver_->type("h");
        QCOMPARE(*driver_->itemOf("manual").finding.location, passage);
        QCOMPARE(countOf(Status::Harmful), 1);
        QVERIFY(driver_->session().currentReading()->location != passage);
        QCOMPARE(driver_->textOf("outcomeBadge"), "Suggested: Review");
        driver_->type("g");
        QVERIFY(driver_->find<QComboBox>("signOutcome").currentText().startsWith("Review"));
        driver_->press(Qt::Key_Escape);
        driver_->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(countOf(Status::Harmful), 0);
    }

    void aClearanceShowsInTheMarginAndCanBeWithdrawn() {
        driver_->session().reveal({.file = "scripts/tides.py"});
        QCOMPARE(code().effectsAt(7), "Contacts hosts: api.tides.example");
        const Location passage = list()[1].location;
        driver_->session().selectReading(passage);
        QVERIFY(hasBand(passage.line, views::Band::Kind::ToRead));
        driver_->type(" k");
        QVERIFY(hasBand(passage.line, views::Band::Kind::Cleared) &&
                driver_->textOf("readingDetail").contains("first reviewer"));
        driver_->type("u");
        QCOMPARE(countOf(Status::Cleared), 0);
    }

    void aFileThatRunsShowsItsEffectsAndIsPagedFromTheList() {
        Files files = quietSkill();
        files.back().second += repeated("print('high water')\n", 200);
        openOnOverview(files, "longer");
        driver_->workbench().showPage("review");
        driver_->session().selectReading({.file = "scripts/tides.py"});
        driver_->find("readingList").setFocus();
        QVERIFY(driver_->textOf("readingDetail").remove(QChar(0x200B)).contains("Contacts hosts\napi.tides.example"));
        driver_->press(Qt::Key_PageDown);
        QVERIFY(code().top() > 0 && driver_->session().currentReading()->isFile());
    }

    void spaceStillPressesAButtonThatHasTheFocus() {
        driver_->showPage("review");
        driver_->session().selectReading(list().front().location);
        driver_->find("harmfulButton").setFocus();
        driver_->type(" ");
        QCOMPARE(countOf(Status::Harmful), 1);
        QCOMPARE(countOf(Status::Cleared), 0);
    }

    void aFeaturesPassagesStandFirstUntilAnotherBundleOpens() {
        driver_->session().setExtraReading(
            {{{{.file = "SKILL.md", .line = 6}, "The original lacks this."}}, {"A copy of <b>other</b>."}});
        QVERIFY(driver_->textOf("overviewPage").contains("A copy of <b>other</b>."));
        clickRow(driver_->find<QAbstractItemView>("overviewFirst"), "The original lacks this.");
        QVERIFY(rows("readingList").front().contains("Tides") && hasBand(6, views::Band::Kind::Added));
        driver_->type(" ");
        QCOMPARE(list().front().status, Status::Cleared);
        openOnOverview(installerSkill(), "installers");
        QVERIFY(!list().front().extra && !driver_->textOf("overviewPage").contains("A copy"));
    }
};

QTEST_MAIN(ReadingListTest)
#include "reading_list_test.moc"
