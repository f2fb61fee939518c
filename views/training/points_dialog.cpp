#include "views/training/points_dialog.h"

#include "views/findings/arrangement.h"
#include "views/session/session.h"
#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"
#include "views/training/trainer.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>

namespace assayer::views {
namespace {

struct PointsDialog {
    Q_DECLARE_TR_FUNCTIONS(PointsDialog)
};

} // namespace

void askForOverviewPoints(Trainer& trainer, Outcome outcome, QWidget* parent) {
    const std::vector<training::OverviewPoint>& points = trainer.attempt()->lesson().overview;
    // In the order of the files, which says nothing of the point that each belongs to.
    std::set<Location> sorted;
    std::ranges::transform(points, std::inserter(sorted, sorted.end()), &training::OverviewPoint::evidence);
    const std::vector<Location> places(sorted.begin(), sorted.end());

    auto* dialog =
        new FormDialog(parent, "overviewPoints", PointsDialog::tr("Plan the overview"), PointsDialog::tr("Finish"));
    dialog->setMinimumWidth(820);
    dialog->form().addRow(makeParagraph(PointsDialog::tr(
        "For each point that belongs in the overview, choose the line that supports it. Leave the others out.")));
    std::vector<const QComboBox*> boxes;
    for (const training::OverviewPoint& point : points) {
        auto* box = new QComboBox;
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->addItem(PointsDialog::tr("Leave it out"));
        for (const Location& place : places) {
            box->addItem(shortPlaceOf(place) + "   " + excerptOf(trainer.session().state()->bundle(), place));
        }
        dialog->form().addRow(makeParagraph(shownText(point.title), TextRole::Strong));
        dialog->form().addRow(named(box, "point" + QString::number(boxes.size()), shownText(point.title)));
        boxes.push_back(box);
    }
    dialog->onAccept([&trainer, outcome, boxes, places] {
        training::Attempt::Choices choices;
        for (const QComboBox* box : boxes) {
            choices.push_back(box->currentIndex() > 0 ? std::optional(places[box->currentIndex() - 1]) : std::nullopt);
        }
        trainer.finish(outcome, choices);
    });
    dialog->open();
}

} // namespace assayer::views
