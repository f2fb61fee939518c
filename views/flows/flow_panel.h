#pragma once

#include "core/report/flow_graph.h"

#include <QFrame>

class QLabel;

namespace assayer::views {

class ElidedLabel;
class GraphView;
class Session;

/// The current finding's flow, step by step. It is hidden while there is none.
class FlowPanel : public QFrame {
    Q_OBJECT

public:
    explicit FlowPanel(Session& session, QWidget* parent = nullptr);

    QSize sizeHint() const override;

private:
    void followFinding();
    void followLocation();
    void layOut();
    void goToStep(int step);
    void showStep(std::optional<std::size_t> step);

    Session& session_;
    std::optional<report::RatedFlow> flow_;
    std::optional<std::size_t> step_;
    std::vector<std::size_t> cards_; ///< The step that each card shows.
    QSize laidOutFor_;
    ElidedLabel* summary_;
    QLabel* position_;
    GraphView* view_;
};

} // namespace assayer::views
