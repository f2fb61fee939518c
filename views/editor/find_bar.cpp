#include "views/editor/find_bar.h"

#include "core/bundle/bundle.h"
#include "views/editor/code_view.h"
#include "views/editor/file_view.h"
#include "views/editor/search_field.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace assayer::views {
namespace {

constexpr std::size_t mostMatches = 20'000;

std::size_t selectionStart(const CodeView& code) {
    const std::vector<Span> selected = code.selections();
    return selected.empty() ? code.caret() : selected.front().begin;
}

} // namespace

FindBar::FindBar()
    : field_(new SearchField("findText", tr("Find in this file"))), count_(makeLabel({}, TextRole::Small)) {
    setRole(this, FrameRole::Bar);
    setObjectName("findBar");
    QToolButton* previous = makeToolButton("up", tr("Previous match"), "previousMatch");
    QToolButton* next = makeToolButton("down", tr("Next match"), "nextMatch");
    QToolButton* close = makeToolButton("close", tr("Close"), "closeFind");
    QHBoxLayout* row = makeRow(this, space::xs, space::xs);
    row->addWidget(field_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{count_, previous, next, close}) {
        row->addWidget(widget);
    }
    connect(previous, &QToolButton::clicked, this, [this] { step(false); });
    connect(next, &QToolButton::clicked, this, [this] { step(true); });
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(field_, &SearchField::queryChanged, this, [this] {
        search();
        if (!matches_.empty()) {
            goToMatch(selectionStart(*view_->code()), true);
        }
    });
    hide();
}

void FindBar::setView(FileView* view) {
    if (view_ && view_->code()) {
        view_->code()->setMatches({});
    }
    view_ = view;
    search();
}

void FindBar::open() {
    show();
    if (const std::vector<Location> selected = view_ ? view_->selections() : std::vector<Location>();
        selected.size() == 1 && selected[0].line == selected[0].endLine) {
        const bundle::Text& text = *view_->file().text;
        const Span span = text.spanOf(selected[0]);
        field_->line().setText(toQString(text.view().substr(span.begin, span.size())));
    }
    search();
    field_->setFocus();
    field_->line().selectAll();
}

void FindBar::search() {
    matches_.clear();
    count_->clear();
    if (!view_ || !view_->code()) {
        return;
    }
    if (!isHidden() && !field_->line().text().isEmpty()) {
        const TextQuery query = field_->query();
        matches_ = query.findIn(view_->file().text->view(), mostMatches);
        count_->setText(query.problem().isEmpty() ? tr("Matches: %1").arg(matches_.size())
                                                  : tr("Not a valid expression"));
        count_->setToolTip(plainTip(query.problem()));
    }
    view_->code()->setMatches(matches_);
}

void FindBar::step(bool forward) {
    if (isHidden()) {
        open();
    } else if (!matches_.empty()) {
        goToMatch(forward ? view_->code()->caret() : selectionStart(*view_->code()), forward);
    }
}

void FindBar::goToMatch(std::size_t from, bool forward) {
    const std::size_t next = std::ranges::lower_bound(matches_, from, {}, &Span::begin) - matches_.begin();
    const std::size_t index = (forward ? next : next + matches_.size() - 1) % matches_.size();
    view_->code()->select(matches_[index]);
    count_->setText((matches_.size() < mostMatches ? tr("%1 of %2") : tr("%1 of the first %2"))
                        .arg(index + 1)
                        .arg(matches_.size()));
}

void FindBar::dismiss() {
    if (view_) {
        view_->setFocus();
    }
    hide();
    search();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        step(!event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace assayer::views
