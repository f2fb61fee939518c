#include "views/family/family_bar.h"

#include "core/registry/query.h"
#include "views/family/family_view.h"
#include "views/family/kin.h"
#include "views/queue/entry_words.h"
#include "views/session/links.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QPushButton>

namespace assayer::views {

FamilyBar::FamilyBar(Session& session, const Kin& kin)
    : session_(session), kin_(kin), publisher_(makeRow(nullptr)), text_(new ElidedLabel),
      differences_(makeButton({}, "showDifferences", ButtonRole::Link)),
      sign_(makeButton(tr("Decide and sign for all (Shift+A)"), "signAllButton", ButtonRole::Link)),
      panel_(new FamilyView("family")) {
    setObjectName("familyBar");
    setRole(this, FrameRole::Bar);
    QHBoxLayout* row = makeRow(this, 0, space::m);
    row->setContentsMargins(space::m, space::xs, space::m, space::xs);
    row->addLayout(publisher_);
    row->addWidget(text_, 1);
    row->addWidget(differences_);
    row->addWidget(sign_);
    connect(differences_, &QPushButton::clicked, this, [this] {
        setPanelWanted(!panelWanted_ || !panel_->isVisible());
        if (panelWanted_) {
            emit panelShown();
        }
    });
    connect(sign_, &QPushButton::clicked, this, &FamilyBar::signingWanted);
    connect(&session, &Session::switched, this, [this] { panelWanted_ = false; });
    connect(&kin, &Kin::changed, this, &FamilyBar::refresh);
    hide();
    panel_->hide();
}

void FamilyBar::setPanelWanted(bool wanted) {
    panelWanted_ = wanted;
    refresh();
}

void FamilyBar::refresh() {
    const Kin::Knowledge& known = kin_.known();
    const bool hasFamily = !known.others.empty();
    clearLayout(publisher_);
    if (!known.publisher.empty()) {
        const std::string term = registry::textOf({registry::Facet::Publisher, known.publisher});
        publisher_->addWidget(makeTermLink(session_, shown(known.publisher), toQString(term)));
    }
    QStringList parts{
        hasFamily ? tr("One of %1: %2.").arg(QLocale().toString(std::ssize(known.others) + 1), known.label) : QString(),
        known.lineage};
    parts.removeAll(QString());
    text_->setText(paragraphOf(parts));
    differences_->setText(panelWanted_ ? tr("Hide the others") : tr("Show the others"));
    differences_->setVisible(hasFamily);
    sign_->setVisible(hasFamily);
    setVisible(!parts.empty() || !known.publisher.empty());

    std::vector<FamilyView::Member> members;
    for (std::size_t index = 0; panelWanted_ && index < known.others.size(); ++index) {
        members.push_back({known.others[index].found});
    }
    panel_->setVisible(!members.empty());
    panel_->setMembers(session_.state(), std::move(members), [this](std::size_t row) {
        const registry::Entry& entry = kin_.known().others.at(row);
        return Row{.title = captionOf(entry),
                   .lead = stateTextOf(entry),
                   .leadColour = colours().muted,
                   .detail = shown(entry.origin.publisher)};
    });
}

} // namespace assayer::views
