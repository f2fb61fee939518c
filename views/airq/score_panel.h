#pragma once

#include "core/airq/scores.h"

#include <QFrame>

class QLabel;

namespace assayer::views {

class BadgeLabel;
class QuadrantChart;

/// The quadrant chart and the four scores of a risk profile.
class ScorePanel : public QFrame {
    Q_OBJECT

public:
    ScorePanel();

    void setProfile(const airq::Profile& profile);

private:
    QuadrantChart* chart_;
    QLabel* quadrant_;
    QLabel* meaning_;
    QLabel* adaptation_;
    std::array<QLabel*, airq::metricCount> values_{};
    std::array<BadgeLabel*, airq::metricCount> bands_{};
};

} // namespace assayer::views
