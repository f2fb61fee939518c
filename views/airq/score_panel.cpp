#include "views/airq/score_panel.h"

#include "core/airq/chart.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>
#include <QSvgRenderer>

namespace assayer::views {

class QuadrantChart : public QWidget {
public:
    QuadrantChart() { setMinimumSize(304, 256); }

    void setScores(const airq::Scores& scores) {
        scores_ = scores;
        setAccessibleDescription(toQString(airq::describeChart(scores)));
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const auto css = [](const QColor& colour) { return colour.name().toStdString(); };
        const Colours& theme = colours();
        QSvgRenderer svg(QByteArray::fromStdString(airq::quadrantSvg(
            scores_, {css(theme.raised), css(theme.selection), css(theme.text), css(theme.muted), css(theme.accent)})));
        QRectF area({}, svg.viewBoxF().size().scaled(size(), Qt::KeepAspectRatio));
        area.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        svg.render(&painter, area);
    }

private:
    airq::Scores scores_;
};

ScorePanel::ScorePanel()
    : chart_(named(new QuadrantChart, "quadrantChart", tr("Quadrant chart"))),
      quadrant_(makeLabel({}, TextRole::Heading)), meaning_(makeParagraph({}, TextRole::Muted)),
      adaptation_(
          makeParagraph(tr("AIRQ rates agents. Applying it to a skill is Assayer's adaptation."), TextRole::Small)) {
    setRole(this, FrameRole::Surface);
    named(this, "riskScores", tr("Scores"));
    auto* grid = new QGridLayout;
    grid->setSpacing(space::s);
    grid->setColumnStretch(0, 1);
    for (int row = 0; const airq::Criterion& metric : airq::metrics()) {
        QLabel* title = makeLabel(toQString(metric.title));
        title->setToolTip(plainTip(toQString(metric.question)));
        values_.at(row) = makeLabel({}, TextRole::Strong);
        values_.at(row)->setObjectName("score-" + toQString(metric.key));
        bands_.at(row) = new BadgeLabel;
        grid->addWidget(title, row, 0);
        grid->addWidget(values_.at(row), row, 1, Qt::AlignRight);
        grid->addWidget(bands_.at(row), row, 2);
        ++row;
    }
    QVBoxLayout* column = makeColumn(this, space::l, space::s);
    column->addWidget(quadrant_);
    column->addWidget(meaning_);
    column->addWidget(chart_);
    column->addLayout(grid);
    column->addWidget(
        makeParagraph(tr("A higher AIRQ score is better. It is no ranking of risk, and the bands are Assayer's own."),
                      TextRole::Small));
    column->addWidget(adaptation_);
    column->addStretch();
}

void ScorePanel::setProfile(const airq::Profile& profile) {
    const bool rated = airq::scoresOf(profile).has_value();
    const airq::Scores scores = airq::scoresOf(profile).value_or(airq::Scores{});
    chart_->setScores(scores);
    chart_->setVisible(rated);
    quadrant_->setText(rated ? toQString(nameOf(scores.quadrant)) : tr("Not rated yet"));
    meaning_->setText(rated ? toQString(airq::meaningOf(scores.quadrant))
                            : tr("The scores and the quadrant appear once every row is rated. Rows left: %1.")
                                  .arg(airq::unratedRows(profile).size()));
    adaptation_->setVisible(profile.subject == airq::Subject::Skill);
    for (std::size_t index = 0; const airq::Metric& metric : airq::metricsOf(scores)) {
        values_.at(index)->setText(
            rated ? tr("%1 / %2").arg(toQString(airq::formatScore(metric.value))).arg(metric.outOf) : tr("Unrated"));
        bands_.at(index)->setVisible(rated);
        bands_.at(index++)->setValue(metric.band);
    }
}

} // namespace assayer::views
