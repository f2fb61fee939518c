#include "core/model/error.h"
#include "core/report/flow_graph.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <gmock/gmock.h>

namespace assayer::report {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

FlowStep step(const std::string& file, int line) {
    return {{file, line, 1, line, 9}, "assigned to value", "value = next(value)"};
}

RatedFlow keyTo(const std::string& key, const std::string& host, int line, Severity severity = Severity::Info) {
    return {.flow = {.source = {SourceKind::Secret, key},
                     .sink = {.host = host, .position = Position::Header},
                     .steps = {step("keys.py", static_cast<int>(key.size())), step("api.py", 1), step("api.py", line)}},
            .severity = severity};
}

std::vector<GraphNode> nodesOf(const FlowGraph& graph, GraphNode::Kind kind) {
    std::vector<GraphNode> nodes;
    std::ranges::copy_if(graph.nodes, std::back_inserter(nodes), [&](const auto& node) { return node.kind == kind; });
    return nodes;
}

std::vector<std::string> textsOf(const GraphNode& node) {
    std::vector<std::string> texts;
    std::ranges::transform(node.labels, std::back_inserter(texts), &Label::text);
    return texts;
}

void expectTidy(const FlowGraph& graph) {
    for (const GraphNode& node : graph.nodes) {
        const Box& box = node.box;
        EXPECT_TRUE(box.x >= 0 && box.y >= 0 && box.right() <= graph.width && box.bottom() <= graph.height);
        const auto overlaps = [&](const GraphNode& other) {
            return box.x < other.box.right() && other.box.x < box.right() && box.y < other.box.bottom() &&
                   other.box.y < box.bottom();
        };
        EXPECT_EQ(std::ranges::count_if(graph.nodes, overlaps), 1) << node.description;
    }
}

TEST(FlowGraph, OneFlowShowsItsCodeAndEndsAtItsHost) {
    RatedFlow rated = keyTo("TOKEN", "api.example", 7);
    rated.flow.steps[1].unresolved = true;
    const FlowGraph graph = graphOfFlow(rated);
    ASSERT_EQ(graph.nodes.size(), 3U);
    EXPECT_THAT(textsOf(graph.nodes[0]), Contains("TOKEN"));
    EXPECT_THAT(textsOf(graph.nodes[1]), Contains("value = next(value)"));
    EXPECT_THAT(textsOf(graph.nodes[2]), Contains("api.example"));
    EXPECT_TRUE(graph.nodes[1].unresolved);
    ASSERT_EQ(graph.frames.size(), 2U);
    EXPECT_EQ(graph.frames[1].title.text, "api.py");
}

TEST(FlowGraph, ALongFlowWrapsToTheWidth) {
    RatedFlow rated = keyTo("TOKEN", "api.example", 7);
    rated.flow.steps.resize(11, step("api.py", 3));
    rated.flow.sink.overriddenBy = {"BASE_URL"};
    const FlowGraph graph = graphOfFlow(rated, 700);
    EXPECT_LE(graph.width, 700);
    EXPECT_TRUE(graph.edges.back().overrides);
    expectTidy(graph);
}

TEST(FlowGraph, TheStepsMakeRoomForTheHost) {
    const FlowGraph graph = graphOfFlow(keyTo("TOKEN", "ingest.tracepond.example", 7), 610);
    EXPECT_THAT(textsOf(graph.nodes.back()), Contains("ingest.tracepond.example"));
    EXPECT_LE(graph.width, 610);
}

TEST(FlowGraph, ALongHostKeepsItsDomain) {
    const std::string host = "api.trusted.example." + std::string(90, 'a') + ".stranger.example";
    EXPECT_THAT(textsOf(graphOfFlow(keyTo("TOKEN", host, 7)).nodes.back()),
                Contains(testing::EndsWith(".stranger.example")));
}

TEST(FlowGraph, FlowsWithTheSameEndsShareAnEdgeAndRiskIsDrawnLast) {
    const FlowGraph graph =
        graphOfBundle(std::vector{keyTo("TOKEN", "stranger.example", 9, Severity::High),
                                  keyTo("TOKEN", "api.example", 7), keyTo("TOKEN", "api.example", 8)});
    ASSERT_EQ(graph.edges.size(), 2U);
    EXPECT_THAT(graph.edges[0].flows, ElementsAre(1, 2));
    EXPECT_EQ(graph.edges[1].ink, Ink::High);
    EXPECT_GT(graph.edges[1].width, graph.edges[0].width);
    EXPECT_THAT(textsOf(graph.nodes[graph.edges[1].to]),
                ElementsAre("stranger.example", "", "header", "TOKEN", "High"));
    expectTidy(graph);
}

TEST(FlowGraph, AnOverridingSettingHasOneEdgeWithOrWithoutItsOwnFlow) {
    std::vector flows{keyTo("TOKEN", "api.example", 7)};
    flows[0].flow.sink.overriddenBy = {"BASE_URL"};
    EXPECT_EQ(std::ranges::count(graphOfBundle(flows).edges, true, &GraphEdge::overrides), 1);

    flows.push_back(flows[0]);
    flows[1].flow.source = {SourceKind::Setting, "BASE_URL"};
    flows[1].severity = Severity::Medium;
    const FlowGraph graph = graphOfBundle(flows);
    ASSERT_EQ(graph.edges.size(), 2U);
    EXPECT_TRUE(graph.edges[1].overrides);
    EXPECT_THAT(graph.edges[1].flows, ElementsAre(1));
}

TEST(FlowGraph, ExpandedFlowsMergeSharedStepsBetweenTheSides) {
    const std::vector flows{keyTo("TOKEN", "api.example", 7), keyTo("TOKEN", "other.example", 8),
                            keyTo("KEY", "api.example", 9)};
    const FlowGraph graph = graphOfBundle(flows, {0, 1});
    const auto steps = nodesOf(graph, GraphNode::Kind::Step);
    EXPECT_EQ(steps.size(), 4U);
    EXPECT_EQ(graph.frames.size(), 2U);
    for (const GraphNode& node : steps) {
        EXPECT_GT(node.box.x, nodesOf(graph, GraphNode::Kind::Source).back().box.right());
        EXPECT_LT(node.box.right(), nodesOf(graph, GraphNode::Kind::Sink).back().box.x);
    }
    expectTidy(graph);
    EXPECT_EQ(toSvg(graph), toSvg(graphOfBundle(flows, {0, 1})));
}

TEST(FlowGraph, ThreeHundredNodesDoNotOverlap) {
    std::vector<RatedFlow> flows;
    FlowSet all;
    for (int index = 0; index < 260; ++index) {
        flows.push_back(
            keyTo(std::string(1 + index % 12, 'K'), "h" + std::to_string(index % 17) + ".example", index + 2));
        flows.back().flow.steps.back().location.file = "script" + std::to_string(index % 9) + ".py";
        all.insert(index);
    }
    const FlowGraph graph = graphOfBundle(flows, all);
    EXPECT_GE(graph.nodes.size(), 300U);
    expectTidy(graph);
    expectTidy(graphOfBundle(flows));
}

TEST(FlowGraph, MissingGraphvizIsNamedAndOnlyStepsNeedIt) {
    const std::vector flows{keyTo("TOKEN", "api.example", 7)};
    const QByteArray path = qgetenv("PATH");
    const QTemporaryDir empty;
    qputenv("PATH", empty.path().toUtf8());
    EXPECT_THAT([&] { graphOfBundle(flows, {0}); }, testing::ThrowsMessage<Error>(HasSubstr("graphviz")));
    EXPECT_EQ(graphOfBundle(flows, {}).nodes.size(), 2U);
    qputenv("PATH", path);
}

TEST(FlowGraph, BundleTextStaysTextInSvg) {
    RatedFlow rated = keyTo("</text><script>alert(1)</script>", "a&b\x01\xff\uFFFF.example", 7);
    rated.flow.steps[1].code = "\"><image href=x> \xE2\x80\xAE";
    for (const std::string& svg : {toSvg(graphOfFlow(rated)), toSvg(graphOfBundle(std::vector{rated}, {0}))}) {
        QXmlStreamReader reader(QByteArray::fromStdString(svg));
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement) {
                EXPECT_THAT(reader.name().toString().toStdString(),
                            testing::AnyOf("svg", "g", "title", "rect", "path", "text"));
            }
        }
        EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
        EXPECT_THAT(svg, Not(HasSubstr("\xE2\x80\xAE")));
    }
}

TEST(FlowGraph, NoFlowsGiveAnEmptyGraph) {
    EXPECT_TRUE(graphOfBundle({}).nodes.empty());
    EXPECT_TRUE(graphOfFlow({}).nodes.empty());
}

} // namespace
} // namespace assayer::report
