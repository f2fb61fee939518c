#include "views/queue/queue_table.h"

#include "views/queue/queue_model.h"
#include "views/theme/widgets.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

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

/// To draw a section, Qt's own header asks whether its whole column is selected, which costs a call for each row.
class QueueHeader : public QHeaderView {
public:
    QueueHeader() : QHeaderView(Qt::Horizontal) {}

    void setSelectionModel(QItemSelectionModel*) override {
        QHeaderView::setSelectionModel(new QItemSelectionModel(model(), this));
    }
};

} // namespace

QueueTable::QueueTable(QueueModel& model) : model_(model) {
    named(this, "queueTable", tr("Bundles"));
    setModel(&model);
    setHorizontalHeader(new QueueHeader);
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setShowGrid(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    QHeaderView* header = horizontalHeader();
    header->setObjectName("queueHeader");
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setStretchLastSection(true);
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(QueueModel::Why, Qt::DescendingOrder);
    // A click on a heading sorts, and must not select the column.
    disconnect(header, SIGNAL(sectionPressed(int)), this, nullptr);
    disconnect(header, SIGNAL(sectionEntered(int)), this, nullptr);
    onThemeChange(this, [this] { fitColumns(); });
    connect(this, &QTableView::doubleClicked, this, &QueueTable::openWanted);
}

void QueueTable::fitColumns() {
    const int unit = QFontMetrics(QGuiApplication::font()).height();
    verticalHeader()->setDefaultSectionSize(2 * unit);
    const std::vector<int> widths = model_.rows().grouping ? std::vector{24, 6, 10} : std::vector{12, 5, 7, 6, 10};
    for (int column = 0; const int units : widths) {
        horizontalHeader()->resizeSection(column++, units * unit);
    }
}

std::vector<int> QueueTable::selectedRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

void QueueTable::selectOnly(int row) {
    selectionModel()->setCurrentIndex(model_.index(row, 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void QueueTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit openWanted();
    } else if (event->key() == Qt::Key_Slash || event->matches(QKeySequence::Find)) {
        emit searchWanted();
    } else if (event->matches(QKeySequence::Copy)) {
        emit copyWanted();
    } else if (event->text().isEmpty() || event->key() == Qt::Key_Space || event->modifiers() & Qt::ControlModifier) {
        QTableView::keyPressEvent(event);
    } else {
        // Qt would search the rows for a typed letter, one by one.
        event->ignore();
    }
}

} // namespace assayer::views
