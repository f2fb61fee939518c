#include "views/theme/form_dialog.h"

#include "views/theme/widgets.h"

#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace assayer::views {

FormDialog::FormDialog(QWidget* parent, const QString& objectName, const QString& title, const QString& acceptText)
    : QDialog(parent), form_(new QFormLayout), error_(makeParagraph({}, TextRole::Error)) {
    setObjectName(objectName);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(480);
    form_->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form_->setVerticalSpacing(space::s);
    error_->setObjectName("dialogError");
    error_->hide();

    QPushButton* cancel = makeButton(tr("Cancel"), "cancelDialog");
    QPushButton* confirm = makeButton(acceptText, "acceptDialog", ButtonRole::Primary);
    connect(cancel, &QPushButton::clicked, this, &FormDialog::reject);
    connect(confirm, &QPushButton::clicked, this, &FormDialog::accept);
    QHBoxLayout* buttons = makeRow(nullptr, 0, space::s);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(confirm);

    QVBoxLayout* column = makeColumn(this, space::l, space::m);
    column->addLayout(form_, 1);
    column->addWidget(error_);
    column->addLayout(buttons);
    confirm->setDefault(true);
}

void FormDialog::addField(const QString& label, const QString& objectName, QWidget* field) {
    form_->addRow(makeLabel(label, TextRole::Section), named(field, objectName, label));

    if (!focusWidget()) {
        field->setFocus();
    }
}

QPlainTextEdit* FormDialog::addText(const QString& label, const QString& objectName, const QString& text) {
    auto* edit = add(label, objectName, new QPlainTextEdit(text));
    edit->setTabChangesFocus(true);
    edit->setMaximumHeight(6 * fontMetrics().height());
    return edit;
}

void FormDialog::accept() {
    try {
        if (apply_) {
            apply_();
        }
        QDialog::accept();
    } catch (const std::exception& error) {
        error_->setText(QString::fromUtf8(error.what()));
        error_->show();
    }
}

} // namespace assayer::views
