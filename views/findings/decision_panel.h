#pragma once

#include "core/audit/state.h"

#include <QFrame>

class QLabel;
class QLineEdit;

class QStringListModel;

namespace assayer::views {

class DecisionButtons;
class Session;

/// The four decisions and their reason, for the session's selection.
class DecisionPanel : public QFrame {
    Q_OBJECT

public:
    explicit DecisionPanel(Session& session);

    /// Where reviewers disagree on all the targets, this settles the matter.
    void decide(DecisionState state);
    /// For findings beyond the selection. It never settles a disagreement.
    void decideAll(const std::vector<const audit::Item*>& items, DecisionState state);
    bool hasSuggestion() const;
    void acceptSuggestions();

    void editReason();
    /// Offered beside the reasons of the open audit.
    void setKnownReasons(const QStringList& reasons);

signals:
    void decided();
    void reasonUsed(const QString& reason);
    /// The reviewer is done with the reason.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// `then` is called once the decision is in the file. For very many findings that is after this has returned.
    void record(const std::vector<const audit::Item*>& items, DecisionState state, bool settles,
                const std::function<void()>& then = {});
    void followSelection();
    void refresh();
    void showReason(const QString& reason);
    void saveReason();
    std::optional<Decision> ownSharedDecision(const std::vector<const audit::Item*>& items) const;

    Session& session_;
    QLabel* scope_;
    QLineEdit* reason_;
    QStringListModel* reasons_;
    QStringList knownReasons_;
    bool edited_ = false; ///< The text in `reason_` is the reviewer's, and not recorded yet.
    DecisionButtons* buttons_;
    std::vector<std::string> subjects_;                  ///< The findings that the text in `reason_` is about.
    std::map<std::vector<std::string>, QString> drafts_; ///< Reasons that still wait for their decision.
};

} // namespace assayer::views
