#pragma once

#include <QIcon>
#include <QListView>
#include <QStyledItemDelegate>
#include <QTreeView>

#include <functional>

namespace assayer::views {

/// One entry of a list, all in plain text: `icon title … trailing`, and under it or after it `lead detail`.
struct Row {
    QIcon icon;
    QString title;
    QString trailing;
    QIcon trailingIcon;
    QString lead; ///< A word in colour.
    QColor leadColour;
    QString detail;
    bool detailIsCode = false;
    bool strong = false;
    bool dim = false;

    /// For `Qt::DisplayRole`, `Qt::AccessibleTextRole`, `Qt::ToolTipRole` and `RowDelegate::rowRole`.
    QVariant data(int role) const;
    static bool answers(int role);
};

class RowDelegate : public QStyledItemDelegate {
public:
    static constexpr int rowRole = Qt::UserRole + 100;

    /// `lines` gives 1 or 2. It is asked about every row, so it must be cheap.
    RowDelegate(QAbstractItemView* view, std::function<int(const QModelIndex&)> lines);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    static int heightOf(int lines);

private:
    QAbstractItemView* view_;
    std::function<int(const QModelIndex&)> lines_;
};

/// A tree over a model that answers with `Row::data`.
class RowTree : public QTreeView {
    Q_OBJECT

public:
    RowTree(QAbstractItemModel* model, int lines);

protected:
    void drawBranches(QPainter* painter, const QRect& area, const QModelIndex& index) const override;
};

/// A list whose rows are made only as they come into view.
class RowList : public QListView {
    Q_OBJECT

public:
    explicit RowList(int lines, QWidget* parent = nullptr);

    void setRows(std::size_t count, std::function<Row(std::size_t)> rowAt);
    int count() const { return model()->rowCount(); }
    /// Emits no signal.
    void setCurrentRow(int row);
    /// Makes the list as tall as its rows, up to this many.
    void fitRows(int most);

signals:
    /// By a click or by the arrow keys.
    void picked(std::size_t row);
    /// Emitted when a row is clicked, or Enter is pressed on it.
    void chosen(std::size_t row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    Model* model_;
    int lines_;
};

} // namespace assayer::views
