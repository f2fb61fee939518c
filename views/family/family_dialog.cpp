#include "views/family/family_dialog.h"

#include "views/family/family_view.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace assayer::views {

FamilyDialog::FamilyDialog(Session& session, Kin::Knowledge family, FamilySigner& signer, QWidget* parent)
    : FormDialog(parent, "familyDialog", tr("Decide and sign for all"), tr("Sign")), signer_(signer),
      family_(std::move(family)), proposal_{session.state(), session.audit()->file(), {}, family_.copies},
      outcome_(add(tr("Outcome"), "familyOutcome", new QComboBox)), counts_(makeParagraph({}, TextRole::Strong)),
      view_(new FamilyView("familyPreview")) {
    for (const Outcome outcome : {Outcome::Pass, Outcome::Review, Outcome::Malicious}) {
        outcome_->addItem(iconOf(outcome), wordFor(outcome));
    }
    const audit::State& lead = *proposal_.lead;
    outcome_->setCurrentIndex(static_cast<int>(
        lead.outcome && !lead.changedSinceSigning() ? *lead.outcome : audit::outcomeOfDecisions(lead)));
    const QLineEdit* reason = add(tr("Reason, which each page shows (optional)"), "familyReason", new QLineEdit);
    counts_->setObjectName("familyCounts");

    form().addRow(counts_);
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->setStretch(0, 0);
    column->insertWidget(1, view_, 1);
    resize(QSize(1040, 640).boundedTo(parent->size() - QSize(space::xl, space::xl)));
    new QShortcut(Qt::Key_Space, &view_->list(), [this] { toggleRead(); }, Qt::WidgetShortcut);
    connect(outcome_, &QComboBox::currentIndexChanged, this, &FamilyDialog::appraise);
    onAccept([this, reason] {
        for (const std::size_t row : read_) {
            members_[row].hold = registry::Hold::None;
        }
        signer_.sign(proposal_, members_, reason->text().toStdString());
    });
    appraise();
}

void FamilyDialog::appraise() {
    proposal_.outcome = static_cast<Outcome>(outcome_->currentIndex());
    appraising_.cancel();
    view_->setMembers(proposal_.lead, {}, {});
    members_.clear();
    read_.clear();
    findChild<QPushButton*>("acceptDialog")->setEnabled(false);
    if (const std::string objection = registry::objectionTo(proposal_); !objection.empty()) {
        counts_->setText(toQString(objection));
        return;
    }
    counts_->setText(tr("Comparing the members with the open bundle…"));
    appraising_ = signer_.appraise(this, proposal_, family_.others, [this](FamilySigner::Members members) {
        members_ = std::move(members);
        findChild<QPushButton*>("acceptDialog")->setEnabled(true);
        showMembers();
        showCounts();
    });
}

void FamilyDialog::showMembers() {
    std::vector<FamilyView::Member> found;
    found.reserve(members_.size());
    for (const registry::Member& member : members_) {
        found.push_back({member.row.found, member.why});
    }
    view_->setMembers(proposal_.lead, std::move(found), [this](std::size_t row) {
        const registry::Member& member = members_[row];
        const bool goes = member.hold == registry::Hold::None || read_.contains(row);
        return Row{.icon = goes ? icon("check", &Colours::good) : icon("warning", &Colours::warning),
                   .title = shown(member.row.title()),
                   .lead = goes ? tr("Will be signed") : tr("Held back"),
                   .leadColour = goes ? colours().good : colours().warning,
                   .detail = goes ? QString() : shown(member.why)};
    });
}

void FamilyDialog::showCounts() {
    const auto countOf = [this](registry::Hold hold) {
        return static_cast<std::size_t>(std::ranges::count(members_, hold, &registry::Member::hold));
    };
    const std::size_t going = countOf(registry::Hold::None) + read_.size();
    QString text = tr("To be signed with the open bundle: %L1. Held back: %L2. Signed before: %L3.")
                       .arg(going)
                       .arg(members_.size() - going)
                       .arg(family_.others.size() - members_.size());
    if (countOf(registry::Hold::Unread) > 0) {
        text = paragraphOf({text, tr("In the list, Space lets a member go once you have read its difference.")});
    }
    counts_->setText(text);
}

void FamilyDialog::toggleRead() {
    const std::optional<std::size_t> row = view_->shownInFull();
    if (!row || members_[*row].hold != registry::Hold::Unread) {
        return;
    }
    if (read_.erase(*row) == 0) {
        read_.insert(*row);
        view_->pick(std::min(*row + 1, members_.size() - 1));
    }
    view_->list().viewport()->update();
    showCounts();
}

} // namespace assayer::views
