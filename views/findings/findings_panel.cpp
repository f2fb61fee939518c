#include "views/findings/findings_panel.h"

#include "views/findings/filter_bar.h"
#include "views/session/session.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTreeView>

#include <unordered_set>

namespace assayer::views {
namespace {

bool isUnreviewed(const audit::Item* item) {
    return item->decision.state == DecisionState::Unreviewed;
}

bool isUndecided(const audit::Item* item) {
    return !item->decided();
}

} // namespace

FindingsPanel::FindingsPanel(Session& session)
    : session_(session), model_(new FindingsModel(this)), filterBar_(new FilterBar(session)),
      tree_(named(new RowTree(model_, 2), "findingsList", tr("Findings"))), empty_(new EmptyState("review", {}, {})),
      stack_(new QStackedWidget) {
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    empty_->setObjectName("noFindings");
    stack_->addWidget(tree_);
    stack_->addWidget(empty_);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(filterBar_);
    column->addWidget(stack_, 1);
    setFocusProxy(tree_);

    connect(model_, &FindingsModel::modelAboutToBeReset, this, &FindingsPanel::rememberPlace);
    connect(model_, &FindingsModel::modelReset, this, &FindingsPanel::restorePlace);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FindingsPanel::publishSelection);
    connect(tree_, &QTreeView::clicked, this, &FindingsPanel::publishSelection);
    connect(tree_, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { expanded_.insert(model_->sections()[index.row()].value); });
    connect(tree_, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { expanded_.erase(model_->sections()[index.row()].value); });
    connect(tree_, &QTreeView::customContextMenuRequested, this,
            [this](const QPoint& point) { emit menuWanted(tree_->viewport()->mapToGlobal(point)); });
    connect(filterBar_, &FilterBar::changed, this, &FindingsPanel::rearrange);
    connect(filterBar_, &FilterBar::left, tree_, qOverload<>(&QWidget::setFocus));
    connect(&session, &Session::switched, this, [this] {
        model_->setState(nullptr);
        expanded_.clear();
        filterBar_->setFilter({});
    });
    connect(&session, &Session::changed, this, [this] { model_->setState(session_.state()); });
    connect(&session, &Session::currentChanged, this, &FindingsPanel::followSession);
}

void FindingsPanel::rememberPlace() {
    scrolled_ = tree_->verticalScrollBar()->value();
}

void FindingsPanel::restorePlace() {
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (expanded_.contains(model_->sections()[row].value)) {
            tree_->expand(model_->index(row, 0));
        }
    }
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrolled_);
    followSession();

    filterBar_->setShownCount(model_->shownItems().size());
    if (model_->filter().isEmpty()) {
        empty_->setText(tr("No findings"), tr("No rule matched, which does not make the skill safe. Read its files, "
                                              "and press M on a selection to add a finding of your own."));
    } else {
        empty_->setText(tr("Nothing matches the filter"), tr("Change the filter, or choose Show all."));
    }
    stack_->setCurrentWidget(model_->rowCount() > 0 ? static_cast<QWidget*>(tree_) : empty_);
}

void FindingsPanel::rearrange() {
    model_->rearrange(filterBar_->grouping(), filterBar_->filter());
    if (tree_->selectionModel()->hasSelection()) {
        publishSelection();
    } else if (model_->rowCount() > 0) {
        start();
    } else if (session_.currentItem()) {
        session_.selectFinding({});
    }
}

void FindingsPanel::select(const QModelIndex& index) {
    {
        const QScopedValueRollback guard(syncing_, true);
        tree_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }
    tree_->scrollTo(index);
    publishSelection();
}

void FindingsPanel::publishSelection() {
    if (syncing_) {
        return;
    }
    std::vector<const audit::Item*> items;
    for (const QModelIndex& index : tree_->selectionModel()->selectedIndexes()) {
        std::ranges::copy(model_->itemsAt(index), std::back_inserter(items));
    }
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());

    const QModelIndex row = tree_->currentIndex();
    const auto near = tree_->selectionModel()->isSelected(row) ? model_->itemsAt(row) : items;
    const auto open = std::ranges::find_if(near, isUndecided);
    const QScopedValueRollback guard(syncing_, true);
    session_.selectFindings(idsOf(items),
                            near.empty() ? std::string() : (open == near.end() ? near.front() : *open)->finding.id);
}

void FindingsPanel::followSession() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    const std::vector<const audit::Item*> selected = session_.selection();
    const std::unordered_set<const audit::Item*> wanted(selected.begin(), selected.end());
    QModelIndex current = session_.currentItem() ? model_->indexOf(session_.currentItem()->finding.id) : QModelIndex();
    QItemSelection rows;
    for (int row = 0; !wanted.empty() && row < model_->rowCount(); ++row) {
        const QModelIndex section = model_->index(row, 0);
        const std::vector<const audit::Item*> members = model_->itemsAt(section);
        if (std::ranges::all_of(members, [&](const audit::Item* item) { return wanted.contains(item); })) {
            rows.select(section, section);
            current = current.parent() == section ? section : current;
            continue;
        }
        for (int first = 0, end = 0; first < std::ssize(members); first = ++end) {
            while (end < std::ssize(members) && wanted.contains(members[end])) {
                ++end;
            }
            if (end > first) {
                rows.select(model_->index(first, 0, section), model_->index(end - 1, 0, section));
            }
        }
    }
    tree_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    tree_->selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    tree_->scrollTo(current);
}

QModelIndex FindingsPanel::nextRow(const QModelIndex& from, const std::function<bool(const audit::Item*)>& open) const {
    const auto among = [&](const QModelIndex& parent, int after) {
        const int count = model_->rowCount(parent);
        for (int distance = 1; distance <= count; ++distance) {
            const QModelIndex candidate = model_->index((after + distance) % count, 0, parent);
            if (candidate != from && std::ranges::any_of(model_->itemsAt(candidate), open)) {
                return candidate;
            }
        }
        return QModelIndex();
    };
    const QModelIndex section = from.parent();
    const QModelIndex sibling = section.isValid() ? among(section, from.row()) : QModelIndex();
    return sibling.isValid() ? sibling : among({}, (section.isValid() ? section : from).row());
}

void FindingsPanel::start() {
    const QModelIndex open = nextRow({}, isUndecided);
    select(open.isValid() ? open : model_->index(0, 0));
}

void FindingsPanel::advance() {
    QModelIndex next = nextRow(tree_->currentIndex(), isUnreviewed);
    if (!next.isValid()) {
        next = nextRow(tree_->currentIndex(), isUndecided);
    }
    if (next.isValid()) {
        select(next);
    } else if (std::ranges::none_of(shownItems(), isUndecided)) {
        session_.tell(model_->filter().isEmpty()
                          ? tr("Every finding is decided. Space goes on to the reading list, and G signs.")
                          : tr("Every finding that the filter shows is decided."));
    }
}

void FindingsPanel::step(int distance) {
    const QModelIndex from = tree_->currentIndex();
    if (!from.isValid()) {
        start();
    } else if (const QModelIndex next = distance > 0 ? tree_->indexBelow(from) : tree_->indexAbove(from);
               next.isValid()) {
        select(next);
    }
}

} // namespace assayer::views
