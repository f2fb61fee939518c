#include "views/queue/queue_page.h"

#include "views/queue/entry_words.h"
#include "views/queue/left_out_dialog.h"
#include "views/queue/queue_model.h"
#include "views/queue/queue_preview.h"
#include "views/queue/queue_runner.h"
#include "views/queue/queue_table.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace assayer::views {
namespace {

using registry::Facet;
using registry::Stage;

bool needsWork(const registry::Entry& entry) {
    const Stage stage = entry.stage();
    return stage == Stage::ToReview || stage == Stage::ToSign || stage == Stage::NotScanned;
}

} // namespace

QueuePage::QueuePage(Session& session, const std::filesystem::path& library)
    : session_(session), model_(new QueueModel(this)), runner_(new QueueRunner(library, this)),
      title_(new ElidedLabel(TextRole::Heading)), status_(new ElidedLabel(TextRole::Small)),
      progress_(named(new QProgressBar, "queueProgress", tr("Progress of the scan"))),
      pause_(makeButton({}, "pauseQueue")), search_(makeSearchLine("queueSearch", tr("Search the queue"))),
      grouping_(named(new QComboBox, "queueGrouping", tr("Group by"))), matching_(makeLabel({}, TextRole::Small)),
      table_(new QueueTable(*model_)), empty_(new EmptyState("queue", {}, {})),
      preview_(new QueuePreview(session, *runner_)), previewTimer_(new QTimer(this)) {
    setRole(this, FrameRole::Surface);
    setObjectName("queuePage");
    empty_->setObjectName("queueEmpty");
    QScrollArea* side = makeScrollArea(preview_, preview_->accessibleName());
    onThemeChange(side, [side] { side->setFixedWidth(19 * QFontMetrics(QGuiApplication::font()).height()); });
    auto* rule = new QWidget;
    rule->setFixedWidth(1);
    onThemeChange(rule, [rule] { rule->setStyleSheet("background: " + colours().border.name()); });
    QHBoxLayout* body = makeRow(nullptr);
    body->addWidget(table_, 1);
    body->addWidget(empty_, 1);
    body->addWidget(rule);
    body->addWidget(side);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeHead());
    column->addWidget(makeSearchBar());
    column->addLayout(body, 1);
    empty_->hide();
    setFocusProxy(table_);

    followRunner();
    followTable();
    connect(&session, &Session::aboutToClose, this, &QueuePage::takeProgress);
}

QWidget* QueuePage::makeHead() {
    status_->setObjectName("queueStatus");
    progress_->setFixedWidth(100);
    QPushButton* next = makeButton(tr("Review the next bundle"), "reviewNextBundle", ButtonRole::Primary);
    next->setToolTip(tr("The next one that still needs work (])"));
    connect(next, &QPushButton::clicked, this, [this] { openNext(1); });
    whole_ = makeButton(tr("Audit as a whole"), "auditWhole");
    whole_->setToolTip(tr("One audit of the whole folder, with one outcome and one page"));
    connect(whole_, &QPushButton::clicked, this, [this] { emit bundleChosen({.path = place_.toStdString()}); });
    exports_ = makeButton(tr("Export"), "exportQueue");
    leftOutButton_ = makeButton({}, "showLeftOut", ButtonRole::Link);
    connect(leftOutButton_, &QPushButton::clicked, this, [this] { showLeftOut(this, place_, leftOut_); });
    QToolButton* close = makeToolButton("close", tr("Close the queue"), "closeQueue");
    connect(close, &QToolButton::clicked, this, &QueuePage::closeWanted);

    QVBoxLayout* names = makeColumn(nullptr);
    names->addWidget(title_);
    names->addWidget(status_);
    QFrame* bar = makeFrame(FrameRole::Bar);
    QHBoxLayout* row = makeRow(bar, space::m, space::s);
    row->addLayout(names, 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{progress_, pause_, leftOutButton_, exports_, whole_, next, close}) {
        row->addWidget(widget);
    }
    return bar;
}

QWidget* QueuePage::makeSearchBar() {
    grouping_->addItem(tr("Not grouped"));
    for (const Facet facet : {Facet::Family, Facet::Host, Facet::Url, Facet::Package, Facet::Secret, Facet::Rule,
                              Facet::Publisher, Facet::State}) {
        grouping_->addItem(wordFor(facet), static_cast<int>(facet));
    }
    search_->setFixedWidth(320);
    matching_->setObjectName("queueMatching");
    QFrame* bar = makeFrame(FrameRole::Bar);
    QHBoxLayout* row = makeRow(bar, space::s, space::m);
    row->setContentsMargins(space::m, space::s, space::m, space::s);
    row->addWidget(search_);
    row->addWidget(grouping_);
    row->addWidget(matching_, 1);
    for (const std::string_view state : {"new", "changed", "gone"}) {
        row->addWidget(states_[state] = makeButton({}, "show-" + toQString(state), ButtonRole::Link));
        states_[state]->setToolTip(tr("Since your last visit"));
        connect(states_[state], &QPushButton::clicked, this,
                [this, state] { showSearch("state:" + toQString(state)); });
    }
    connect(search_, &QLineEdit::textChanged, this, [this] { arrange(Order::Renew); });
    connect(grouping_, &QComboBox::currentIndexChanged, this, [this] {
        const int column = !grouping()                   ? int{QueueModel::Why}
                           : grouping() == Facet::Family ? int{QueueModel::WorstOpen}
                                                         : int{QueueModel::Size};
        table_->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder);
        arrange(Order::Renew);
    });
    return bar;
}

void QueuePage::setExports(const QList<QAction*>& actions) {
    auto* menu = new QMenu(exports_);
    menu->addActions(actions);
    exports_->setMenu(menu);
}

void QueuePage::followRunner() {
    connect(runner_, &QueueRunner::opened, this, [this] {
        canAsk_ = true;
        arrange(Order::Renew);
    });
    const auto sinceListed = std::make_shared<QElapsedTimer>();
    connect(runner_, &QueueRunner::progressed, this, [this, sinceListed] {
        // Listing a large index again costs as much as scanning some bundles, so it is done less often.
        const registry::Tally& tally = runner_->tally();
        const bool isBehind = tally.scanned > 0 || model_->rows().listing->entries.size() < tally.bundles;
        if (isBehind && !arranging_.running() &&
            (!sinceListed->isValid() || sinceListed->hasExpired(static_cast<qint64>(tally.bundles / 8)))) {
            sinceListed->start();
            runner_->forget();
            arrange(current_ == 0 ? Order::Renew : Order::Keep);
        }
        refreshStatus();
    });
    connect(runner_, &QueueRunner::finished, this, [this, sinceListed] {
        sinceListed->invalidate();
        reload();
        refreshStatus();
    });
    connect(runner_, &QueueRunner::failed, &session_, &Session::fail);
    connect(pause_, &QPushButton::clicked, this,
            [this] { runner_->isRunning() ? runner_->stop() : runner_->resume(); });
}

void QueuePage::followTable() {
    previewTimer_->setSingleShot(true);
    previewTimer_->setInterval(30);
    connect(previewTimer_, &QTimer::timeout, this, &QueuePage::refreshPreview);
    connect(table_->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this] { arrange(Order::Renew); });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const std::vector<int> rows = table_->selectedRows(); !rows.empty() && !model_->rows().grouping) {
            current_ = model_->entry(model_->rows().positions[rows.front()]).id;
        }
        previewTimer_->start();
    });
    connect(table_, &QueueTable::openWanted, this, &QueuePage::openSelection);
    connect(preview_, &QueuePreview::openWanted, this, &QueuePage::openSelection);
    connect(table_, &QueueTable::searchWanted, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    connect(table_, &QueueTable::copyWanted, this, [this] {
        QString paths;
        for (const std::size_t position : selection()) {
            paths += shown(model_->entry(position).path()).replace('\n', ' ') + '\n';
        }
        QGuiApplication::clipboard()->setText(paths);
    });
}

void QueuePage::open(const QString& place, const bundle::Discovery* discovery, const scan::Options& options) {
    closeQueue();
    place_ = place;
    showSearch({});
    title_->setText(shown(place.section('/', -1).toStdString()));
    title_->setToolTip(plainTip(place));
    leftOut_ = discovery ? discovery->leftOut : std::vector<bundle::LeftOut>();
    leftOutButton_->setText(tr("Left out: %L1").arg(leftOut_.size()));
    leftOutButton_->setVisible(!leftOut_.empty());
    whole_->setVisible(discovery != nullptr);
    runner_->open(place, discovery ? std::optional(discovery->bundles) : std::nullopt, options);
    restoreRow();
    refreshStatus();
}

void QueuePage::closeQueue() {
    runner_->close();
    arranging_.cancel();
    choosing_.cancel();
    place_.clear();
    canAsk_ = opensWhenArranged_ = false;
    current_ = 0;
    model_->show({}, false);
}

bool QueuePage::isBusy() const {
    return runner_->isRunning() || arranging_.running() || choosing_.running();
}

bool QueuePage::isSettled() const {
    return !isBusy() && !previewTimer_->isActive() && !preview_->isReading();
}

std::optional<Facet> QueuePage::grouping() const {
    const QVariant facet = grouping_->currentData();
    return facet.isValid() ? std::optional(static_cast<Facet>(facet.toInt())) : std::nullopt;
}

void QueuePage::showSearch(const QString& text, std::optional<Facet> grouping) {
    search_->setText(text);
    grouping_->setCurrentIndex(grouping ? grouping_->findData(static_cast<int>(*grouping)) : 0);
    setFocus();
}

void QueuePage::reload() {
    runner_->forget();
    arrange(Order::Renew);
}

void QueuePage::arrange(Order order) {
    if (!canAsk_) {
        return;
    }
    mustRenew_ = mustRenew_ || order == Order::Renew;
    const QHeaderView* header = table_->horizontalHeader();
    const QueueView view{search_->text().toStdString(), grouping(), header->sortIndicatorSection(),
                         header->sortIndicatorOrder()};
    arranging_ = runner_->ask(
        this, [view](IndexDesk& desk) { return QueueRows(desk.index(), desk.listing(), view); },
        [this](QueueRows rows) {
            const bool otherColumns = rows.grouping.has_value() != model_->rows().grouping.has_value();
            model_->show(std::move(rows), !std::exchange(mustRenew_, false));
            if (otherColumns) {
                table_->fitColumns();
            }
            restoreRow();
            refreshStatus();
            if (std::exchange(opensWhenArranged_, false) && isVisible()) {
                openSelection();
            }
        });
}

void QueuePage::restoreRow() {
    const QueueRows& rows = model_->rows();
    if (!table_->selectionModel()->hasSelection() && model_->rowCount() > 0) {
        const auto found = std::ranges::find(rows.positions, current_,
                                             [&](std::size_t position) { return model_->entry(position).id; });
        if (!rows.grouping && found != rows.positions.end()) {
            table_->selectOnly(static_cast<int>(found - rows.positions.begin()));
        } else if (rows.grouping || !runner_->isRunning()) {
            // A row that nobody chose must not hold the table's order, nor be followed when that changes.
            table_->selectOnly(0);
            current_ = rows.grouping ? current_ : 0;
        }
    }
    const bool nothing = model_->rowCount() == 0 && !rows.listing->entries.empty();
    if (nothing && rows.grouping && !rows.positions.empty()) {
        empty_->setText(tr("There is no such group"), rows.grouping == Facet::Family && runner_->tally().remaining > 0
                                                          ? tr("Families are made once all bundles are scanned.")
                                                          : tr("No bundle that matches has one."));
    } else if (nothing) {
        empty_->setText(tr("No bundle matches"), tr("Bundles outside this search that need work: %L1")
                                                     .arg(std::ranges::count_if(rows.listing->entries, needsWork)));
    }
    const bool hadFocus = table_->hasFocus();
    table_->setVisible(!nothing);
    empty_->setVisible(nothing);
    if (nothing && hadFocus) {
        search_->setFocus();
    }
    previewTimer_->start();
}

void QueuePage::refreshStatus() {
    std::map<Stage, std::size_t> stages;
    std::map<std::string_view, std::size_t> news;
    const std::size_t count = model_->rows().listing->entries.size();
    for (std::size_t position = 0; position < count; ++position) {
        const registry::Entry& entry = model_->entry(position);
        ++stages[entry.stage()];
        if (entry.gone > 0 || entry.isNew || entry.isChanged || entry.earlier) {
            ++news[entry.gone > 0 ? "gone" : (entry.isNew ? "new" : "changed")];
        }
    }
    const std::size_t present = count - stages[Stage::Gone];
    const registry::Tally& tally = runner_->tally();
    QStringList parts{tr("Bundles: %L1").arg(present), tr("to review: %L1").arg(stages[Stage::ToReview]),
                      tr("to sign: %L1").arg(stages[Stage::ToSign]), tr("signed: %L1").arg(stages[Stage::Signed])};
    if (stages[Stage::Unreadable] > 0) {
        parts << tr("unreadable: %L1").arg(stages[Stage::Unreadable]);
    }
    if (stages[Stage::NotScanned] > 0) {
        parts << tr("not scanned yet: %L1").arg(stages[Stage::NotScanned]);
    } else if (tally.remaining > 0) {
        parts << tr("not checked for changes yet: %L1").arg(tally.remaining);
    }
    status_->setText(count == 0 && isBusy() ? tr("Opening the index…") : parts.join(" · "));
    const std::size_t matches = model_->rows().positions.size();
    matching_->setText(search_->text().trimmed().isEmpty() ? QString()
                                                           : tr("Shown: %L1 of %L2").arg(matches).arg(present));
    for (const auto& [state, link] : states_) {
        link->setText(QStringLiteral("%1: %L2").arg(toQString(registry::labelOfState(state))).arg(news[state]));
        link->setVisible(news[state] > 0);
    }
    progress_->setRange(0, static_cast<int>(tally.bundles));
    progress_->setValue(static_cast<int>(tally.bundles - tally.remaining));
    progress_->setVisible(runner_->isRunning());
    pause_->setText(runner_->isRunning() ? tr("Cancel") : tr("Resume"));
    pause_->setVisible(tally.remaining > 0);
}

std::vector<std::size_t> QueuePage::selection() const {
    const QueueRows& rows = model_->rows();
    std::vector<std::size_t> positions;
    std::vector<bool> taken(rows.listing->entries.size());
    for (const int row : table_->selectedRows()) {
        for (const std::size_t position :
             rows.grouping ? std::span(rows.clusters[row].members) : std::span(rows.positions).subspan(row, 1)) {
            if (!taken[position]) {
                taken[position] = true;
                positions.push_back(position);
            }
        }
    }
    return positions;
}

std::vector<registry::BundleId> QueuePage::chosenBundles() const {
    std::vector<registry::BundleId> ids;
    for (const std::size_t position : table_->selectedRows().size() > 1 ? selection() : model_->rows().positions) {
        ids.push_back(model_->entry(position).id);
    }
    return ids;
}

void QueuePage::refreshPreview() {
    const QueueRows& rows = model_->rows();
    const std::vector<int> selected = table_->selectedRows();
    if (selected.empty()) {
        preview_->showNothing();
    } else if (selected.size() > 1) {
        registry::Cluster cluster = registry::clusterOf(*rows.listing, {}, selection());
        cluster.label = tr("Selected: %L1").arg(cluster.members.size()).toStdString();
        preview_->showBundles(*rows.listing, cluster, tr("Review them together (Enter)"));
    } else if (rows.grouping) {
        preview_->showBundles(*rows.listing, rows.clusters[selected.front()],
                              rows.grouping == Facet::Family ? tr("Open the family (Enter)") : tr("List them (Enter)"));
    } else {
        preview_->showBundle(rows.listing, model_->entry(rows.positions[selected.front()]));
    }
}

void QueuePage::takeProgress() {
    // An audit with only its first step says no more than the index does.
    if (!session_.isOpen() || session_.state()->history.size() == 1) {
        return;
    }
    if (const std::string& step = session_.state()->history.back().id; std::exchange(lastStep_, step) == step) {
        return;
    }
    runner_->forget();
    if (canAsk_) {
        model_->take(registry::standingOf(*session_.audit()));
        arrange(Order::Keep);
    }
}

void QueuePage::openSelection() {
    // A key acts on the rows that the keys before it asked for.
    opensWhenArranged_ = arranging_.running() && (mustRenew_ || model_->rows().grouping);
    if (opensWhenArranged_ || model_->rowCount() == 0) {
        return;
    }
    if (!table_->selectionModel()->hasSelection()) {
        table_->selectOnly(0);
    }
    const QueueRows& rows = model_->rows();
    const std::vector<int> selected = table_->selectedRows();
    if (selected.size() > 1 || rows.grouping == Facet::Family) {
        openTogether(selection(), selected.size() == 1);
    } else if (rows.grouping) {
        const QString term = toQString(registry::textOf(rows.clusters[selected.front()].term));
        showSearch((search_->text() + ' ' + term).trimmed());
    } else {
        openPosition(rows.positions[selected.front()]);
    }
}

void QueuePage::openTogether(const std::vector<std::size_t>& positions, bool isFamily) {
    std::vector<registry::BundleId> members;
    std::vector<registry::BundleId> waiting;
    for (const std::size_t position : positions) {
        if (const registry::Entry& entry = model_->entry(position); entry.gone == 0) {
            members.push_back(entry.id);
            if (needsWork(entry)) {
                waiting.push_back(entry.id);
            }
        }
    }
    if (members.empty()) {
        return;
    }
    choosing_ = runner_->ask(
        this,
        [candidates = waiting.empty() ? members : waiting](const IndexDesk& desk) {
            return desk.index().bundle(registry::spokesmanOf(desk.index(), candidates)).found;
        },
        [this, members = isFamily ? std::vector<registry::BundleId>() : members](const bundle::Found& lead) {
            emit familyChosen(lead, members);
        });
}

void QueuePage::openPosition(std::size_t position) {
    const QueueRows& rows = model_->rows();
    if (!rows.grouping) {
        table_->selectOnly(static_cast<int>(std::ranges::find(rows.positions, position) - rows.positions.begin()));
    }
    const registry::Entry entry = model_->entry(position);
    current_ = entry.id;
    if (entry.gone > 0) {
        session_.tell(tr("This bundle is no longer in the folder."));
    } else {
        emit bundleChosen(entry.found);
    }
}

void QueuePage::openNext(int distance) {
    takeProgress();
    const std::vector<std::size_t>& positions = model_->rows().positions;
    const auto count = std::ssize(positions);
    const auto current =
        std::ranges::find(positions, current_, [this](std::size_t position) { return model_->entry(position).id; });
    const bool hasCurrent = current != positions.end();
    const auto from = hasCurrent ? current - positions.begin() : (distance > 0 ? -1 : 0);
    for (const bool toSign : {false, true}) {
        // From the table, a selected bundle that needs work comes first.
        for (int steps = isVisible() && hasCurrent ? 0 : 1; steps <= count - (hasCurrent ? 1 : 0); ++steps) {
            const std::size_t position = positions[(from + (steps * distance) + count) % count];
            if (const registry::Entry& entry = model_->entry(position);
                needsWork(entry) && (entry.stage() == Stage::ToSign) == toSign) {
                openPosition(position);
                return;
            }
        }
    }
    std::size_t hidden = 0;
    for (std::size_t position = 0; position < model_->rows().listing->entries.size(); ++position) {
        hidden += needsWork(model_->entry(position)) && (!hasCurrent || position != *current) ? 1 : 0;
    }
    session_.tell(hidden > 0 ? tr("Bundles outside this search that need work: %L1").arg(hidden)
                             : tr("No other bundle in the queue needs work."));
}

void QueuePage::keyPressEvent(QKeyEvent* event) {
    if (search_->hasFocus() && QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Down}.contains(event->key())) {
        table_->setFocus();
    } else if (event->matches(QKeySequence::Undo)) {
        emit undoWanted();
    } else if (event->key() == Qt::Key_Escape) {
        showSearch({});
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace assayer::views
