#include "app/gui/audit_screen.h"

#include "app/gui/workbench.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace assayer::gui {

using namespace views;

AuditScreen::AuditScreen(const Session& session)
    : session_(session), queue_(makeToolButton("back", tr("Back to the queue (Q)"), "queueButton")),
      name_(new ElidedLabel(TextRole::Heading)), outcome_(new BadgeLabel), progress_(new ElidedLabel(TextRole::Small)),
      tabs_(named(new QTabBar, "pageTabs", tr("Pages"))), buttons_(makeRow(nullptr, 0, space::xs)),
      pages_(new QStackedWidget) {
    name_->setObjectName("bundleName");
    outcome_->setObjectName("outcomeBadge");
    progress_->setObjectName("auditProgress");
    tabs_->setExpanding(false);
    queue_->hide();

    QHBoxLayout* title = makeRow(nullptr, 0, space::s);
    title->addWidget(name_);
    title->addWidget(outcome_);
    title->addStretch();
    QVBoxLayout* names = makeColumn(nullptr, space::xs, 1);
    names->addLayout(title);
    names->addWidget(progress_);
    QFrame* bar = makeFrame(FrameRole::Bar);
    QHBoxLayout* row = makeRow(bar, 0, space::s);
    row->setContentsMargins(space::s, 0, space::s, 0);
    row->addWidget(queue_);
    row->addLayout(names, 1);
    row->addWidget(tabs_, 0, Qt::AlignBottom);
    row->addSpacing(space::m);
    row->addLayout(buttons_);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(pages_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        pages_->setCurrentIndex(index);
        if (!tabs_->hasFocus() && pages_->currentWidget()->focusProxy()) {
            pages_->currentWidget()->setFocus();
        }
        emit pageChanged();
    });
    connect(&session, &Session::changed, this, &AuditScreen::refresh);
    connect(&session, &Session::readingChanged, this, &AuditScreen::refresh);
}

void AuditScreen::addPage(const Page& page) {
    pages_->addWidget(page.widget);
    tabs_->setTabData(tabs_->addTab(page.title), page.name);
}

int AuditScreen::indexOf(const QString& name) const {
    for (int index = 0; index < tabs_->count(); ++index) {
        if (tabs_->tabData(index) == name) {
            return index;
        }
    }
    return -1;
}

void AuditScreen::showPage(const QString& name) {
    tabs_->setCurrentIndex(indexOf(name));
}

void AuditScreen::setPageVisible(const QString& name, bool visible) {
    if (visible != hasPage(name)) {
        tabs_->setTabVisible(indexOf(name), visible);
        tabs_->updateGeometry();
    }
}

bool AuditScreen::hasPage(const QString& name) const {
    return tabs_->isTabVisible(indexOf(name));
}

void AuditScreen::addButton(const QString& name, const QString& text, const QString& icon,
                            const QList<QAction*>& actions) {
    if (actions.empty()) {
        return;
    }
    QToolButton* button = makeToolButton(icon, text, name);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({space::icon + space::s, space::icon});
    if (actions.size() == 1) {
        button->setToolTip(actions.front()->toolTip());
        connect(button, &QToolButton::clicked, actions.front(), &QAction::trigger);
    } else {
        button->setToolTip({});
        button->setMenu(new QMenu(button));
        button->menu()->addActions(actions);
        button->setPopupMode(QToolButton::InstantPopup);
    }
    buttons_->addWidget(button);
}

void AuditScreen::refresh() {
    const auto state = session_.state();
    if (!state) {
        return;
    }
    const BundleInfo& info = state->newest().info;
    name_->setText(shown(info.name + ' ' + info.version).simplified());
    QString caption = tr("Suggested: %1");
    if (state->signedOutcome()) {
        caption = state->changedSinceSigning() ? tr("%1, changed since signing") : tr("Signed: %1");
    }
    const Outcome outcome = state->signedOutcome().value_or(audit::outcomeOfDecisions(*state));
    // No engine can show that a skill is safe, so only a person's Pass is called that, and only it is green.
    const bool quiet = outcome == Outcome::Pass && !state->signedOutcome();
    outcome_->setBadge([caption, outcome, quiet, outdated = state->changedSinceSigning()] {
        if (quiet) {
            return Badge{tr("No serious finding"), colours().muted, icon("info")};
        }
        Badge badge = Badge::of(outcome);
        badge.text = caption.arg(badge.text);
        badge.icon = outdated ? icon("warning", &Colours::warning) : badge.icon;
        return badge;
    });
    outcome_->setVisible(session_.assistance().suggestsOutcome);
    const auto& list = session_.readingList();
    outcome_->setToolTip(plainTip(toQString(audit::describeReading(list))));

    const auto& files = state->scan().files;
    const auto assets = std::ranges::count(files, FileStatus::Asset, &FileReport::status);
    QStringList parts{state->groups.empty()
                          ? tr("No findings")
                          : tr("%1 of %n group(s) decided", nullptr, static_cast<int>(state->groups.size()))
                                .arg(state->decidedGroups()),
                      tr("%1 of %n file(s) analysed", nullptr, static_cast<int>(std::ssize(files) - assets))
                          .arg(std::ranges::count(files, FileStatus::Analysed, &FileReport::status))};
    if (!list.empty()) {
        parts.insert(
            1, tr("%1 of %2 read").arg(std::ranges::count(list, false, &audit::Reading::isOpen)).arg(list.size()));
    }
    if (const std::size_t disputed = state->disagreements(); disputed > 0) {
        parts << tr("%1 disputed").arg(disputed);
    }
    if (session_.isReadOnly()) {
        parts << tr("read-only");
    }
    progress_->setText(parts.join(" · "));
}

} // namespace assayer::gui
