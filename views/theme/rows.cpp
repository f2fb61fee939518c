#include "views/theme/rows.h"

#include "views/theme/icons.h"
#include "views/theme/words.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace assayer::views {
namespace {

constexpr int padding = 5;

/// Draws at one end of the area, and takes the room that it used off it.
void put(QPainter& painter, QRect& area, const QString& text, const QFont& font, const QColor& colour,
         Qt::Alignment side = Qt::AlignLeft, Qt::TextElideMode mode = Qt::ElideRight) {
    if (text.isEmpty() || area.width() <= 0) {
        return;
    }
    painter.setFont(font);
    painter.setPen(colour);
    const QString fitted = painter.fontMetrics().elidedText(text.left(500), mode, area.width(), Qt::TextSingleLine);
    painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, fitted);
    const int used = painter.fontMetrics().horizontalAdvance(fitted) + 6;
    area.adjust(side == Qt::AlignLeft ? used : 0, 0, side == Qt::AlignLeft ? 0 : -used, 0);
}

QRect iconBox(int left, const QRect& line) {
    return {left, line.top() + ((line.height() - space::icon) / 2), space::icon, space::icon};
}

} // namespace

bool Row::answers(int role) {
    return role == Qt::DisplayRole || role == Qt::AccessibleTextRole || role == Qt::ToolTipRole ||
           role == RowDelegate::rowRole;
}

QVariant Row::data(int role) const {
    QStringList parts{title, lead, detail, trailing};
    parts.removeAll(QString());
    switch (role) {
    case Qt::DisplayRole: return title;
    case Qt::AccessibleTextRole: return parts.join(", ");
    case Qt::ToolTipRole: return plainTip(parts.join('\n'));
    case RowDelegate::rowRole: return QVariant::fromValue(*this);
    default: return {};
    }
}

RowDelegate::RowDelegate(QAbstractItemView* view, std::function<int(const QModelIndex&)> lines)
    : QStyledItemDelegate(view), view_(view), lines_(std::move(lines)) {
    view->setItemDelegate(this);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->viewport()->setAttribute(Qt::WA_Hover);
}

int RowDelegate::heightOf(int lines) {
    return (lines * (QFontMetrics(QApplication::font()).height() + 1)) + (2 * padding);
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const {
    return {space::xl, heightOf(lines_(index))};
}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const auto row = index.data(rowRole).value<Row>();
    const Colours& theme = colours();
    painter->save();
    if (option.state & QStyle::State_Selected) {
        painter->fillRect(option.rect, theme.selection);
    } else if (option.state & QStyle::State_MouseOver) {
        painter->fillRect(option.rect, theme.raised);
    }
    if (view_->hasFocus() && index == view_->currentIndex()) {
        painter->fillRect(0, option.rect.top(), 2, option.rect.height(), theme.accent);
    }

    const int lines = lines_(index);
    QRect first = option.rect.adjusted(option.rect.left() > 0 ? 0 : space::m, padding, -space::s, -padding);
    first.setHeight(first.height() / lines);
    if (!row.icon.isNull()) {
        row.icon.paint(painter, iconBox(first.left(), first));
        first.adjust(space::icon + 6, 0, 0, 0);
    }
    QRect second = first.translated(0, first.height());
    if (!row.trailingIcon.isNull()) {
        row.trailingIcon.paint(painter, iconBox(first.right() - space::icon + 1, first));
        first.adjust(0, 0, -space::icon - space::xs, 0);
    }
    put(*painter, first, row.trailing, smallFont(), theme.muted, Qt::AlignRight);
    QFont font = QApplication::font();
    font.setWeight(row.strong && !row.dim ? QFont::DemiBold : QFont::Normal);
    put(*painter, first, row.title, font, row.dim ? theme.muted : theme.text, Qt::AlignLeft,
        row.detailIsCode ? Qt::ElideMiddle : Qt::ElideRight);

    QRect& rest = lines == 1 ? first : second;
    font = smallFont();
    font.setWeight(QFont::DemiBold);
    put(*painter, rest, row.lead, font, row.leadColour);
    font = row.detailIsCode ? codeFont() : smallFont();
    font.setPointSizeF(smallFont().pointSizeF() - (row.detailIsCode ? 0.5 : 0));
    put(*painter, rest, row.detail, font, theme.muted);
    painter->restore();
}

RowTree::RowTree(QAbstractItemModel* model, int lines) {
    QTreeView::setModel(model);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(20);
    new RowDelegate(this, [lines](const QModelIndex&) { return lines; });
}

void RowTree::drawBranches(QPainter* painter, const QRect& area, const QModelIndex& index) const {
    constexpr int size = 12;
    if (selectionModel()->isSelected(index)) {
        painter->fillRect(area, colours().selection);
    }
    if (model()->hasChildren(index)) {
        icon(isExpanded(index) ? "down" : "right")
            .paint(painter, area.right() - size - 2, area.top() + ((RowDelegate::heightOf(1) - size) / 2), size, size);
    }
}

class RowList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void set(std::size_t count, std::function<Row(std::size_t)> rowAt) {
        beginResetModel();
        count_ = static_cast<int>(count);
        rowAt_ = std::move(rowAt);
        endResetModel();
    }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    QVariant data(const QModelIndex& index, int role) const override {
        return index.isValid() && Row::answers(role) ? rowAt_(index.row()).data(role) : QVariant();
    }

private:
    int count_ = 0;
    std::function<Row(std::size_t)> rowAt_;
};

RowList::RowList(int lines, QWidget* parent) : QListView(parent), model_(new Model(this)), lines_(lines) {
    setModel(model_);
    setUniformItemSizes(true);
    new RowDelegate(this, [lines](const QModelIndex&) { return lines; });
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        const int row = index.row();
        emit picked(row);
        emit chosen(row);
    });
}

void RowList::setRows(std::size_t count, std::function<Row(std::size_t)> rowAt) {
    model_->set(count, std::move(rowAt));
}

void RowList::setCurrentRow(int row) {
    setCurrentIndex(model_->index(row));
}

void RowList::fitRows(int most) {
    setFixedHeight(std::min(most, count()) * RowDelegate::heightOf(lines_));
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const int before = currentIndex().row();
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && before >= 0) {
        emit picked(before);
        emit chosen(before);
        emit activated(currentIndex());
        return;
    }
    QListView::keyPressEvent(event);
    if (currentIndex().row() != before) {
        emit picked(currentIndex().row());
    }
}

} // namespace assayer::views
