#include "views/reading/sign_dialog.h"

#include "core/audit/standing.h"
#include "core/report/checklist.h"
#include "views/report/checklist_view.h"
#include "views/report/reason_field.h"
#include "views/session/autosave.h"
#include "views/session/session.h"
#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>

namespace assayer::views {
namespace {

struct SignDialog {
    Q_DECLARE_TR_FUNCTIONS(SignDialog)
};

/// The checks on the review itself, each with no more of its links than a dialog has room for.
std::vector<report::Check> checksBeforeSigning(const audit::State& state, const rules::Catalogue& catalogue) {
    constexpr std::size_t mostLinks = 2;
    using Kind = report::Check::Kind;
    std::vector<report::Check> checks = report::checklist(state, catalogue);
    std::erase_if(checks, [](const report::Check& check) {
        return check.kind != Kind::Findings && check.kind != Kind::Files && check.kind != Kind::Reading &&
               (check.kind != Kind::Disagreements || check.passed);
    });
    for (report::Check& check : checks) {
        check.details.resize(check.details.size() > mostLinks ? 0 : check.details.size());
    }
    return checks;
}

} // namespace

void askToSign(Session& session, QWidget* parent) {
    for (Autosave* autosave : parent->findChildren<Autosave*>()) {
        autosave->flush();
    }
    const auto state = session.state();
    const bool settles = state->outcomeIsDisputed();
    auto* dialog = new FormDialog(parent, "signDialog", SignDialog::tr("Sign the audit"),
                                  settles ? SignDialog::tr("Settle and sign") : SignDialog::tr("Sign"));
    auto* outcome = dialog->add(SignDialog::tr("Outcome"), "signOutcome", new QComboBox);
    outcome->addItem(iconOf(Outcome::Pass), SignDialog::tr("Pass: no serious finding stands"));
    outcome->addItem(iconOf(Outcome::Review), SignDialog::tr("Review: users must know of a real risk"));
    outcome->addItem(iconOf(Outcome::Malicious), SignDialog::tr("Malicious: it is an attack"));
    const Outcome pointedTo = session.assistance().suggestsOutcome ? audit::outcomeOfDecisions(*state) : Outcome::Pass;
    const bool chosenBefore = state->outcome && !state->changedSinceSigning();
    outcome->setCurrentIndex(
        static_cast<int>(chosenBefore ? *state->outcome : std::max(state->outcome.value_or(Outcome::Pass), pointedTo)));
    auto* reason = new ReasonField(*dialog, "signReason");
    auto* checks = new ChecklistView(session);
    checks->setChecks(checksBeforeSigning(*state, session.catalogue()));
    dialog->form().addRow(makeLabel(SignDialog::tr("What your signature rests on"), TextRole::Section), checks);
    QObject::connect(checks, &ChecklistView::linkFollowed, dialog, &QDialog::reject);

    dialog->onAccept([=, &session] {
        if (!session.isOpen() || session.state()->digest != state->digest) {
            throw Error(
                SignDialog::tr("The audit was just changed elsewhere. Look at it before you sign.").toStdString());
        }
        const auto chosen = static_cast<Outcome>(outcome->currentIndex());
        session.apply([&](audit::Audit& audit) {
            audit.sign({.outcome = chosen, .reason = reason->text().toStdString(), .settles = settles});
        });
        session.tell(SignDialog::tr("Signed %1. Ctrl+E exports the page.").arg(wordFor(chosen)));
    });
    const auto object = [=](int index) {
        reason->setObjection(audit::objectionTo(static_cast<Outcome>(index), *state));
    };
    QObject::connect(outcome, &QComboBox::currentIndexChanged, reason, object);
    object(outcome->currentIndex());
    dialog->open();
}

} // namespace assayer::views
