#include "views/findings/decision_buttons.h"

#include "views/theme/icons.h"
#include "views/theme/key_button.h"
#include "views/theme/words.h"

#include <QGridLayout>
#include <QPushButton>

namespace assayer::views {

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
        auto* button = new KeyButton(iconOf(state), wordFor(state), QKeySequence(keyOf(state)));
        button->setCheckable(true);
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
