#include "views/training/tour.h"

#include "views/theme/outline.h"
#include "views/theme/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

#include <set>

namespace assayer::views {
namespace {

struct Stop {
    QString page;
    QString widget;
    QString heading;
    QString text;
};

std::vector<Stop> stops() {
    return {
        {"overview", "overviewPage", Tour::tr("Start from the overview"),
         Tour::tr("On the left is what the skill claims and what it can do. On the right is what to read first. "
                  "This skill is an example, and nothing that you decide in the tour is kept.")},
        {"review", "findingsList", Tour::tr("Findings come in groups"),
         Tour::tr("One cause is one group, and what most needs a person stands first. J and K move through them.")},
        {"review", "editor", Tour::tr("Read each in its code"),
         Tour::tr("The evidence is underlined, hidden text is made visible, and the margin marks what has an effect. "
                  "Nothing in a bundle is ever run.")},
        {"review", "detailPanel", Tour::tr("One key decides"),
         Tour::tr("C confirms a risk, E says that it is expected, F that it is a false positive. Ctrl+Z takes it back. "
                  "Try it: decisions made in the tour are not kept.")},
        {"review", "readingPanel", Tour::tr("Then read what no engine flagged"),
         Tour::tr("The reading list has the passages that seem most out of place, and the files that run. Space clears "
                  "one and goes on, and H makes it a finding.")},
        {"capabilities", "capabilitiesPage", Tour::tr("What it can do, beside what it says"),
         Tour::tr("A skill can mislead without a single finding. Each power links to its evidence.")},
        {"flows", "flowGraph", Tour::tr("Which secret reaches which host"),
         Tour::tr("Sources stand on the left and destinations on the right. Click a line to see its flows.")},
        {"report", "reportPage", Tour::tr("You give the outcome"),
         Tour::tr("Write the overview, sign, and export one page. Assayer suggests, and never decides for you. F1 "
                  "opens the manual.")}};
}

} // namespace

Tour::Tour()
    : heading_(makeLabel({}, TextRole::Strong)), text_(makeParagraph()),
      next_(makeButton({}, "tourNext", ButtonRole::Primary)), skip_(makeButton(tr("Skip"), "tourSkip")) {
    named(this, "tour", tr("Tour"));
    setRole(this, FrameRole::Notice);
    QVBoxLayout* words = makeColumn(nullptr, 0, 2);
    words->addWidget(heading_);
    words->addWidget(text_);
    QHBoxLayout* row = makeRow(this, space::s, space::s);
    row->setContentsMargins(space::m, space::s, space::m, space::s);
    row->addLayout(words, 1);
    row->addWidget(skip_);
    row->addWidget(next_);
    // Space belongs to the reading list, which the tour invites the user to try.
    next_->setAutoDefault(true);
    connect(next_, &QPushButton::clicked, this, &Tour::advance);
    connect(skip_, &QPushButton::clicked, this, [this] {
        end();
        emit dismissed();
    });
    hide();
}

void Tour::offer() {
    heading_->setText(tr("New to Assayer?"));
    text_->setText(tr("A tour of the window takes one minute. You can also find it under Help."));
    next_->setText(tr("Take the tour"));
    show();
}

void Tour::begin() {
    stop_ = 0;
    show();
    advance();
    next_->setFocus();
    emit dismissed();
}

void Tour::end() {
    delete outline_;
    stop_.reset();
    skip_->setText(tr("Skip"));
    hide();
}

void Tour::advance() {
    const std::vector<Stop> all = stops();
    if (!stop_) {
        emit accepted();
        return;
    }
    if (*stop_ == all.size()) {
        end();
        emit courseWanted();
        return;
    }
    const Stop& stop = all[(*stop_)++];
    const bool last = *stop_ == all.size();
    heading_->setText(tr("%1 of %2: %3").arg(*stop_).arg(all.size()).arg(stop.heading));
    text_->setText(stop.text);
    next_->setText(last ? tr("Go to the course") : tr("Next"));
    skip_->setText(last ? tr("Done") : tr("Skip"));
    emit pageWanted(stop.page);
    next_->setFocus();
    delete outline_;
    if (auto* target = window()->findChild<QWidget*>(stop.widget)) {
        outline_ = named(new Outline(target, 3), "tourOutline", {});
    }
}

} // namespace assayer::views
