#include "views/flows/flow_inspector.h"

#include "core/audit/fate.h"
#include "core/audit/words.h"
#include "core/model/phrases.h"
#include "core/report/flow_graph_words.h"
#include "views/findings/arrangement.h"
#include "views/findings/decision_buttons.h"
#include "views/flows/graph_items.h"
#include "views/session/session.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedLayout>

namespace assayer::views {
namespace {

using report::Ink;

constexpr int lineCountRole = Qt::UserRole + 1;

/// A short piece of an edge, or a small card, for the legend.
class Sample : public QWidget {
public:
    Sample(Ink ink, double width, bool broken, bool card = false)
        : edge_{.curve = {{0, 9}, {10, 9}, {20, 9}, {32, 9}}, .ink = ink, .width = width, .overrides = broken},
          node_{.box = {1, 2, 30, 14}, .unresolved = broken}, card_(card) {
        setFixedSize(34, 18);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QStyleOptionGraphicsItem option;
        if (card_) {
            NodeItem(node_).paint(&painter, &option, this);
        } else {
            EdgeItem(edge_).paint(&painter, &option, this);
        }
    }

private:
    report::GraphEdge edge_;
    report::GraphNode node_;
    bool card_;
};

std::size_t flowOf(const QListWidgetItem* item) {
    return item->data(Qt::UserRole).toULongLong();
}

} // namespace

FlowInspector::FlowInspector(Session& session, QWidget* parent)
    : QFrame(parent), session_(session), pages_(new QStackedLayout(this)) {
    named(this, "flowInspector", tr("The selected flows"));
    setRole(this, FrameRole::Surface);
    pages_->addWidget(makeGuide());
    pages_->addWidget(makeDetails());
}

QWidget* FlowInspector::makeGuide() {
    auto* guide = new QWidget;
    QVBoxLayout* column = makeColumn(guide, space::l, space::s);
    column->addWidget(makeParagraph(tr("What reaches where"), TextRole::Heading));
    column->addWidget(totals_ = makeParagraph());
    column->addWidget(secrets_ = new QWidget);
    QVBoxLayout* secrets = makeColumn(secrets_, 0, space::xs);
    secrets->addWidget(makeLabel(tr("What becomes of each secret"), TextRole::Section));
    secrets->addWidget(fates_ = named(makeParagraph(), "secretFates", tr("What becomes of each secret")));
    column->addSpacing(space::s);
    const auto addKey = [&](Sample* sample, const QString& text) {
        QHBoxLayout* row = makeRow(nullptr, 0, space::s);
        row->addWidget(sample, 0, Qt::AlignTop);
        row->addWidget(makeParagraph(text), 1);
        column->addLayout(row);
    };
    addKey(new Sample(Ink::High, 2.6, false), tr("A high or critical risk"));
    addKey(new Sample(Ink::Medium, 1.7, false), tr("A medium risk"));
    addKey(new Sample(Ink::Accent, 1.7, false), tr("A secret, at low or no risk"));
    addKey(new Sample(Ink::Line, 1.1, false), tr("Other data"));
    addKey(new Sample(Ink::Line, 1.1, true), tr("A setting that can replace the host"));
    addKey(new Sample(Ink::Line, 1.1, true, true), tr("A step through code that is not in the bundle"));
    column->addSpacing(space::s);
    column->addWidget(makeParagraph(tr("Click a line or a card, or use the arrow keys, to see its flows and decide "
                                       "them. A double click or Enter shows their steps."),
                                    TextRole::Muted));
    column->addStretch();
    return makeScrollPage(guide, tr("What reaches where"));
}

QWidget* FlowInspector::makeDetails() {
    auto* details = new QWidget;
    QVBoxLayout* column = makeColumn(details, space::m, space::s);
    column->addWidget(heading_ = makeParagraph({}, TextRole::Strong));
    column->addWidget(message_ = makeParagraph({}, TextRole::Muted));

    QPushButton* open = makeButton(tr("Open in the editor"), "flowOpen", ButtonRole::Link);
    steps_ = makeButton({}, "flowToggleSteps", ButtonRole::Link);
    QHBoxLayout* links = makeRow(nullptr, 0, space::l);
    links->addWidget(steps_);
    links->addWidget(open);
    links->addStretch();
    column->addLayout(links);

    list_ = named(new QListWidget, "flowList", tr("The places of the selected flows"));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setItemDelegate(
        new RowDelegate(list_, [](const QModelIndex& row) { return row.data(lineCountRole).toInt(); }));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column->addWidget(list_, 1);

    reason_ = named(new QLineEdit, "flowReason", tr("Reason for the decision"));
    reason_->setPlaceholderText(tr("Reason (optional)"));
    column->addWidget(scope_ = makeLabel({}, TextRole::Section));
    column->addWidget(reason_);
    column->addWidget(buttons_ = new DecisionButtons("flow"));
    connect(buttons_, &DecisionButtons::chosen, this, &FlowInspector::decide);

    const auto openPicked = [this] { session_.revealFinding(selected_.at(*pickedFlows().begin()).finding); };
    connect(open, &QPushButton::clicked, this, openPicked);
    connect(list_, &QListWidget::itemActivated, this, openPicked);
    connect(steps_, &QPushButton::clicked, this, &FlowInspector::stepsToggled);
    connect(list_, &QListWidget::itemSelectionChanged, this, &FlowInspector::describePicked);
    return details;
}

void FlowInspector::describeSecrets() {
    constexpr qsizetype mostSecrets = 40;
    QStringList lines;
    if (session_.isOpen()) {
        const ScanResult& scan = session_.state()->scan();
        for (const Capability& capability : scan.capabilities) {
            if (capability.kind == CapabilityKind::Secret && lines.size() < mostSecrets) {
                lines.push_back(shown(translatedValue(capability.wording())) + '\n' +
                                shown(audit::fateOf(scan, capability)));
            }
        }
    }
    fates_->setText(lines.join("\n\n"));
    secrets_->setVisible(!lines.isEmpty());
}

void FlowInspector::setFlows(std::span<const report::RatedFlow> flows, const report::FlowSet& selected, bool expanded) {
    totals_->setText(tr("Flows shown: %1. Decided: %2.")
                         .arg(flows.size())
                         .arg(std::ranges::count(flows, true, &report::RatedFlow::decided)));
    describeSecrets();
    steps_->setText(expanded ? tr("Hide steps") : tr("Show steps"));

    const bool same = std::ranges::equal(selected, selected_, [&](std::size_t index, const auto& entry) {
        return flows[index].finding == entry.second.finding;
    });
    selected_.clear();
    std::set<std::string> routes;
    for (const std::size_t index : selected) {
        routes.insert(report::routeTitle(selected_.emplace(index, flows[index]).first->second.flow));
    }
    const bool oneRoute = routes.size() == 1;
    {
        const QSignalBlocker blocker(list_);
        if (!same) {
            list_->clear();
        }
        for (int row = 0; const auto& [index, rated] : selected_) {
            const audit::Item& item = *session_.state()->find(rated.finding);
            QListWidgetItem* entry = same ? list_->item(row++) : new QListWidgetItem(list_);
            const Row shownRow{.icon = iconOf(rated.severity),
                               .title = shortPlaceOf(item.finding.location.value_or(Location{})),
                               .trailing = item.decision.state == DecisionState::Unreviewed
                                               ? QString()
                                               : toQString(audit::labelOf(item)),
                               .trailingIcon = iconOf(item.decision.state),
                               .detail = oneRoute ? QString() : shown(report::routeTitle(rated.flow))};
            for (const int role : {int{Qt::DisplayRole}, int{Qt::ToolTipRole}, RowDelegate::rowRole}) {
                entry->setData(role, shownRow.data(role));
            }
            entry->setData(lineCountRole, oneRoute ? 1 : 2);
            entry->setData(Qt::UserRole, static_cast<qulonglong>(index));
        }
    }
    pages_->setCurrentIndex(selected.empty() ? 0 : 1);
    describePicked();
}

void FlowInspector::describePicked() {
    const report::FlowSet flows = pickedFlows();
    if (!flows.empty()) {
        std::set<std::string> routes;
        std::vector<const audit::Item*> items;
        for (const std::size_t index : flows) {
            routes.insert(report::routeTitle(selected_.at(index).flow));
            items.push_back(session_.state()->find(selected_.at(index).finding));
        }
        const audit::Item* first = items.front();
        buttons_->mark(sharedStateOf(items));
        heading_->setText(routes.size() == 1 ? shown(*routes.begin()) : tr("%1 routes").arg(routes.size()));
        message_->setText(
            tr("%1: %2").arg(wordFor(first->finding.severity), shown(translated(first->finding).message)));
        message_->setVisible(routes.size() == 1);
        scope_->setText(flows.size() == 1 ? tr("Decide this flow") : tr("Decide these %1 flows").arg(flows.size()));
    }
    emit picked(flows);
}

report::FlowSet FlowInspector::pickedFlows() const {
    report::FlowSet flows;
    const bool all = !list_->selectionModel()->hasSelection();
    for (int row = 0; row < list_->count(); ++row) {
        if (all || list_->item(row)->isSelected()) {
            flows.insert(flowOf(list_->item(row)));
        }
    }
    return flows;
}

void FlowInspector::decide(DecisionState state) {
    std::vector<std::string> findings;
    for (const std::size_t index : pickedFlows()) {
        findings.push_back(selected_.at(index).finding);
    }
    const std::string reason = reason_->text().trimmed().toStdString();
    if (!findings.empty() && session_.change([&](audit::Audit& audit) { audit.decide(findings, state, reason); })) {
        reason_->clear();
    }
}

} // namespace assayer::views
