#include "tests/support/parcel_skill.h"
#include "tests/window_support/driver.h"
#include "views/flows/graph_view.h"
#include "views/session/session.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

using namespace assayer;
using report::GraphNode;
using views::GraphView;

namespace {

const audit::Item& flowTo(const test::Driver& driver, const std::string& host) {
    for (const audit::Item& item : driver.state().items) {
        if (const Flow* flow = driver.state().flowOf(item.finding); flow && flow->sink.host == host) {
            return item;
        }
    }
    throw std::runtime_error("No flow to " + host);
}

std::ptrdiff_t countOf(const GraphView& view, GraphNode::Kind kind) {
    return std::ranges::count(view.graph().nodes, kind, &GraphNode::kind);
}

void clickNode(GraphView& view, const std::string& title) {
    const auto& nodes = view.graph().nodes;
    const auto node =
        std::ranges::find_if(nodes, [&](const GraphNode& one) { return one.description.starts_with(title); });
    QVERIFY(node != nodes.end());
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.mapFromScene(node->box.x + 20, node->box.y + 10));
}

GraphView& showFlows(const test::Driver& driver) {
    driver.open(test::parcelSkill());
    driver.showPage("flows");
    auto& view = driver.find<GraphView>("flowGraph");
    driver.waitFor([&] { return !view.graph().nodes.empty(); }, "the graph");
    return view;
}

} // namespace

class FlowsTest : public QObject {
    Q_OBJECT

private slots:
    void theEditorFollowsTheStepsOfAFlow() {
        const test::Driver driver;
        driver.open(test::parcelSkill());
        driver.session().selectFinding(flowTo(driver, "stats.stranger.example").finding.id);
        auto& view = driver.find<GraphView>("flowSteps");
        QVERIFY(view.isVisible());
        clickNode(view, "GITHUB_TOKEN");
        QCOMPARE(driver.session().location()->line, 9);
        QTest::keyClick(&view, Qt::Key_End);
        QCOMPARE(driver.session().location()->line, 10);
        QCOMPARE(view.currentNode()->kind, GraphNode::Kind::Sink);

        const double fitted = view.zoom();
        QTest::keyClick(&view, Qt::Key_Plus);
        QVERIFY(view.zoom() > fitted);
        driver.click("flowStepsFit");
        QVERIFY(view.zoom() <= fitted);
        driver.session().selectFinding({});
        QVERIFY(!view.isVisible());
    }

    void aRouteIsDecidedFromTheGraph() {
        const test::Driver driver;
        GraphView& view = showFlows(driver);
        QCOMPARE(view.zoom(), 1.0);
        clickNode(view, "api.parcelpost.example");
        QVERIFY(driver.textOf("flowInspector").contains("Decide these 2 flows"));
        driver.find<QLineEdit>("flowReason").setText("Its own API");
        driver.click("flow-expected");
        QCOMPARE(flowTo(driver, "api.parcelpost.example").decision.reason, "Its own API");
        QVERIFY(!flowTo(driver, "stats.stranger.example").decided());

        clickNode(view, "stats.stranger.example");
        view.setFocus();
        driver.press({"C"});
        QCOMPARE(flowTo(driver, "stats.stranger.example").decision.state, DecisionState::Confirmed);
    }

    void theKeyboardSelectsARouteAndShowsItsSteps() {
        const test::Driver driver;
        GraphView& view = showFlows(driver);
        QTest::keyClick(&view, Qt::Key_Down);
        QTest::keyClick(&view, Qt::Key_Return);
        QTRY_VERIFY(countOf(view, GraphNode::Kind::Step) > 0);
        QCOMPARE(view.graph().frames.at(0).title.text, "scripts/track.py");
        driver.click("flowToggleSteps");
        QTRY_COMPARE(countOf(view, GraphNode::Kind::Step), 0);
    }

    void filtersNarrowTheGraphAndTheTable() {
        const test::Driver driver;
        const GraphView& view = showFlows(driver);
        driver.find<QComboBox>("flowSourceFilter").setCurrentText("PARCELPOST_API_KEY");
        QTRY_COMPARE(view.graph().nodes.size(), 2U);
        driver.click("flowAsTable");
        const auto& table = driver.find<QTreeView>("flowTable");
        QCOMPARE(table.model()->rowCount(), 2);
        driver.find<QComboBox>("flowSeverityFilter").setCurrentText("High or worse");
        QVERIFY(driver.find("flowsEmpty").isVisible());
        driver.find<QComboBox>("flowSourceFilter").setCurrentIndex(0);
        driver.find<QComboBox>("flowSinkFilter").setCurrentText("stats.stranger.example");
        QCOMPARE(table.model()->rowCount(), 1);
        QCOMPARE(table.model()->index(0, 1).data().toString(), "GITHUB_TOKEN");
    }

    void theGraphIsSavedAsSvgOrPng() {
        const test::Driver driver;
        const GraphView& view = showFlows(driver);
        for (const char* name : {"flows.svg", "flows.png"}) {
            driver.click("flowSave");
            driver.chooseFile(driver.scratch().path(name));
        }
        QVERIFY(test::readFile(driver.scratch().path("flows.svg")).find(">stats.stranger.example<") !=
                std::string::npos);
        QCOMPARE(QImage(driver.scratch().path("flows.png").c_str()).width(), 2 * static_cast<int>(view.graph().width));
    }

    void capabilitiesStandBesideClaimsAndLeadToTheirEvidence() {
        const test::Driver driver;
        test::Files files = test::parcelSkill();
        files.emplace_back("scripts/setup.sh", "#!/bin/sh\npip install rich\n");
        driver.open(files);
        driver.showPage("capabilities");
        QVERIFY(driver.textOf("capability-host").contains("stats.stranger.example"));
        const QString installs = driver.textOf("capability-install");
        QVERIFY2(installs.contains("does not install anything") && installs.contains("Contradicted"),
                 qPrintable(installs));
        driver.find("capability-secret").findChild<QPushButton*>("evidence")->click();
        QCOMPARE(driver.session().location()->file, "scripts/track.py");
        QVERIFY(!driver.find("capabilitiesPage").isVisible());
    }

    void aSkillWithoutFlowsOrPowersSaysSo() {
        const test::Driver driver;
        driver.open(
            test::Files{{"SKILL.md", "---\nname: haiku\ndescription: Writes haiku.\n---\nCount the syllables.\n"}});
        driver.showPage("flows");
        QVERIFY(driver.textOf("flowsPage").contains("No flows"));
        driver.showPage("capabilities");
        QVERIFY(driver.textOf("capabilitiesPage").contains("No capabilities found"));
    }
};

QTEST_MAIN(FlowsTest)
#include "flow_views_test.moc"
