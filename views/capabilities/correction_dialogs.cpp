#include "views/capabilities/correction_dialogs.h"

#include "core/model/phrases.h"
#include "core/model/strings.h"
#include "views/capabilities/capability_words.h"
#include "views/session/session.h"
#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace assayer::views {
namespace {

struct CorrectionDialogs {
    Q_DECLARE_TR_FUNCTIONS(CorrectionDialogs)
};

const QLineEdit* addCorrectionReason(FormDialog& dialog) {
    return dialog.add(CorrectionDialogs::tr("Reason, which the page shows"), "correctionReason", new QLineEdit);
}

} // namespace

void askToAddCapability(Session& session, QWidget* parent) {
    auto* dialog = new FormDialog(parent, "correctionDialog", CorrectionDialogs::tr("Add a capability"),
                                  CorrectionDialogs::tr("Add"));
    auto* kind = dialog->add(CorrectionDialogs::tr("What it does"), "correctionKind", new QComboBox);
    for (const CapabilityKind one : capabilityOrder) {
        kind->addItem(icon(wordsFor(one).icon), wordsFor(one).action);
    }
    const QLineEdit* value =
        dialog->add(CorrectionDialogs::tr("Which host, secret, command or file"), "correctionValue", new QLineEdit);
    const QLineEdit* reason = addCorrectionReason(*dialog);
    const std::optional<Location> place = session.location();
    QCheckBox* placed = nullptr;
    if (place) {
        placed =
            new QCheckBox(plainCaption(CorrectionDialogs::tr("It shows at %1").arg(shortPlaceOf(*place).right(60))));
        placed->setObjectName("correctionPlaced");
        dialog->form().addRow(placed);
    }
    dialog->onAccept([=, &session] {
        session.apply([&](audit::Audit& audit) {
            audit.correctCapability({.kind = capabilityOrder.at(kind->currentIndex()),
                                     .value = value->text().toStdString(),
                                     .reason = reason->text().toStdString(),
                                     .place = placed && placed->isChecked() ? place : std::nullopt});
        });
    });
    dialog->open();
}

void askToStrikeCapability(Session& session, const Capability& capability, QWidget* parent) {
    auto* dialog = new FormDialog(parent, "correctionDialog", CorrectionDialogs::tr("Strike a capability"),
                                  CorrectionDialogs::tr("Strike"));
    dialog->form().addRow(
        makeLabel(wordsFor(capability.kind).action, TextRole::Section),
        makeParagraph(breakable(shown(oneLine(translatedValue(capability.value), 200))), TextRole::Code));
    const QLineEdit* reason = addCorrectionReason(*dialog);
    dialog->onAccept([reason, kind = capability.kind, value = capability.value, &session] {
        session.apply(
            [&](audit::Audit& audit) { audit.correctCapability({kind, value, true, reason->text().toStdString()}); });
    });
    dialog->open();
}

} // namespace assayer::views
