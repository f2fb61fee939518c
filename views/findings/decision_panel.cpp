#include "views/findings/decision_panel.h"

#include "views/findings/arrangement.h"
#include "views/findings/decision_buttons.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStringListModel>
#include <QStyleOptionButton>

namespace assayer::views {
namespace {

QString scopeOf(const std::vector<const audit::Item*>& selection) {
    const std::vector<const audit::Item*> targets = audit::coveredBy(selection);
    if (allDisputed(targets)) {
        return DecisionPanel::tr("Reviewers disagree. Your decision settles it.");
    }
    if (selection.size() == 1) {
        return DecisionPanel::tr("Decide this finding");
    }
    return targets.size() == selection.size()
               ? DecisionPanel::tr("Decide these %1 findings").arg(targets.size())
               : DecisionPanel::tr("Decide the %1 open of %2 findings").arg(targets.size()).arg(selection.size());
}

} // namespace

DecisionPanel::DecisionPanel(Session& session)
    : session_(session), scope_(makeParagraph({}, TextRole::Section)),
      reason_(named(new QLineEdit, "reason", tr("Reason"))), reasons_(new QStringListModel(this)),
      buttons_(new DecisionButtons("decide")) {
    setRole(this, FrameRole::Footer);
    setObjectName("decisionPanel");
    reason_->setPlaceholderText(tr("Reason (R)"));
    reason_->setToolTip(tr("Type it before or after deciding. The down arrow lists earlier reasons."));
    reason_->installEventFilter(this);
    auto* completer = new QCompleter(reasons_, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    reason_->setCompleter(completer);
    connect(reason_, &QLineEdit::textChanged, this, [this] { edited_ = true; });

    connect(buttons_, &DecisionButtons::chosen, this, &DecisionPanel::decide);
    QVBoxLayout* column = makeColumn(this, space::m, space::s);
    column->addWidget(scope_);
    column->addWidget(reason_);
    column->addWidget(buttons_);

    connect(reason_, &QLineEdit::editingFinished, this, &DecisionPanel::saveReason);
    connect(reason_, &QLineEdit::returnPressed, this, &DecisionPanel::left);
    connect(&session, &Session::aboutToClose, this, [this] {
        saveReason();
        showReason({});
        drafts_.clear();
    });
    connect(&session, &Session::currentChanged, this, &DecisionPanel::followSelection);
    connect(&session, &Session::changed, this, &DecisionPanel::refresh);
}

std::optional<Decision> DecisionPanel::ownSharedDecision(const std::vector<const audit::Item*>& items) const {
    std::optional<Decision> shared;
    for (const audit::Item* item : items) {
        const auto own = std::ranges::find(item->decisions, session_.reviewer(), &Decision::reviewer);
        if (own == item->decisions.end() || (shared && own->state != shared->state)) {
            return std::nullopt;
        }
        shared = Decision{own->state, !shared || shared->reason == own->reason ? own->reason : std::string()};
    }
    return shared;
}

void DecisionPanel::followSelection() {
    std::vector<std::string> selected = idsOf(session_.selection());
    if (selected != subjects_) {
        saveReason();
        subjects_ = std::move(selected);
        const auto draft = drafts_.find(subjects_);
        showReason(draft == drafts_.end() ? QString() : draft->second);
        edited_ = draft != drafts_.end();
    }
    refresh();
}

void DecisionPanel::refresh() {
    const std::vector<const audit::Item*> selection = session_.selection();
    if (selection.empty()) {
        return;
    }
    setEnabled(!session_.isReadOnly());
    scope_->setText(
        isEnabled() ? scopeOf(selection)
                    : tr("This audit file is read-only. To work on it, choose Audit ▸ Save a copy, and open that."));
    buttons_->mark(sharedStateOf(selection));
    if (!edited_) {
        showReason(toQString(ownSharedDecision(selection).value_or(Decision{}).reason));
    }
}

void DecisionPanel::showReason(const QString& reason) {
    if (reason_->text() != reason) {
        reason_->setText(reason);
        reason_->setCursorPosition(0);
    }
    edited_ = false;
}

void DecisionPanel::saveReason() {
    if (!edited_ || !session_.isOpen()) {
        return;
    }
    std::vector<const audit::Item*> items;
    for (const std::string& id : subjects_) {
        if (const audit::Item* item = session_.state()->find(id)) {
            items.push_back(item);
        }
    }
    const std::optional<Decision> own = ownSharedDecision(items);
    drafts_[subjects_] = reason_->text();
    if (own && !allDisputed(items)) {
        record(items, own->state, std::ranges::all_of(items, &audit::Item::settled));
    }
}

void DecisionPanel::record(const std::vector<const audit::Item*>& items, DecisionState state, bool settles,
                           const std::function<void()>& then) {
    if (items.empty()) {
        return;
    }
    const QString reason = state == DecisionState::Unreviewed ? QString() : reason_->text().trimmed();
    const auto write = [=, ids = idsOf(items)](audit::Audit& audit) {
        settles ? audit.settle(ids, state, reason.toStdString()) : audit.decide(ids, state, reason.toStdString());
    };
    session_.changeSoon(write, [=, this, before = session_.state(), subjects = subjects_, typed = reason_->text()] {
        if (session_.state() != before) {
            session_.tell(tr("%1. Ctrl+Z undoes it.").arg(shown(session_.state()->history.back().summary)));
        }
        drafts_.erase(subjects);
        if (!reason.isEmpty()) {
            emit reasonUsed(reason);
        }
        if (subjects == subjects_ && typed == reason_->text()) {
            edited_ = false;
            refresh();
            if (then) {
                then();
            }
        }
    });
}

void DecisionPanel::decide(DecisionState state) {
    session_.finishChange();
    const audit::Selection targets = audit::coveredBy(session_.selection(), state);
    if (state == DecisionState::Unreviewed) {
        record(targets, state, false);
        return;
    }
    // A reason that only stands there from an earlier decision does not explain a different one.
    if (const auto own = ownSharedDecision(targets); !edited_ && (!own || own->state != state)) {
        showReason({});
    }
    record(targets, state, allDisputed(targets), [this] { emit decided(); });
}

void DecisionPanel::decideAll(const std::vector<const audit::Item*>& items, DecisionState state) {
    if (!edited_) {
        showReason({});
    }
    record(audit::coveredBy(items), state, false, [this] { emit decided(); });
}

bool DecisionPanel::hasSuggestion() const {
    return !audit::suggestedIn(session_.selection()).empty();
}

void DecisionPanel::acceptSuggestions() {
    std::map<std::pair<DecisionState, std::string>, std::vector<std::string>> batches;
    for (const audit::Item* item : audit::suggestedIn(session_.selection())) {
        batches[{item->suggestion->state, item->suggestion->reason}].push_back(item->finding.id);
    }
    const bool recorded = session_.change([&](audit::Audit& audit) {
        for (const auto& [decision, ids] : batches) {
            audit.decide(ids, decision.first, decision.second);
        }
    });
    if (!recorded) {
        return;
    }
    // The next key must act on what is left of the selection, and the panel must show one of those findings.
    const audit::Selection selection = session_.selection();
    if (const auto open = std::ranges::find_if_not(selection, &audit::Item::decided); open != selection.end()) {
        session_.selectFindings(idsOf(selection), (*open)->finding.id);
        session_.tell(
            tr("The suggestions are accepted. The other findings here have none, and still need your decision."));
    } else {
        emit decided();
    }
}

void DecisionPanel::editReason() {
    reason_->setFocus();
    reason_->selectAll();
}

void DecisionPanel::setKnownReasons(const QStringList& reasons) {
    knownReasons_ = reasons;
}

bool DecisionPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusIn && session_.isOpen() && !reason_->completer()->popup()->isVisible()) {
        QStringList reasons;
        std::ranges::transform(session_.state()->reasons, std::back_inserter(reasons), toQString);
        reasons << knownReasons_;
        reasons.removeDuplicates();
        reasons_->setStringList(reasons);
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Down) {
        reason_->completer()->setCompletionPrefix({});
        reason_->completer()->complete();
    } else if (key == Qt::Key_Escape) {
        drafts_.erase(subjects_);
        edited_ = false;
        refresh();
        emit left();
    }
    return key == Qt::Key_Down || key == Qt::Key_Escape;
}

} // namespace assayer::views
