#include "app/gui/workbench.h"
#include "tests/importers/reports.h"
#include "tests/support/loopback_server.h"
#include "tests/support/parcel_skill.h"
#include "tests/window_support/driver.h"
#include "views/engines/service_settings.h"
#include "views/session/session.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTest>

using namespace assayer;
using test::HttpReply;
using test::LoopbackServer;

namespace {

/// Every service's address is the test's own server.
void openWith(const test::Driver& driver, const LoopbackServer& server) {
    for (const char* key : {"services/virusTotalUrl", "services/osvUrl", "services/modelUrl"}) {
        driver.workbench().settings().setValue(key, QString::fromStdString(server.url()));
    }
    driver.workbench().settings().setValue("services/modelName", "small");
    driver.open(test::parcelSkill());
}

void awaitPreview(const test::Driver& driver, const QString& text) {
    driver.waitFor(
        [&] {
            const auto shown = driver.window().findChildren<QPlainTextEdit*>("previewText");
            return shown.size() == 1 && shown.front()->toPlainText().contains(text);
        },
        "the preview");
}

} // namespace

class EnginesTest : public QObject {
    Q_OBJECT

private slots:
    void reportsComeByMenuDropAndClipboard() {
        const test::Driver driver;
        driver.open(test::parcelSkill());
        driver.trigger("importReport");
        driver.chooseFile(driver.scratch().write("one.json", test::skillSpectorJson));
        QTRY_COMPARE(driver.state().runs.size(), 1U);
        driver.drop(driver.scratch().write("two.json", test::ciscoJson));
        QTRY_COMPARE(driver.state().runs.size(), 2U);
        QGuiApplication::clipboard()->setText(QString::fromStdString(test::clawHubPage));
        driver.trigger("importClipboard");
        QTRY_COMPARE(driver.state().runs.size(), 7U);
        QVERIFY(driver.textOf("enginesPage").contains("The report counts 40 findings and holds 4."));
        driver.click("reviewRun");
        QCOMPARE(driver.session().currentItem()->finding.engine, "virustotal");

        driver.drop(driver.scratch().write("notes.txt", "Hello"));
        QTRY_VERIFY(driver.failure().contains("Nothing was imported from notes.txt"));
        QCOMPARE(driver.state().runs.size(), 7U);
    }

    void nothingIsSentBeforeTheUserAgrees() {
        const LoopbackServer server(HttpReply{200, R"({"results": [{}, {}, {}]})"});
        const test::Driver driver;
        openWith(driver, server);
        driver.trigger("askOsv");
        awaitPreview(driver, "PyPI requests 2.19.0");
        QVERIFY(driver.textOf("preview").contains(QString::fromStdString(server.url())));
        driver.click("previewCancel");
        driver.trigger("askOsv");
        driver.click("previewAccept");
        QTRY_COMPARE(driver.state().runs.size(), 1U);
        QCOMPARE(server.requests().size(), 1U);
    }

    void aQuotaIsShownAndIsNoFinding() {
        const LoopbackServer server(HttpReply{429});
        const test::Driver driver;
        openWith(driver, server);
        qunsetenv("VIRUSTOTAL_API_KEY");
        driver.trigger("askVirusTotal");
        QVERIFY(driver.failure().contains("needs a key"));
        qputenv("VIRUSTOTAL_API_KEY", "key-0123456789");
        driver.trigger("askVirusTotal");
        awaitPreview(driver, "SKILL.md");
        driver.click("previewAccept");
        QTRY_VERIFY(driver.failure().contains("quota"));
        QVERIFY(driver.state().runs.empty());
    }

    void aModelsWordsNeedAPersonToAdoptThem() {
        const LoopbackServer server(
            test::chatReply(R"({"analysis": "It <b>leaks</b>.", "remediation": "Remove it."})"));
        const test::Driver driver;
        openWith(driver, server);
        driver.session().selectFinding(driver.state().items.front().finding.id);
        driver.trigger("modelExplain");
        awaitPreview(driver, "BEGIN DATA-");
        driver.click("previewAccept");
        awaitPreview(driver, "It <b>leaks</b>.");
        QCOMPARE(driver.session().currentItem()->finding.remediation, "");
        driver.click("previewAccept");
        QCOMPARE(driver.session().currentItem()->finding.remediation, "Remove it.");
    }

    void theSettingsRefuseAnAddressThatHoldsAKey() {
        const test::Driver driver;
        QSettings& settings = driver.workbench().settings();
        views::ServiceSettingsForm form(settings, driver.session());
        auto* address = form.findChild<QLineEdit*>("modelUrl");
        address->setText("https://models.example/v1?key=secret");
        QVERIFY_THROWS_EXCEPTION(Error, form.save());
        QCOMPARE(views::ServiceSettings::read(settings).modelUrl, QString());
        address->setText("https://models.example/v1/");
        form.save();
        QCOMPARE(views::ServiceSettings::read(settings).modelUrl, "https://models.example/v1");
    }

    void openingAnotherAuditCancelsARequest() {
        const LoopbackServer server(HttpReply{.fault = HttpReply::Fault::Silence});
        const test::Driver driver;
        openWith(driver, server);
        driver.trigger("modelReview");
        driver.click("previewAccept");
        QTRY_COMPARE(server.requests().size(), 1U);
        driver.open(test::Files{{"SKILL.md", "# Another\n"}}, "another");
        QTRY_VERIFY(!driver.window().findChild<views::Task*>());
        QVERIFY(driver.state().runs.empty());
        QCOMPARE(driver.failure(), QString());
    }
};

QTEST_MAIN(EnginesTest)
#include "engines_test.moc"
