#include "views/flows/flows_page.h"

#include "core/audit/saving.h"
#include "core/model/version.h"
#include "core/report/flow_graph_words.h"
#include "views/findings/decision_buttons.h"
#include "views/flows/flow_inspector.h"
#include "views/flows/flow_table.h"
#include "views/flows/graph_view.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QComboBox>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

#include <unordered_map>

namespace assayer::views {
namespace {

using report::FlowSet;
using report::RatedFlow;

/// Stands for every secret, credential file and the whole environment. No source has a title like it.
const QString anySecret = QStringLiteral("\n");

QComboBox* makeFilter(const QString& name, const QString& accessibleName) {
    auto* filter = named(new QComboBox, name, accessibleName);
    filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    filter->setMinimumContentsLength(16);
    return filter;
}

/// The first `fixed` entries stay, and so does the choice if it is still among them all.
void offer(QComboBox& filter, int fixed, const std::set<std::string>& titles) {
    const QSignalBlocker blocker(filter);
    const QVariant chosen = filter.currentData();
    filter.model()->removeRows(fixed, filter.count() - fixed);
    for (const std::string& title : titles) {
        filter.addItem(shown(title), toQString(title));
    }
    filter.setCurrentIndex(std::max(0, filter.findData(chosen)));
}

} // namespace

FlowsPage::FlowsPage(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), content_(new QStackedWidget),
      graph_(named(new GraphView, "flowGraph", tr("All flows as a graph"))), table_(new FlowTable),
      empty_(new EmptyState("flow", {}, {})), inspector_(new FlowInspector(session)) {
    named(this, "flowsPage", tr("Flows"));
    empty_->setObjectName("flowsEmpty");
    for (QWidget* widget : std::initializer_list<QWidget*>{graph_, table_, empty_}) {
        content_->addWidget(widget);
    }
    auto* splitter = new QSplitter;
    splitter->setObjectName("flowPanes");
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(content_);
    splitter->addWidget(inspector_);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({990, 290});
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(bar_ = makeBar());
    column->addWidget(splitter, 1);
    setFocusProxy(graph_);

    connectGraph();
    connect(table_, &FlowTable::flowsSelected, this, &FlowsPage::select);
    connect(table_, &FlowTable::flowActivated, this,
            [this](std::size_t flow) { session_.revealFinding(shown_->at(flow).finding); });
    connect(inspector_, &FlowInspector::picked, graph_, &GraphView::highlight);
    connect(inspector_, &FlowInspector::stepsToggled, this, [this] {
        asTable_->setChecked(false);
        toggleSteps(indicesOf(selected_));
    });
    for (std::size_t index = 0; index < namesOf(DecisionState{}).size(); ++index) {
        const auto state = static_cast<DecisionState>(index);
        new QShortcut(
            QKeySequence(keyOf(state)), this, [this, state] { inspector_->decide(state); },
            Qt::WidgetWithChildrenShortcut);
    }
    connect(&session, &Session::switched, this, [this] {
        selected_.clear();
        expanded_.clear();
        for (QComboBox* filter : {source_, sink_, severity_}) {
            const QSignalBlocker blocker(filter);
            filter->setCurrentIndex(0);
        }
    });
    connect(&session, &Session::changed, new Refresher(this, [this] { readAudit(); }), &Refresher::request);
}

FlowsPage::~FlowsPage() {
    layout_.request_stop();
}

QWidget* FlowsPage::makeBar() {
    source_ = makeFilter("flowSourceFilter", tr("Filter by source"));
    source_->addItem(tr("All sources"));
    source_->addItem(tr("Secrets only"), anySecret);
    sink_ = makeFilter("flowSinkFilter", tr("Filter by destination"));
    sink_->addItem(tr("All destinations"));
    severity_ = makeFilter("flowSeverityFilter", tr("Filter by severity"));
    severity_->addItems(
        {tr("Any severity"), tr("Low or worse"), tr("Medium or worse"), tr("High or worse"), tr("Critical only")});
    allSteps_ = makeButton(tr("All steps"), "flowAllSteps");
    allSteps_->setCheckable(true);
    asTable_ = makeButton(tr("Table"), "flowAsTable");
    asTable_->setCheckable(true);
    QToolButton* save = makeToolButton("image", tr("Save the graph as SVG or PNG…"), "flowSave");

    graphTools_ = new QWidget;
    QHBoxLayout* tools = makeRow(graphTools_, 0, space::xs);
    graph_->addZoomButtons(*tools);
    tools->addWidget(save);
    tools->addSpacing(space::xs);
    tools->addWidget(allSteps_);

    QFrame* bar = makeFrame(FrameRole::Bar);
    QHBoxLayout* row = makeRow(bar, 0, space::s);
    row->setContentsMargins(space::m, space::xs, space::m, space::xs);
    for (QComboBox* filter : {source_, sink_, severity_}) {
        row->addWidget(filter);
        connect(filter, &QComboBox::currentIndexChanged, this, &FlowsPage::applyFilters);
    }
    row->addStretch();
    row->addWidget(graphTools_);
    row->addWidget(asTable_);

    connect(save, &QToolButton::clicked, this, &FlowsPage::saveWanted);
    connect(asTable_, &QPushButton::toggled, this, &FlowsPage::showContent);
    connect(allSteps_, &QPushButton::clicked, this, [this](bool checked) {
        expanded_.clear();
        for (const auto& [item, flow] : std::span(all_).first(checked ? all_.size() : 0)) {
            expanded_.insert(item->finding.id);
        }
        layOut();
    });
    return bar;
}

void FlowsPage::connectGraph() {
    connect(graph_, &GraphView::nodeClicked, this, [this](std::size_t node) {
        select(graph_->graph().nodes[node].flows);
        graph_->setCurrentNode(node);
    });
    connect(graph_, &GraphView::edgeClicked, this, [this](std::size_t edge) {
        select(graph_->graph().edges[edge].flows);
        currentEdge_ = edge;
    });
    connect(graph_, &GraphView::backgroundClicked, this, [this] { select({}); });
    connect(graph_, &GraphView::stepped, this, &FlowsPage::stepThroughEdges);
    connect(graph_, &GraphView::activated, this, [this] {
        const report::GraphNode* node = graph_->currentNode();
        if (node && node->kind == report::GraphNode::Kind::Step) {
            const Location place = *node->location;
            session_.selectFinding(shown_->at(*node->flows.begin()).finding);
            session_.reveal(place);
        } else {
            toggleSteps(indicesOf(selected_));
        }
    });
}

void FlowsPage::readAudit() {
    all_.clear();
    std::set<std::string> sources;
    std::set<std::string> sinks;
    state_ = session_.state();
    if (const audit::State* state = state_.get()) {
        std::unordered_map<std::string_view, const Flow*> ownFlows;
        for (const Flow& flow : state->scan().flows) {
            ownFlows[flow.id] = &flow;
        }
        for (const audit::Item& item : state->items) {
            const bool own = item.finding.flow && item.finding.engine == ownEngine;
            if (const Flow* flow = own ? ownFlows[*item.finding.flow] : state->flowOf(item.finding)) {
                all_.emplace_back(&item, flow);
                sources.insert(report::sourceTitle(flow->source));
                sinks.insert(report::sinkTitle(flow->sink));
            }
        }
    }
    offer(*source_, 2, sources);
    offer(*sink_, 1, sinks);
    applyFilters();
}

void FlowsPage::applyFilters() {
    const QString source = source_->currentData().toString();
    const QString sink = sink_->currentData().toString();
    const auto passes = [&](const Flow& flow, Severity severity) {
        return (source.isEmpty() || source == toQString(report::sourceTitle(flow.source)) ||
                (source == anySecret && report::isSensitive(flow.source.kind))) &&
               (sink.isEmpty() || sink == toQString(report::sinkTitle(flow.sink))) &&
               severity >= static_cast<Severity>(severity_->currentIndex());
    };
    std::vector<RatedFlow> flows;
    flows.reserve(all_.size());
    for (const auto& [item, flow] : all_) {
        if (passes(*flow, item->finding.severity)) {
            flows.push_back({*flow, item->finding.id, item->finding.severity, item->decided(), item->dismissed()});
        }
    }
    // The graph counts in `shown_`, so it cannot stay while the layout of other flows is awaited.
    if (!std::ranges::equal(flows, *shown_, {}, &RatedFlow::finding, &RatedFlow::finding)) {
        graph_->setGraph({});
    }
    const auto earlier = std::exchange(shown_, std::make_shared<const std::vector<RatedFlow>>(
                                                   std::move(flows))); // The table reads these until it gets others.

    showContent();
    layOut();
}

void FlowsPage::showContent() {
    if (all_.empty()) {
        empty_->setText(tr("No flows"), tr("No secret, file, input or download was followed to a host, a command, a "
                                           "file or a log. What the skill can do is under Capabilities."));
    } else {
        empty_->setText(tr("No flow passes these filters"), tr("Choose another source, destination or severity."));
    }
    const bool table = asTable_->isChecked() && !shown_->empty();
    if (table) {
        table_->setFlows(*shown_, session_.state());
        table_->select(indicesOf(selected_));
    } else {
        table_->setFlows({}, nullptr);
    }
    content_->setCurrentWidget(shown_->empty() ? empty_ : table ? static_cast<QWidget*>(table_) : graph_);
    graphTools_->setEnabled(content_->currentWidget() == graph_);
    bar_->setVisible(!all_.empty());
    inspector_->setVisible(!shown_->empty());
}

void FlowsPage::layOut() {
    layout_.request_stop();
    layout_ = {};
    const FlowSet expanded = indicesOf(expanded_);
    allSteps_->setChecked(!shown_->empty() && expanded.size() == shown_->size());
    showSelection();
    graph_->setCursor(Qt::BusyCursor);

    const auto work = [flows = shown_, expanded, stop = layout_.get_token()] {
        return report::graphOfBundle(*flows, expanded, stop);
    };
    const auto failed = [this](const QString& message) {
        session_.fail(message);
        hideSteps();
    };
    Task* task = Task::start(this, work, [this](report::FlowGraph graph) { showGraph(std::move(graph)); }, failed);
    task_ = task;
    if (!expanded.empty()) {
        emit placingSteps(task);
    }
}

void FlowsPage::hideSteps() {
    graph_->unsetCursor();
    if (!std::exchange(expanded_, {}).empty()) {
        layOut();
    }
}

void FlowsPage::showGraph(report::FlowGraph graph) {
    const bool moved = graph.nodes.size() != graph_->graph().nodes.size();
    graph_->unsetCursor();
    graph_->setGraph(std::move(graph));
    showSelection();
    if (!moved) {
        return;
    }
    currentEdge_.reset();
    const FlowSet selected = indicesOf(selected_);
    const std::size_t first = selected.empty() ? 0 : *selected.begin();
    for (const report::GraphNode& node : graph_->graph().nodes) {
        if (node.kind == report::GraphNode::Kind::Source && node.flows.contains(first)) {
            graph_->centerOn(node.box.x, node.box.y);
            break;
        }
    }
}

void FlowsPage::select(const FlowSet& flows) {
    selected_.clear();
    for (const std::size_t flow : flows) {
        selected_.insert(shown_->at(flow).finding);
    }
    currentEdge_.reset();
    graph_->setCurrentNode({});
    showSelection();
}

void FlowsPage::showSelection() {
    const FlowSet selected = indicesOf(selected_);
    inspector_->setFlows(*shown_, selected, areExpanded(selected));
}

void FlowsPage::stepThroughEdges(int distance) {
    const report::FlowGraph& graph = graph_->graph();
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < graph.edges.size(); ++index) {
        if (graph.nodes[graph.edges[index].to].kind == report::GraphNode::Kind::Sink) {
            order.push_back(index);
        }
    }
    if (order.empty()) {
        return;
    }
    std::ranges::sort(order, {}, [&](std::size_t edge) {
        return std::pair(graph.edges[edge].curve.front().y, graph.edges[edge].curve.back().y);
    });
    const auto current = std::ranges::find(order, currentEdge_);
    const std::ptrdiff_t from = current == order.end() ? -1 : current - order.begin();
    const std::size_t edge = order[std::clamp<std::ptrdiff_t>(from + distance, 0, std::ssize(order) - 1)];
    select(graph.edges[edge].flows);
    currentEdge_ = edge;
    graph_->setAccessibleDescription(toQString(graph.edges[edge].description));
    graph_->bringIntoView(graph.nodes[graph.edges[edge].from].box);
}

void FlowsPage::toggleSteps(const FlowSet& flows) {
    const bool collapse = areExpanded(flows);
    for (const std::size_t flow : flows) {
        if (collapse) {
            expanded_.erase(shown_->at(flow).finding);
        } else {
            expanded_.insert(shown_->at(flow).finding);
        }
    }
    layOut();
}

FlowSet FlowsPage::indicesOf(const std::set<std::string>& findings) const {
    FlowSet indices;
    for (std::size_t index = 0; index < shown_->size(); ++index) {
        if (findings.contains(shown_->at(index).finding)) {
            indices.insert(index);
        }
    }
    return indices;
}

bool FlowsPage::areExpanded(const FlowSet& flows) const {
    return std::ranges::all_of(flows,
                               [this](std::size_t flow) { return expanded_.contains(shown_->at(flow).finding); });
}

void FlowsPage::save(const QString& path) const {
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        QBuffer picture;
        graph_->toImage().save(&picture, "PNG");
        audit::saveFile(path.toStdString(), picture.data().toStdString(), audit::sourcesOf(*session_.state()));
    } else {
        audit::saveFile(path.toStdString(), report::toSvg(graph_->graph()), audit::sourcesOf(*session_.state()));
    }
}

} // namespace assayer::views
