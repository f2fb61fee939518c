#include "views/notes/history_panel.h"

#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

namespace assayer::views {
namespace {

const audit::Step& stepAt(const audit::State& state, std::size_t row) {
    return state.history[state.history.size() - 1 - row];
}

} // namespace

HistoryPanel::HistoryPanel(Session& session) : RowList(2), session_(session) {
    named(this, "historyList", tr("History"));
    connect(&session, &Session::changed, new Refresher(this, [this] { refresh(); }), &Refresher::request);
    connect(this, &RowList::picked, this, [this](std::size_t row) {
        if (const auto findings = stepAt(*session_.state(), row).findings; !findings.empty()) {
            session_.selectFindings(findings, findings.front());
        }
    });
}

void HistoryPanel::refresh() {
    const auto state = session_.state();
    setRows(state ? state->history.size() : 0, [state](std::size_t row) {
        const audit::Step& step = stepAt(*state, row);
        QString detail = shown(step.stamp.reviewer) + " · " + dateTimeText(step.stamp.time);
        if (!step.reason.empty()) {
            detail += " · " + shown(step.reason);
        }
        return Row{.title = shown(step.summary),
                   .lead = step.undone ? tr("Undone") : QString(),
                   .leadColour = colours().violet,
                   .detail = detail,
                   .dim = step.undone};
    });
}

} // namespace assayer::views
