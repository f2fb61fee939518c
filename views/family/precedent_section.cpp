#include "views/family/precedent_section.h"

#include "core/registry/addresses.h"
#include "views/family/kin.h"
#include "views/queue/queue_runner.h"
#include "views/session/links.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QPushButton>

namespace assayer::views {

PrecedentSection::PrecedentSection(Session& session, QueueRunner& runner, const Kin& kin)
    : session_(session), runner_(runner), kin_(kin), column_(makeColumn(this, 0, space::xs)) {
    setObjectName("precedents");
    connect(&session, &Session::currentChanged, this, &PrecedentSection::lookUp);
    connect(&session, &Session::changed, this, &PrecedentSection::lookUp);
    connect(&kin, &Kin::changed, this, &PrecedentSection::lookUp);
    hide();
}

void PrecedentSection::lookUp() {
    const audit::Item* item = kin_.isActive() ? session_.currentItem() : nullptr;
    const std::string id = item ? item->finding.id : std::string();
    if (std::exchange(finding_, id) != id) {
        precedents_.clear();
        lookingUp_.cancel();
        if (item) {
            lookingUp_ = runner_.ask(
                this,
                [state = session_.state(), item, file = session_.audit()->file()](IndexDesk& desk) {
                    return desk.hasIndex() && desk.listing()
                               ? registry::precedentsFor(desk.index(), *state, item->finding, file)
                               : std::vector<registry::Precedent>();
                },
                [this](std::vector<registry::Precedent> precedents) {
                    precedents_ = std::move(precedents);
                    present();
                });
        }
    }
    present();
}

void PrecedentSection::present() {
    clearLayout(column_);
    const audit::Item* item = finding_.empty() ? nullptr : session_.currentItem();
    for (const registry::Precedent& precedent : precedents_) {
        const QString sentence = precedent.sameCode
                                     ? tr("%1 for the same code. Bundles: %2, the latest %3.")
                                     : tr("%1 for the same rule and address. Bundles: %2, the latest %3.");
        QFrame* box = makeFrame(FrameRole::Box);
        QVBoxLayout* lines = makeColumn(box, space::s, space::xs);
        lines->addWidget(makeLabel(tr("Decided elsewhere"), TextRole::Section));
        lines->addWidget(makeParagraph(breakable(sentence.arg(
            wordFor(precedent.decision.state), QString::number(precedent.bundles), shown(precedent.title)))));
        const Decision& decision = precedent.decision;
        lines->addWidget(makeParagraph(
            breakable(shown(decision.reason.empty() ? decision.reviewer : decision.reviewer + ": " + decision.reason)),
            TextRole::Small));
        if (canAccept()) {
            QPushButton* take = makeButton(tr("Decide the same (P)"), "takePrecedent", ButtonRole::Link);
            connect(take, &QPushButton::clicked, this, &PrecedentSection::accept);
            lines->addWidget(take, 0, Qt::AlignLeft);
        }
        column_->addWidget(box);
    }
    if (item) {
        const audit::State& state = *session_.state();
        const std::string address =
            registry::concernOf(item->finding, state.flowOf(item->finding), state.bundle()).address;
        if (!address.empty()) {
            column_->addWidget(makeHostLink(session_, std::string(registry::hostIn(address))));
        }
    }
    setVisible(column_->count() > 0);
    emit changed();
}

bool PrecedentSection::canAccept() const {
    const audit::Item* item = session_.currentItem();
    return precedents_.size() == 1 && item && item->finding.id == finding_ &&
           item->decision.state == DecisionState::Unreviewed && !session_.isReadOnly();
}

void PrecedentSection::accept() {
    if (!canAccept()) {
        return;
    }
    const auto state = session_.state();
    const registry::Precedent precedent = precedents_.front();
    const auto keyOf = [&](const Finding& finding) {
        return precedent.sameCode && precedent.decision.state != DecisionState::Confirmed
                   ? registry::identityOf(finding)
                   : registry::concernOf(finding, state->flowOf(finding), state->bundle()).cause();
    };
    const std::string key = keyOf(session_.currentItem()->finding);
    std::vector<std::string> ids;
    for (const audit::Item* item : session_.selection()) {
        if (item->decision.state == DecisionState::Unreviewed && keyOf(item->finding) == key) {
            ids.push_back(item->finding.id);
        }
    }
    session_.changeSoon(
        [ids, precedent](audit::Audit& audit) {
            audit.decide(ids, precedent.decision.state, precedent.decision.reason);
        },
        [this] { emit accepted(); });
}

} // namespace assayer::views
