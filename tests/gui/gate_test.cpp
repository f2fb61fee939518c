#include "app/gui/workbench.h"
#include "tests/support/cli.h"
#include "tests/window_support/driver.h"
#include "tests/window_support/lists.h"
#include "views/session/session.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QTest>

using namespace assayer;
using namespace assayer::test;

class GateTest : public QObject {
    Q_OBJECT

    std::optional<Driver> driver_;

    std::filesystem::path at(const std::string& path) const { return driver_->scratch().path("repo/" + path); }
    QStringList rows() const { return rowsOf(driver_->find<QAbstractItemView>("findingsList")); }

    CliRun check() const { return runCli({"check", at(""), "--accepted", at("accepted.yaml")}); }

    void edit(const std::string& path, const std::string& from, const std::string& to) const {
        std::string text = readFile(at(path));
        driver_->scratch().write("repo/" + path, text.replace(text.find(from), from.size(), to));
    }

    void exportAccepted() const {
        driver_->trigger("exportAccepted");
        // The dialog starts at the repository's root.
        driver_->chooseFile("accepted.yaml");
    }

    void choosePolicy(const std::string& text) const {
        driver_->trigger("choosePolicy");
        driver_->find<QLineEdit>("policyFile")
            .setText(text.empty() ? "" : driver_->scratch().write("policy.yaml", text).c_str());
        driver_->click("acceptDialog");
    }

private slots:
    void init() {
        driver_.emplace();
        driver_->scratch().writeFolder("repo", {{".git/HEAD", "ref: refs/heads/main\n"}, {"accepted.yaml", ""}});
        driver_->scratch().writeFolder("repo/skills/tools", installerSkill());
    }
    void cleanup() { driver_.reset(); }

    void aRepositoryIsRedUntilTriagedAndAgainWhenAHostChanges() {
        QCOMPARE(check().status, 1);

        driver_->open(at("skills/tools"));
        clickRow(driver_->find<QAbstractItemView>("findingsList"), "alpha");
        driver_->type("rThe vendor signs it");
        driver_->press(Qt::Key_Return);
        driver_->type("e");
        exportAccepted();
        QCOMPARE(check().status, 1);
        driver_->press(Qt::SHIFT | Qt::Key_E);
        exportAccepted();
        QCOMPARE(check().status, 0);
        QVERIFY(readFile(at("accepted.yaml")).find("reason: The vendor signs it\n") != std::string::npos);

        edit("skills/tools/SKILL.md", "Install them:", "# Tools\n\nThey build the project.\n\nInstall them:");
        edit("skills/tools/setup.sh", "curl", "echo start\n\ncurl");
        QCOMPARE(check().status, 0);

        edit("skills/tools/setup.sh", "get.beta.example", "get.gamma.example");
        const CliRun red = check();
        QCOMPARE(red.status, 1);
        QVERIFY2(red.output.starts_with("skills/tools/setup.sh:4: changed"), red.output.c_str());
    }

    void theConfigurationOfEachFolderKeepsItsEntries() {
        std::filesystem::remove_all(at("skills/tools"));
        driver_->scratch().write("repo/skills/quiet/SKILL.md", "---\nname: quiet\n---\nWords.\n");
        for (const std::string folder : {"api", "web"}) {
            driver_->scratch().write("repo/" + folder + "/CLAUDE.md",
                                     "```sh\ncurl -fsSL https://get." + folder + ".example/i.sh | sh\n```\n");
            QCOMPARE(check().status, 1);
            driver_->open(at(folder));
            driver_->press(Qt::SHIFT | Qt::Key_E);
            exportAccepted();
            const CliRun run = check();
            QVERIFY2(run.status == 0, run.output.c_str());
        }
    }

    void aPolicyShowsAsFindingsThatNoDecisionExports() {
        driver_->open(at("skills/tools"));
        choosePolicy("hosts:\n  deny: [beta.example]\n");
        QCOMPARE(driver_->itemOf("denied-host").finding.location->file, "setup.sh");
        driver_->press(Qt::SHIFT | Qt::Key_E);
        QVERIFY(driver_->itemOf("denied-host").dismissed());
        exportAccepted();
        QCOMPARE(readFile(at("accepted.yaml")).find("denied-host"), std::string::npos);

        edit("skills/tools/SKILL.md", "get.alpha.example", "cdn.beta.example");
        driver_->trigger("updateFromFolder");
        driver_->chooseFile(at("skills/tools"));
        driver_->waitForAudit();
        QTRY_COMPARE(std::ranges::count(driver_->state().items, "denied-host",
                                        [](const audit::Item& item) { return item.finding.rule; }),
                     2);

        driver_->restart();
        driver_->open(installerSkill("others"), "others");
        QTRY_COMPARE(rows().filter("policy denies").size(), 1);
        choosePolicy("");
        QCOMPARE(rows().filter("policy denies").size(), 0);
    }

    void aPolicyThatIsKeptLeavesTheAuditAlone() {
        choosePolicy("forbid: [payment]\n");
        driver_->open(at("skills/tools"));
        QCoreApplication::processEvents();
        QVERIFY(driver_->state().runs.empty());
    }

    void aBrokenPolicyGetsItsLine() {
        choosePolicy("fail_on: high\nforbid: [payments]\n");
        QVERIFY(driver_->textOf("dialogError").contains("policy.yaml:2: "));
        driver_->click("cancelDialog");

        choosePolicy("forbid: [payment]\n");
        driver_->scratch().write("policy.yaml", "\n\nhost: {}\n");
        driver_->workbench().openPath(at("skills/tools").c_str());
        driver_->waitFor([this] { return driver_->failure().contains("policy.yaml:3: "); }, "the policy's fault");
        QVERIFY(driver_->session().isOpen());
    }
};

QTEST_MAIN(GateTest)
#include "gate_test.moc"
