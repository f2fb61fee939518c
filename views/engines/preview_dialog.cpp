#include "views/engines/preview_dialog.h"

#include "views/session/session.h"
#include "views/theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace assayer::views {

PreviewDialog::PreviewDialog(Session& session, const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent), explanation_(makeParagraph()), text_(named(new QPlainTextEdit, "previewText", title)) {
    named(this, "preview", title);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(760, 480);
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setFont(codeFont());

    QPushButton* cancel = makeButton(tr("Cancel"), "previewCancel");
    QPushButton* go = makeButton(acceptText, "previewAccept", ButtonRole::Primary);
    go->setDefault(true);
    QHBoxLayout* buttons = makeRow(nullptr, 0, space::s);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(go);

    QVBoxLayout* column = makeColumn(this, space::l, space::m);
    column->addWidget(makeLabel(title, TextRole::Heading));
    column->addWidget(explanation_);
    column->addWidget(text_, 1);
    column->addLayout(buttons);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(go, &QPushButton::clicked, this, &QDialog::accept);
    connect(&session, &Session::switched, this, &QDialog::reject);
}

void PreviewDialog::setContent(const QString& explanation, const QString& text) {
    explanation_->setText(explanation);
    text_->setPlainText(text);
}

QCheckBox* PreviewDialog::addOption(const QString& text) {
    auto* option = named(new QCheckBox(text), "previewOption", text);
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(column->count() - 1, option);
    return option;
}

void PreviewDialog::useInterfaceFont() {
    text_->setFont(font());
}

} // namespace assayer::views
