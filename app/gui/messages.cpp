#include "app/gui/messages.h"

#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace assayer::gui {

using namespace views;

MessageBar::MessageBar() : icon_(new QLabel), text_(makeParagraph()), choices_(makeRow(nullptr, 0, space::s)) {
    setObjectName("messageBar");
    text_->setObjectName("messageText");
    QToolButton* close = makeToolButton("close", tr("Dismiss"), "dismissMessage");
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    QHBoxLayout* row = makeRow(this, 0, space::s);
    row->setContentsMargins(space::m, 6, space::s, 6);
    row->addWidget(icon_);
    row->addWidget(text_, 1);
    row->addLayout(choices_);
    row->addWidget(close);
    hide();
}

void MessageBar::fail(const QString& message) {
    present(true, message, {});
}

void MessageBar::ask(const QString& question, const std::vector<Choice>& choices) {
    present(false, question, choices);
}

void MessageBar::present(bool failure, const QString& text, const std::vector<Choice>& choices) {
    constexpr qsizetype longestMessage = 1000;
    setRole(this, failure ? FrameRole::Failure : FrameRole::Notice);
    icon_->setPixmap(
        (failure ? icon("warning", &Colours::danger) : icon("info", &Colours::accent)).pixmap(space::icon));
    text_->setText(shown(text.left(longestMessage).toStdString()));
    clearLayout(choices_);
    for (const Choice& choice : choices) {
        QPushButton* button =
            makeButton(choice.text, choice.name, choices_->isEmpty() ? ButtonRole::Primary : ButtonRole::Normal);
        connect(button, &QPushButton::clicked, this, [this, run = choice.run] {
            hide();
            run();
        });
        choices_->addWidget(button);
    }
    show();
    QAccessibleEvent alert(text_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

JobIndicator::JobIndicator(const QString& text, std::function<void()> cancel)
    : text_(new ElidedLabel(TextRole::Small, Qt::ElideMiddle)), bar_(named(new QProgressBar, "jobProgress", text)) {
    setObjectName("job");
    text_->setMaximumWidth(480);
    bar_->setFixedWidth(120);
    QPushButton* button = makeButton(tr("Cancel"), "cancelJob", ButtonRole::Link);
    connect(button, &QPushButton::clicked, this, std::move(cancel));
    QHBoxLayout* row = makeRow(this, 0, space::s);
    row->addWidget(text_);
    row->addWidget(bar_);
    row->addWidget(button);
    setProgress(text, 0, 0);
}

void JobIndicator::setProgress(const QString& text, int number, int count) {
    text_->setText(text);
    bar_->setRange(0, count);
    bar_->setValue(number);
}

} // namespace assayer::gui
