#include "views/navigation/search_panel.h"

#include "core/bundle/bundle.h"
#include "views/editor/search_field.h"
#include "views/findings/arrangement.h"
#include "views/session/session.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace assayer::views {
namespace {

constexpr std::size_t mostMatches = 10'000;

std::vector<Location> matchesIn(const audit::State& state, const TextQuery& query) {
    std::vector<Location> matches;
    for (const bundle::File& file : state.bundle().files()) {
        if (file.text) {
            for (const Span span : query.findIn(file.text->view(), mostMatches - matches.size())) {
                matches.push_back(file.locate(span));
            }
        }
    }
    for (const DecodedText& decoded : state.scan().decoded) {
        if (!query.findIn(decoded.text, 1).empty()) {
            matches.push_back(decoded.location);
        }
    }
    return matches;
}

} // namespace

SearchPanel::SearchPanel(Session& session)
    : session_(session), field_(new SearchField("searchText", tr("Search all files"))),
      summary_(makeLabel({}, TextRole::Small)), list_(named(new RowList(2), "searchResults", tr("Search results"))),
      empty_(new EmptyState("search", {}, {})) {
    setRole(this, FrameRole::Surface);
    setObjectName("searchPanel");
    QVBoxLayout* head = makeColumn(nullptr, space::s, space::xs);
    head->addWidget(field_);
    head->addWidget(summary_);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(head);
    column->addWidget(list_, 1);
    column->addWidget(empty_, 1);
    setFocusProxy(field_);

    connect(field_, &SearchField::queryChanged, this, &SearchPanel::search);
    connect(&session, &Session::scanChanged, this, [this] {
        showMatches({});
        search();
    });
    connect(list_, &RowList::picked, this, [this](std::size_t row) { session_.goTo(matches_[row]); });
    showMatches({});
}

void SearchPanel::start() {
    field_->setFocus();
    field_->line().selectAll();
}

void SearchPanel::findReferences(const QString& name) {
    field_->setName(name);
    start();
}

void SearchPanel::search() {
    if (!session_.isOpen() || field_->line().text().isEmpty()) {
        searching_.cancel();
        showMatches({});
        return;
    }
    searching_ = Task::start(
        this, [state = session_.state(), query = field_->query()] { return matchesIn(*state, query); },
        [this](std::vector<Location> matches) { showMatches(std::move(matches)); });
}

void SearchPanel::showMatches(std::vector<Location> matches) {
    matches_ = std::move(matches);
    list_->setRows(matches_.size(), [this, state = session_.state()](std::size_t row) {
        return Row{
            .title = placeOf(matches_[row]), .detail = excerptOf(state->bundle(), matches_[row]), .detailIsCode = true};
    });
    summary_->setText(
        (matches_.size() < mostMatches ? tr("Matches: %1") : tr("The first %1 matches")).arg(matches_.size()));
    if (field_->line().text().isEmpty()) {
        empty_->setText(tr("Search the bundle"),
                        tr("Text or a regular expression, in every file and in decoded text."));
    } else if (const QString problem = field_->query().problem(); !problem.isEmpty()) {
        empty_->setText(tr("Not a valid expression"), problem);
    } else {
        empty_->setText(tr("No matches"), tr("Binary files are not searched."));
    }
    summary_->setVisible(!matches_.empty());
    list_->setVisible(!matches_.empty());
    empty_->setVisible(matches_.empty());
}

void SearchPanel::keyPressEvent(QKeyEvent* event) {
    if (!matches_.empty() && !list_->hasFocus() &&
        QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Down}.contains(event->key())) {
        list_->setCurrentRow(0);
        list_->setFocus();
        session_.goTo(matches_.front());
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace assayer::views
