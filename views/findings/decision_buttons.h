#pragma once

#include "core/model/decision.h"

#include <QWidget>

#include <map>

class QPushButton;

namespace assayer::views {

/// C, E, F, S, or U to withdraw a decision.
char keyOf(DecisionState state);

/// The four decisions, each with its key.
class DecisionButtons : public QWidget {
    Q_OBJECT

public:
    /// A button's object name is the prefix, a hyphen and the state's name.
    explicit DecisionButtons(const QString& prefix);

    /// Shows this state's button as chosen. `Unreviewed` has no button, so it clears the choice.
    void mark(DecisionState state);

signals:
    void chosen(assayer::DecisionState state);

private:
    std::map<DecisionState, QPushButton*> buttons_;
};

} // namespace assayer::views
