#include "views/flows/flow_panel.h"

#include "core/bundle/bundle.h"
#include "core/report/flow_graph_words.h"
#include "views/flows/graph_view.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QToolButton>

namespace assayer::views {

FlowPanel::FlowPanel(Session& session, QWidget* parent)
    : QFrame(parent), session_(session), summary_(new ElidedLabel(TextRole::Body, Qt::ElideLeft)),
      position_(makeLabel({}, TextRole::Small)), view_(named(new GraphView, "flowSteps", tr("The steps of the flow"))) {
    named(this, "flowPanel", tr("Flow"));
    QFrame* bar = makeFrame(FrameRole::Bar);
    QHBoxLayout* row = makeRow(bar, 0, space::xs);
    row->setContentsMargins(space::m, 1, space::xs, 1);
    row->addWidget(makeLabel(tr("Flow"), TextRole::Section));
    row->addSpacing(space::xs);
    row->addWidget(summary_, 1);
    row->addWidget(position_);
    const auto move = [this](int distance) { goToStep(step_ ? static_cast<int>(*step_) + distance : distance - 1); };
    const auto addArrow = [&](const QString& iconName, const QString& text, const QString& name, int distance) {
        QToolButton* button = makeToolButton(iconName, text, name);
        connect(button, &QToolButton::clicked, this, [=] { move(distance); });
        row->addWidget(button);
    };
    addArrow("back", tr("Previous step"), "flowPreviousStep", -1);
    addArrow("forward", tr("Next step"), "flowNextStep", 1);
    view_->addZoomButtons(*row);

    QVBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(view_, 1);

    connect(view_, &GraphView::stepped, this, move);
    connect(view_, &GraphView::nodeClicked, this,
            [this](std::size_t node) { goToStep(static_cast<int>(cards_.at(std::min(node, cards_.size() - 1)))); });
    connect(view_, &GraphView::resized, this, [this] {
        if (view_->size() != laidOutFor_) {
            layOut();
        }
    });
    connect(&session, &Session::currentChanged, this, &FlowPanel::followFinding);
    connect(&session, &Session::changed, this, &FlowPanel::followFinding);
    connect(&session, &Session::locationChanged, this, &FlowPanel::followLocation);
    hide();
}

QSize FlowPanel::sizeHint() const {
    // Room for two rows of steps. It is the same for every flow, so that the editor above keeps still.
    return {QFrame::sizeHint().width(), 228};
}

void FlowPanel::followFinding() {
    std::optional<report::RatedFlow> flow;
    if (const audit::Item* item = session_.currentItem()) {
        if (const Flow* found = session_.state()->flowOf(item->finding); found && !found->steps.empty()) {
            flow = {.flow = *found,
                    .finding = item->finding.id,
                    .severity = item->finding.severity,
                    .dismissed = item->dismissed()};
        }
    }
    if (flow == flow_) {
        return;
    }
    flow_ = std::move(flow);
    step_.reset();
    if (flow_) {
        summary_->setText(shown(report::routeTitle(flow_->flow)));
        layOut();
        followLocation();
    }
    setVisible(flow_.has_value());
}

void FlowPanel::followLocation() {
    if (!flow_) {
        return;
    }
    const std::vector<FlowStep>& steps = flow_->flow.steps;
    // Two steps can share a place, so the one that was chosen stays.
    std::optional<std::size_t> step = step_;
    if (!step || steps[*step].location != session_.location()) {
        step.reset();
        for (std::size_t index = 0; index < steps.size(); ++index) {
            if (steps[index].location == session_.location()) {
                step = index;
            }
        }
    }
    showStep(step);
}

void FlowPanel::layOut() {
    laidOutFor_ = view_->size();
    if (flow_) {
        cards_ = view_->setFlow(*flow_, step_);
        const auto card = std::ranges::find(cards_, step_);
        view_->setCurrentNode(card == cards_.end() ? std::nullopt : std::optional<std::size_t>(card - cards_.begin()));
    }
}

void FlowPanel::goToStep(int step) {
    if (flow_) {
        showStep(std::clamp(step, 0, static_cast<int>(flow_->flow.steps.size()) - 1));
        if (const Location location = flow_->flow.steps[*step_].location;
            session_.state()->bundle().find(location.file)) {
            session_.goTo(location);
        }
    }
}

void FlowPanel::showStep(std::optional<std::size_t> step) {
    step_ = step;
    if (cards_.size() < flow_->flow.steps.size()) {
        layOut();
    } else {
        view_->setCurrentNode(step);
    }
    position_->setText(step ? tr("Step %1 of %2").arg(*step + 1).arg(flow_->flow.steps.size()) : QString());
    view_->setAccessibleDescription(view_->currentNode() ? toQString(view_->currentNode()->description) : QString());
}

} // namespace assayer::views
