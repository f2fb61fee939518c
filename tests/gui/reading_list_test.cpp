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
#include "views/theme/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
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

    QString signDialog() const { return driver_->textOf("signDialog").remove(QChar(0x200B)); }
    Outcome proposal() const { return static_cast<Outcome>(driver_->find<QComboBox>("signOutcome").currentIndex()); }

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
        clickRow(driver_->find<QAbstractItemView>("overviewFirst"), "The instructions lead to it");
        QVERIFY(driver_->find("reviewPage").isVisible());
        QCOMPARE(driver_->session().currentReading()->location.file, "scripts/tides.py");
    }

    void theRegistrysOwnerStandsBeforeTheClaimedAuthor() {
        Files files = quietSkill();
        files.front().second.insert(4, "metadata: {author: vendor}\n");
        files.emplace_back("_meta.json", R"({"owner": "copier"})");
        openOnOverview(files, "copied");
        const QString page = driver_->textOf("overviewPage").remove(QChar(0x200B));
        QVERIFY2(page.contains("Published by copier") && page.contains("names vendor"), qPrintable(page));
    }

    void anEntryThatIsLeftBehindIsNotClearedUnseen() {
        views::Session& session = driver_->session();
        driver_->press(Qt::Key_Return);
        const Location passage = session.currentReading()->location;
        session.goTo({.file = passage.file, .line = passage.line, .endLine = passage.line});
        QVERIFY(session.currentReading());
        for (const Location& elsewhere :
             {Location{.file = passage.file, .line = 1, .endLine = 1}, Location{.file = "scripts/tides.py"}}) {
            session.reveal(elsewhere);
            QVERIFY(!session.currentReading());
            QTRY_VERIFY(!driver_->find("harmfulButton").isVisible());
            driver_->type(" ");
            QCOMPARE(countOf(Status::Cleared), 0);
            QVERIFY(session.currentReading() && session.location() == passage);
        }
    }

    void theBadgeFollowsTheDecisions() {
        openOnOverview(installerSkill(), "installers");
        QCOMPARE(driver_->textOf("outcomeBadge"), "Suggested: Review");
        driver_->press(Qt::Key_Return);
        driver_->type("ee");
        QCOMPARE(driver_->textOf("outcomeBadge"), "No serious finding");
        driver_->type(" h");
        QCOMPARE(driver_->textOf("outcomeBadge"), "Suggested: Malicious");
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
        const QString keys = QString(std::ssize(list()), ' ') + 'g';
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
        QCOMPARE(driver_->textOf("outcomeBadge"), "Suggested: Malicious");
        driver_->type("g");
        QCOMPARE(proposal(), Outcome::Malicious);
        driver_->press(Qt::Key_Escape);
        driver_->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(countOf(Status::Harmful), 0);
    }

    void aSignedAuditReopensWithItsSeriousFindingAsDecided() {
        driver_->press(Qt::Key_Return);
        driver_->type("hg");
        driver_->press(Qt::Key_Return);
        driver_->restart();
        openOnOverview(quietSkill());
        QCOMPARE(driver_->textOf("outcomeBadge"), "Signed: Malicious");
        const QString page = driver_->textOf("overviewPage");
        QVERIFY(page.contains("1 serious finding\nEvery serious finding is decided.") && !page.contains("Decide"));
        QVERIFY(rows("overviewFirst").front().contains("Harmful passage"));
        clickRow(driver_->find<QAbstractItemView>("overviewFirst"), "Harmful passage");
        QCOMPARE(driver_->session().currentItem()->finding.engine, "manual");
    }

    void passagesComeBeforeMediumFindingsWhichFollowTheList() {
        driver_->session().change([](audit::Audit& audit) {
            audit.decide({audit.addFinding({.title = "Middling",
                                            .severity = Severity::Medium,
                                            .locations = {{.file = "scripts/tides.py", .line = 1, .endLine = 1}}})},
                         DecisionState::SecondLook);
        });
        const QStringList first = rows("overviewFirst");
        QVERIFY2(first.mid(0, 3).filter("Medium").empty() && first.at(3).contains("Medium"),
                 qPrintable(first.join('\n')));
        driver_->press(Qt::Key_Return);
        QCOMPARE(driver_->session().currentReading(), list().data());
        driver_->type(QString(std::ssize(list()), ' '));
        QCOMPARE(countOf(Status::Open), 0);
        QCOMPARE(driver_->session().currentItem()->finding.severity, Severity::Medium);
    }

    void aFileThatTheScanCouldNotReadExplainsReviewAndHoldsUpPass() {
        Files files = quietSkill();
        files.back().second = "def (:\n";
        files.emplace_back("idle.py", "def (:\n");
        openOnOverview(files, "broken");
        QCOMPARE(driver_->textOf("outcomeBadge"), "Suggested: Review");
        const QString page = driver_->textOf("overviewPage").remove(QChar(0x200B));
        QVERIFY2(page.contains("depends on it: scripts/tides.py.") && !page.contains("No serious"), qPrintable(page));
        QVERIFY(rows("overviewFirst").front().startsWith("scripts/tides.py"));

        driver_->press(Qt::Key_Return);
        driver_->type(" g");
        QCOMPARE(proposal(), Outcome::Review);
        QVERIFY(driver_->find("acceptDialog").isEnabled());
        driver_->press({Qt::Key_Up, Qt::Key_Return});
        QVERIFY(signDialog().contains("Nobody has read scripts/tides.py") && driver_->state().signatures.empty());
        driver_->press(Qt::Key_Escape);

        driver_->showPage("overview");
        clickRow(driver_->find<QAbstractItemView>("overviewFirst"), "scripts/tides.py");
        QVERIFY(driver_->textOf("readingDetail").contains("Not analysed in full"));
        driver_->type(" g");
        QCOMPARE(driver_->textOf("outcomeBadge"), "No serious finding");
        driver_->press(Qt::Key_Return);
        QCOMPARE(driver_->textOf("outcomeBadge"), "Signed: Pass");
    }

    void passWithNothingReadNeedsAReasonInBothPlaces() {
        driver_->showPage("report");
        driver_->click("outcome-pass");
        driver_->click("signAudit");
        QVERIFY(driver_->textOf("signingDialog").contains("Nothing is marked as read"));
        driver_->click("cancelDialog");

        driver_->showPage("review");
        driver_->trigger("sign");
        driver_->find<QLineEdit>("signReason").setText(" ");
        driver_->press(Qt::Key_Return);
        QVERIFY(signDialog().contains("Nothing is marked as read") && driver_->state().signatures.empty());
        driver_->find<QLineEdit>("signReason").setText("I wrote it");
        driver_->press(Qt::Key_Return);
        QCOMPARE(driver_->state().signatures.at(0).reason, "I wrote it");
    }

    void noPurposeIsAskedAboutWhereNoneIsStated() {
        Files files = quietSkill();
        files.front().second.erase(0, files.front().second.find("# Tides"));
        openOnOverview(files, "nameless");
        driver_->press(Qt::Key_Return);
        const QString detail = driver_->textOf("readingDetail");
        QVERIFY(detail.contains("has no description") && !detail.contains("that purpose"));
    }

    void anInstallerSaysWhenItRuns() {
        openOnOverview({{"SKILL.md", "---\nname: jq\ndescription: Filters JSON.\nmetadata:\n  openclaw:\n    install:\n"
                                     "      - {kind: brew, formula: jq}\n---\nFilter it.\n"}},
                       "installed");
        QCOMPARE(rows("overviewRuns").filter("runs at installation").size(), 1);
    }

    void whatToReadFirstTakesTheRoomThatIsLeft() {
        const auto& first = driver_->find<QAbstractItemView>("overviewFirst");
        const QWidget& page = driver_->find("overviewPage");
        const QWidget& last = *driver_->find("overviewSecrets").parentWidget();
        const auto roomLeft = [&] { return page.height() - last.mapTo(&page, last.rect().bottomLeft()).y(); };
        QTRY_VERIFY(roomLeft() > 0 && roomLeft() < first.sizeHintForRow(0));
        driver_->window().resize(1280, 1400);
        QTRY_COMPARE(first.verticalScrollBar()->maximum(), 0);
        QVERIFY(first.parentWidget()->height() < (std::ssize(list()) + 2) * first.sizeHintForRow(0));
    }

    void theScrollBarMarksOpenPassagesBesideItsThumb() {
        driver_->press(Qt::Key_Return);
        const auto picture = [&] { return code().verticalScrollBar()->grab().toImage(); };
        const auto marksIn = [](const QImage& image, int from, int to) {
            int marks = 0;
            for (int x = from; x < to; ++x) {
                for (int y = 0; y < image.height(); ++y) {
                    marks += image.pixel(x, y) == views::colours().accent.rgb() ? 1 : 0;
                }
            }
            return marks;
        };
        code().verticalScrollBar()->setValue(0);
        const QImage before = picture();
        const int middle = before.width() / 2;
        QVERIFY(marksIn(before, 0, middle) > 0);
        QCOMPARE(marksIn(before, middle, before.width()), 0);
        const int thumb = middle * 3 / 2;
        QVERIFY(before.pixel(thumb, 14) != before.pixel(thumb, before.height() - 14));
        driver_->type(QString(std::ssize(list()), ' '));
        driver_->session().reveal({.file = "SKILL.md"});
        QCOMPARE(marksIn(picture(), 0, middle), 0);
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
