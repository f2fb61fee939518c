#include "views/queue/queue_page.h"

#include "views/queue/left_out_dialog.h"
#include "views/queue/queue_runner.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

namespace assayer::views {
namespace {

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setClipRect(option.rect);
        if (option.state & QStyle::State_Selected) {
            painter->fillRect(option.rect, colours().selection);
            if (index.column() == 0 && option.widget->hasFocus()) {
                painter->fillRect(option.rect.adjusted(0, 0, 2 - option.rect.width(), 0), colours().accent);
            }
        }
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colours().raised);
        const QRect area = option.rect.adjusted(space::m, 0, -space::xs, 0);
        if (const QVariant badge = index.data(QueueModel::badgeRole); badge.isValid()) {
            badge.value<Badge>().paint(*painter, area);
        } else {
            painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
            painter->drawText(
                area, Qt::AlignVCenter | Qt::TextSingleLine,
                option.fontMetrics.elidedText(index.data().toString().left(300), Qt::ElideRight, area.width()));
        }
        painter->restore();
    }
};

} // namespace

QueuePage::QueuePage(Session& session, LibraryThread& library)
    : session_(session), model_(new QueueModel(this)), runner_(new QueueRunner(*model_, library, session, this)),
      title_(new ElidedLabel(TextRole::Heading)), status_(makeLabel({}, TextRole::Small)),
      progress_(named(new QProgressBar, "queueProgress", tr("Progress of the scan"))),
      pause_(makeButton({}, "pauseQueue")), search_(makeSearchLine("queueSearch", tr("Search the queue"))),
      table_(named(new QTableView, "queueTable", tr("Bundles"))),
      empty_(new EmptyState("queue", tr("No bundle matches"),
                            tr("The search looks at names, versions, paths, reviewers and suggested outcomes."))) {
    setRole(this, FrameRole::Surface);
    setObjectName("queuePage");
    setUpTable();
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(makeHead());
    column->addWidget(table_, 1);
    column->addWidget(empty_, 1);
    empty_->hide();
    setFocusProxy(table_);

    auto* throttle = new QTimer(this);
    throttle->setSingleShot(true);
    throttle->setInterval(100);
    connect(throttle, &QTimer::timeout, this, &QueuePage::refreshStatus);
    connect(runner_, &QueueRunner::progressed, this, [throttle] {
        if (!throttle->isActive()) {
            throttle->start();
        }
    });
    connect(runner_, &QueueRunner::finished, model_, &QueueModel::rearrange);
    connect(search_, &QLineEdit::textChanged, model_, &QueueModel::setFilter);
    connect(model_, &QueueModel::modelReset, this, &QueuePage::restoreRow);
    connect(pause_, &QPushButton::clicked, this, [this] {
        runner_->isRunning() ? runner_->stop() : runner_->resume();
        model_->rearrange();
        refreshStatus();
    });
    connect(&session, &Session::aboutToClose, this, [this] { takeProgress(); });
}

QWidget* QueuePage::makeHead() {
    status_->setObjectName("queueStatus");
    progress_->setFixedWidth(100);
    search_->setFixedWidth(190);
    QPushButton* next = makeButton(tr("Review the next bundle"), "reviewNextBundle", ButtonRole::Primary);
    next->setToolTip(tr("The next one that still needs work (])"));
    connect(next, &QPushButton::clicked, this, [this] { openNext(1); });
    QPushButton* whole = makeButton(tr("Audit as a whole"), "auditWhole");
    whole->setToolTip(tr("One audit of the whole folder, with one outcome and one page"));
    connect(whole, &QPushButton::clicked, this,
            [this] { emit bundleChosen({.path = model_->folder().toStdString()}); });
    leftOutButton_ = makeButton({}, "showLeftOut", ButtonRole::Link);
    connect(leftOutButton_, &QPushButton::clicked, this, [this] { showLeftOut(this, model_->folder(), leftOut_); });
    QToolButton* close = makeToolButton("close", tr("Close the queue"), "closeQueue");
    connect(close, &QToolButton::clicked, this, &QueuePage::closeWanted);

    QVBoxLayout* names = makeColumn(nullptr);
    names->addWidget(title_);
    names->addWidget(status_);
    QFrame* bar = makeFrame(FrameRole::Bar);
    QHBoxLayout* row = makeRow(bar, space::m, space::s);
    row->addLayout(names, 1);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{progress_, pause_, leftOutButton_, search_, whole, next, close}) {
        row->addWidget(widget);
    }
    return bar;
}

void QueuePage::setUpTable() {
    table_->setModel(model_);
    table_->setItemDelegate(new CellDelegate(table_));
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QHeaderView* header = table_->horizontalHeader();
    header->setObjectName("queueHeader");
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    header->setSortIndicator(QueueModel::Suggested, Qt::DescendingOrder);
    table_->setSortingEnabled(true);
    onThemeChange(table_, [this, header] {
        const int unit = QFontMetrics(QGuiApplication::font()).height();
        table_->verticalHeader()->setDefaultSectionSize(2 * unit);
        for (int column = 0; const int units : {17, 6, 8, 9, 9, 7, 9}) {
            header->resizeSection(column++, units * unit);
        }
    });
    connect(table_, &QTableView::activated, this, [this](const QModelIndex& index) { openRow(index.row()); });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!rows.empty()) {
            currentPath_ = model_->entryAt(rows.first().top()).path;
        }
    });
}

void QueuePage::open(const QString& folder, const bundle::Discovery& discovery, const scan::Options& options) {
    currentPath_.clear();
    search_->clear();
    title_->setText(shown(folder.section('/', -1).toStdString()));
    title_->setToolTip(plainTip(folder));
    leftOut_ = discovery.leftOut;
    leftOutButton_->setText(tr("Left out: %L1").arg(leftOut_.size()));
    leftOutButton_->setVisible(!leftOut_.empty());
    runner_->open(folder, discovery.bundles, options);
    refreshStatus();
}

void QueuePage::closeQueue() {
    runner_->stop();
    model_->reset({}, {});
}

bool QueuePage::isOpen() const {
    return !model_->folder().isEmpty();
}

void QueuePage::restoreRow() {
    for (int row = 0; !currentPath_.isEmpty() && row < model_->rowCount(); ++row) {
        if (model_->entryAt(row).path == currentPath_) {
            table_->selectRow(row);
        }
    }
    const bool nothing = model_->rowCount() == 0 && !model_->entries().empty();
    table_->setVisible(!nothing);
    empty_->setVisible(nothing);
}

void QueuePage::refreshStatus() {
    const auto& entries = model_->entries();
    const auto waiting = std::ranges::count(entries, QueueEntry::Status::Waiting, &QueueEntry::status);
    QStringList parts{tr("Bundles: %L1").arg(entries.size()),
                      tr("to review: %L1").arg(std::ranges::count_if(entries, &QueueEntry::needsWork))};
    if (waiting > 0) {
        parts << tr("not scanned yet: %L1").arg(waiting);
    } else if (runner_->remaining() > 0) {
        parts << tr("not checked for changes yet: %L1").arg(runner_->remaining());
    }
    status_->setText(parts.join(" · "));
    progress_->setRange(0, static_cast<int>(entries.size()));
    progress_->setValue(static_cast<int>(entries.size() - std::min(entries.size(), runner_->remaining())));
    progress_->setVisible(runner_->isRunning());
    pause_->setText(runner_->isRunning() ? tr("Cancel") : tr("Resume"));
    pause_->setVisible(runner_->remaining() > 0);
}

void QueuePage::takeProgress(const QString& path) {
    if (isOpen() && session_.isOpen()) {
        model_->update(audit::summarise(*session_.audit()), path);
        refreshStatus();
    }
}

void QueuePage::openRow(int row) {
    table_->selectRow(row);
    const QueueEntry& entry = model_->entryAt(row);
    currentPath_ = entry.path;
    emit bundleChosen(runner_->foundAt(entry.path));
}

void QueuePage::openNext(int distance) {
    takeProgress();
    const int count = model_->rowCount();
    const QModelIndexList selected = table_->selectionModel()->selectedRows();
    const int from = selected.empty() ? (distance > 0 ? -1 : 0) : selected.first().row();
    // From the table, a selected bundle that needs work comes first.
    for (int steps = isVisible() && !selected.empty() ? 0 : 1; steps <= count - (selected.empty() ? 0 : 1); ++steps) {
        if (const int row = (from + (steps * distance) + count) % count; model_->entryAt(row).needsWork()) {
            openRow(row);
            return;
        }
    }
    session_.tell(tr("No other bundle in the queue needs work."));
}

void QueuePage::keyPressEvent(QKeyEvent* event) {
    if (search_->hasFocus() && QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Down}.contains(event->key())) {
        table_->setFocus();
        table_->selectRow(0);
    } else if (QList<int>{Qt::Key_Return, Qt::Key_Enter}.contains(event->key()) && table_->hasFocus() &&
               !table_->currentIndex().isValid() && model_->rowCount() > 0) {
        openRow(0);
    } else {
        QFrame::keyPressEvent(event);
    }
}

void QueuePage::showEvent(QShowEvent*) {
    takeProgress();
}

} // namespace assayer::views
