#include "views/findings/decision_buttons.h"

#include "views/theme/icons.h"
#include "views/theme/words.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QStyleOptionButton>

namespace assayer::views {

namespace {

/// A decision's icon and word at the left, and its key at the right.
class DecisionButton : public QPushButton {
public:
    explicit DecisionButton(DecisionState state) : state_(state) {
        setText(wordFor(state));

        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
    }

    QSize sizeHint() const override { return QPushButton::sizeHint() + QSize(space::xl + space::xs, 0); }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        option.text.clear();
        style()->drawControl(QStyle::CE_PushButton, &option, &painter, this);
        const QRect inner = rect().adjusted(space::s, 0, -space::s, 0);
        iconOf(state_).paint(&painter, QRect(inner.left(), (height() - space::icon) / 2, space::icon, space::icon),
                             Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
        painter.setPen(isEnabled() ? colours().text : colours().outline);
        painter.drawText(inner.adjusted(space::icon + 6, 0, 0, 0), Qt::AlignVCenter, text());
        painter.setPen(colours().muted);
        painter.setFont(smallFont());
        painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight, QChar(keyOf(state_)));
    }

private:
    DecisionState state_;
};

} // namespace

char keyOf(DecisionState state) {
    return std::string_view("UCEFS").at(static_cast<std::size_t>(state));
}

DecisionButtons::DecisionButtons(const QString& prefix) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    const std::initializer_list<std::pair<DecisionState, QString>> choices = {
        {DecisionState::Confirmed, tr("A real risk, which the page reports")},
        {DecisionState::Expected, tr("It does this, and that fits its purpose")},
        {DecisionState::FalsePositive, tr("It does not do what the finding says")},
        {DecisionState::SecondLook, tr("Come back to it, or ask someone else")}};
    for (const auto& [state, meaning] : choices) {
        auto* button = new DecisionButton(state);
        button->setObjectName(prefix + '-' + toQString(nameOf(state)));
        button->setToolTip(meaning);
        grid->addWidget(button, static_cast<int>(buttons_.size() / 2), static_cast<int>(buttons_.size() % 2));
        buttons_[state] = button;
        connect(button, &QPushButton::clicked, this, [this, own = state] { emit chosen(own); });
    }
}

void DecisionButtons::mark(DecisionState state) {
    for (const auto& [own, button] : buttons_) {
        button->setChecked(own == state);
    }
}

} // namespace assayer::views
