#include "app/gui/workbench.h"
#include "tests/support/loopback_server.h"
#include "tests/support/registry_skills.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/example_files.h"
#include "tests/window_support/inspection.h"
#include "tests/window_support/lists.h"
#include "tests/window_support/quiet_skill.h"
#include "views/flows/graph_view.h"
#include "views/session/session.h"
#include "views/training/trainer.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QSettings>
#include <QTabWidget>
#include <QTest>

using namespace assayer;
using namespace assayer::test;

namespace {

constexpr QSize smallScreen(1280, 720);

/// Goes through every page and dialog, and gathers what is wrong with each.
class Walk {
public:
    Walk(const QString& language, const QString& theme) {
        driver_.workbench().settings().setValue("appearance/language", language);
        driver_.workbench().settings().setValue("appearance/theme", theme);
        driver_.restart();
    }

    const QStringList& faults() const { return faults_; }

    void start() {
        inspect("start");
        driver_.click("tourSkip");
        driver_.workbench().openPath(driver_.scratch().path("missing.zip").c_str());
        driver_.waitForOpener();
        inspect("failure");
        dialog("settings", "settingsDialog", "settingsPages");
        dialog("shortcuts", "shortcutSheet");
        dialog("about", "aboutBox");
        dialog("course", "courseDialog");
        dialog("browseRules", "rulesWindow", "ruleTabs");
    }

    void read() {
        driver_.open(quietSkill(), "quiet");
        driver_.showPage("overview");
        inspect("overview");
        driver_.showPage("review");
        driver_.type("  ");
        inspect("reading");
        driver_.type("d");
        inspect("rendered");
        dialog("sign", "signDialog");
        dialog("goToLine", "lineDialog");
        dialog("addCapability", "correctionDialog");
        dialog("manual", "manualWindow");
    }

    void review() {
        driver_.open(earlierExample(), "skills/earlier");
        driver_.press(Qt::SHIFT | Qt::Key_E);
        driver_.trigger("updateFromFolder");
        driver_.chooseFile(driver_.scratch().writeFolder("skills/later", filesOf(gui::examples().front())));
        driver_.waitForAudit();
        inspect("changes");
        driver_.showPage("overview");
        inspect("overview-findings");
        driver_.session().revealFinding(itemAt(driver_.state(), "scripts/diagnostics.py", 18).finding.id);
        driver_.type("nAsk its author.");
        driver_.press(Qt::Key_Return);
        driver_.trigger("findInFile");
        inspectTabs("review", driver_.window(), "panels");
        driver_.find("detailPanel").findChild<QAbstractButton*>("editNote")->click();
        inspectDialog("noteDialog");
        dialog("changeSeverity", "severityDialog");
        dialog("reword", "wordingDialog");
        dialog("addFinding", "findingDialog");
        driver_.showPage("capabilities");
        inspect("capabilities");
        driver_.showPage("flows");
        driver_.waitFor([this] { return !driver_.find<views::GraphView>("flowGraph").graph().nodes.empty(); },
                        "the graph");
        inspect("flows");
        driver_.find("flowGraph").setFocus();
        driver_.press(Qt::Key_Down);
        inspect("flows-selected");
        driver_.click("flowAsTable");
        inspect("flows-table");
        driver_.showPage("engines");
        inspect("engines");
        const LoopbackServer server(HttpReply{});
        driver_.workbench().settings().setValue("services/modelUrl", QString::fromStdString(server.url()));
        driver_.workbench().settings().setValue("services/modelName", "small");
        dialog("modelReview", "preview");
    }

    void write() {
        driver_.showPage("risk");
        inspect("risk-empty");
        driver_.click("startProfile");
        inspectTabs("risk", driver_.window(), "profileTabs");
        driver_.showPage("report");
        driver_.click("draftOverview");
        driver_.click("outcome-review");
        inspect("report");
        driver_.click("signWithKey");
        inspectDialog("signingDialog");
        dialog("verifyAttestation", "verifyDialog");
        dialog("export-html", "exportChecklist");
        driver_.showPage("review");
        driver_.trigger("confirmAll");
        driver_.trigger("saveLesson");
        driver_.chooseFile(driver_.scratch().path("ours.lesson"));
        inspectDialog("lessonForm");
        driver_.trigger("newAgentProfile");
        driver_.chooseFile(driver_.scratch().path("agent.airq.json"));
        inspect("agent-profile", driver_.find("profileWindow"));
        driver_.find("profileWindow").close();
    }

    void queue() {
        driver_.workbench().openPath(driver_.scratch().path("skills").c_str());
        driver_.waitForQueue();
        inspect("queue");
        driver_.trigger("nextBundle");
        driver_.waitForAudit();
        inspect("queue-bundle");

        for (const std::string title : {"eve/maps", "eve/songs"}) {
            driver_.scratch().writeFolder("registry/" + title,
                                          publishedSkill(title, 1, title.substr(4), concealedInstaller()));
        }
        driver_.workbench().openPath(driver_.scratch().path("registry").c_str());
        driver_.waitForQueue();
        driver_.trigger("showFamilies");
        driver_.waitForQueue();
        inspect("families");
        driver_.find("queueTable").setFocus();
        driver_.press(Qt::Key_Return);
        driver_.waitFor([this] { return driver_.find("family").isVisible(); }, "the family");
        inspect("family");
        driver_.trigger("confirmAll");
        driver_.trigger("signFamily");
        driver_.waitFor([this] { return driver_.find("acceptDialog").isEnabled(); }, "the preview");
        inspectDialog("familyDialog");
        emit driver_.session().termWanted("host:203.0.113.9");
        inspectDialog("termDialog");
    }

    void learn() {
        driver_.trigger("takeTour");
        driver_.waitFor([this] { return driver_.find("tour").isVisible(); }, "the tour");
        inspect("tour");
        driver_.trigger("course");
        driver_.click("resetProgress");
        inspectDialog("resetQuestion");
        driver_.click("startLesson");
        driver_.waitFor([this] { return driver_.find("lessonBar").isVisible(); }, "the lesson");
        driver_.trigger("confirm");
        inspect("lesson");
        driver_.trigger("confirmAll");
        driver_.trigger("finish-pass");
        inspect("lesson-result");
        auto& trainer = driver_.find<views::Trainer>({});
        trainer.start(trainer.course().back());
        driver_.waitFor([&] { return !trainer.result(); }, "the last lesson");
        driver_.trigger("confirmAll");
        driver_.trigger("finish-review");
        inspectDialog("overviewPoints");
        dialog("exportResults", "resultsForm");
    }

private:
    /// With ASSAYER_SCREENS set to a folder, it leaves a picture there.
    void inspect(const QString& name, QWidget& window) {
        const QString folder = qEnvironmentVariable("ASSAYER_SCREENS");
        QTest::qWait(folder.isEmpty() ? 20 : 250);
        if (!folder.isEmpty()) {
            window.grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), name));
        }
        QStringList found = clippedTextsOf(window);
        found << keyboardFaultsOf(window);
        if (window.size().expandedTo(smallScreen) != smallScreen) {
            found << QString("too large: %1 by %2").arg(window.width()).arg(window.height());
        }
        for (const QString& fault : found) {
            faults_ << name + ": " + fault;
        }
    }

    void inspect(const QString& name) { inspect(name, driver_.window()); }

    void inspectTabs(const QString& name, QWidget& window, const QString& tabsName) {
        auto& tabs = driver_.find<QTabWidget>(tabsName);
        for (int index = tabs.count() - 1; index >= 0; --index) {
            tabs.setCurrentIndex(index);
            inspect(name + '-' + QString::number(index), window);
        }
    }

    void dialog(const QString& action, const QString& name, const QString& tabsName = {}) {
        driver_.trigger(action);
        inspectDialog(name, tabsName);
    }

    void inspectDialog(const QString& name, const QString& tabsName = {}) {
        auto& dialog = driver_.find<QDialog>(name);
        tabsName.isEmpty() ? inspect(name, dialog) : inspectTabs(name, dialog, tabsName);
        const QPointer open(&dialog);
        QTest::keyClick(&dialog, Qt::Key_Escape);
        driver_.waitFor([&] { return !open || !open->isVisible(); }, "Escape to close the dialog");
    }

    Driver driver_;
    QStringList faults_;
};

} // namespace

class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void everyScreenFitsAndWorksFromTheKeyboard_data() {
        QTest::addColumn<QString>("theme");
        QTest::newRow("en") << "light";
        QTest::newRow("es") << "dark";
        QTest::newRow("zh_CN") << "light";
    }

    void everyScreenFitsAndWorksFromTheKeyboard() {
        QFETCH(const QString, theme);
        Walk walk(QTest::currentDataTag(), theme);
        walk.start();
        walk.read();
        walk.review();
        walk.write();
        walk.queue();
        walk.learn();
        for (const QString& fault : walk.faults()) {
            qWarning().noquote() << fault;
        }
        QVERIFY(walk.faults().empty());
    }
};

QTEST_MAIN(ScreensTest)
#include "screens_test.moc"
