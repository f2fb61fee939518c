#include "views/engines/engines_page.h"

#include "core/importers/import.h"
#include "core/model/strings.h"
#include "views/capabilities/icon_heading.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

#include <ranges>

namespace assayer::views {

EnginesPage::EnginesPage(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), offers_(makeRow(nullptr, 0, space::s)),
      runs_(makeColumn(nullptr, 0, space::s)) {
    named(this, "enginesPage", tr("Other engines"));
    auto* content = new QWidget;

    QVBoxLayout* column = makeColumn(content, space::l, space::s);
    column->addLayout(offers_);
    column->addSpacing(space::s);
    column->addWidget(makeLabel(tr("What other engines say of this version"), TextRole::Heading));
    column->addLayout(runs_);
    column->addStretch(1);
    makeColumn(this)->addWidget(makeScrollPage(content, accessibleName()));
    connect(&session, &Session::scanChanged, new Refresher(this, [this] { showRuns(); }), &Refresher::request);
}

void EnginesPage::addOffer(const QString& iconName, const QString& title, const QString& description,
                           const std::vector<QAction*>& actions) {
    QFrame* card = makeFrame(FrameRole::Card);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* column = makeColumn(card, space::m, space::xs);
    column->addLayout(makeIconHeading(iconName, title));
    column->addWidget(makeParagraph(description, TextRole::Muted));
    column->addStretch();
    for (QAction* action : actions) {
        QPushButton* button = makeLink(action->text(), action->objectName() + "Button", Qt::ElideRight);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        column->addWidget(button, 0, Qt::AlignLeft);
    }
    offers_->addWidget(card, 1);
}

void EnginesPage::showRuns() {
    clearLayout(runs_);
    const auto state = session_.state();
    if (!state || state->runs.empty()) {
        runs_->addWidget(
            makeParagraph(tr("Nothing yet. All of this is optional, and nothing leaves this machine unless "
                             "you ask."),
                          TextRole::Muted));
        return;
    }
    for (const auto& run : state->runs | std::views::reverse) {
        runs_->addWidget(makeRunCard(*run));
    }
}

QWidget* EnginesPage::makeRunCard(const audit::Run& run) {
    QStringList facts{shown(run.engineVersion), shown(run.source)};
    if (run.time) {
        facts << dateTimeText(*run.time);
    }
    facts.removeAll(QString());
    auto* origin = new ElidedLabel(TextRole::Muted);
    origin->setText(facts.join(" · "));
    QHBoxLayout* heading = makeRow(nullptr, 0, space::m);
    heading->addWidget(makeLabel(shown(oneLine(run.title, 60)), TextRole::Strong));
    heading->addWidget(origin, 1);

    QFrame* card = makeFrame(FrameRole::Card);
    QVBoxLayout* column = makeColumn(card, space::m, space::xs);
    column->addLayout(heading);
    if (!run.summary.empty()) {
        column->addWidget(makeParagraph(shown(run.summary)));
    }
    if (run.summary.empty() || !run.findings.empty()) {
        column->addWidget(makeParagraph(toQString(importers::tallyOf(run, *session_.state()).sentence())));
    }
    for (const std::string& remark : run.remarks) {
        column->addWidget(makeParagraph(shown(remark), TextRole::Muted));
    }
    if (!run.findings.empty()) {
        QPushButton* open = makeButton(tr("Review its findings"), "reviewRun", ButtonRole::Link);
        heading->addWidget(open);
        connect(open, &QPushButton::clicked, this, [this, engine = run.engine] {
            const auto state = session_.state();
            const auto first = std::ranges::max_element(state->items, {}, [&](const audit::Item& item) {
                return std::pair(item.finding.engine == engine, !item.decided());
            });
            session_.revealFinding(first->finding.id);
        });
    }
    return card;
}

} // namespace assayer::views
