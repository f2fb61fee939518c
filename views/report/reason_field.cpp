#include "views/report/reason_field.h"

#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QFormLayout>
#include <QPushButton>

namespace assayer::views {

ReasonField::ReasonField(FormDialog& dialog, const QString& objectName)
    : dialog_(dialog), objection_(makeParagraph({}, TextRole::Strong)) {
    dialog.add(tr("Reason, to be printed with the outcome"), objectName, this);
    dialog.form().addRow(objection_);
    connect(this, &QLineEdit::textChanged, this, &ReasonField::refresh);
}

void ReasonField::setObjection(const std::string& objection) {
    setPlaceholderText(objection.empty() ? tr("Optional") : QString());
    objection_->setText(breakable(shown(objection)));
    objection_->setHidden(objection.empty());
    refresh();
    dialog_.layout()->activate();
    const int width = dialog_.isVisible() ? dialog_.width() : dialog_.minimumWidth();
    dialog_.resize(width, dialog_.heightForWidth(width));
}

void ReasonField::refresh() {
    dialog_.findChild<QPushButton*>("acceptDialog")->setEnabled(objection_->isHidden() || !text().trimmed().isEmpty());
}

} // namespace assayer::views
