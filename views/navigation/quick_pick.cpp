#include "views/navigation/quick_pick.h"

#include "views/theme/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QGraphicsDropShadowEffect>
#include <QKeyEvent>
#include <QLineEdit>

namespace assayer::views {

std::optional<int> fitOf(const QString& typed, const QString& name) {
    if (const qsizetype whole = name.lastIndexOf(typed, -1, Qt::CaseInsensitive); whole >= 0 || typed.isEmpty()) {
        const bool startsWord = whole <= 0 || !name[whole - 1].isLetterOrNumber();
        return typed.isEmpty() ? 0 : static_cast<int>(name.size()) + (startsWord ? 0 : 1000);
    }
    qsizetype at = -1;
    int gaps = 0;
    for (const QChar letter : typed) {
        const qsizetype next = name.indexOf(letter, at + 1, Qt::CaseInsensitive);
        if (next < 0) {
            return std::nullopt;
        }
        gaps += next == at + 1 ? 0 : 1;
        at = next;
    }
    return 2000 + (100 * gaps) + static_cast<int>(name.size());
}

QuickPick::QuickPick(QWidget* window, const QString& placeholder, QStringList names,
                     std::function<Row(std::size_t)> rowAt, std::function<void(std::size_t)> chosen)
    : QFrame(window), names_(std::move(names)), rowAt_(std::move(rowAt)), chosen_(std::move(chosen)),
      earlierFocus_(window->focusWidget()), line_(makeSearchLine("quickPickText", placeholder)),
      list_(named(new RowList(1), "quickPickList", placeholder)),
      nothing_(makeLabel(tr("Nothing matches."), TextRole::Muted)) {
    setRole(this, FrameRole::Card);
    setObjectName("quickPick");
    auto* shadow = new QGraphicsDropShadowEffect(this);
    shadow->setBlurRadius(2 * space::xl);
    shadow->setOffset(0, space::s);
    shadow->setColor(QColor(0, 0, 0, colours().dark ? 220 : 90));
    setGraphicsEffect(shadow);
    list_->setFocusPolicy(Qt::NoFocus);
    line_->installEventFilter(this);
    QVBoxLayout* column = makeColumn(this, space::s, space::s);
    column->addWidget(line_);
    column->addWidget(list_);
    column->addWidget(nothing_);
    setFixedWidth(std::min(600, window->width() - (2 * space::xl)));
    move((window->width() - width()) / 2, 3 * space::xl);

    connect(line_, &QLineEdit::textChanged, this, &QuickPick::narrow);
    connect(list_, &RowList::chosen, this, &QuickPick::choose);
    narrow();
    show();
    line_->setFocus();
}

void QuickPick::narrow() {
    fitting_.clear();
    const QString typed = line_->text().trimmed();
    for (qsizetype index = 0; index < names_.size(); ++index) {
        if (const auto fit = fitOf(typed, names_[index])) {
            fitting_.emplace_back(*fit, index);
        }
    }
    std::ranges::sort(fitting_);
    list_->setRows(fitting_.size(), [this](std::size_t row) { return rowAt_(fitting_[row].second); });
    list_->setCurrentRow(0);
    list_->fitRows(12);
    list_->setVisible(!fitting_.empty());
    nothing_->setVisible(fitting_.empty());
    adjustSize();
}

void QuickPick::choose(std::size_t row) {
    dismiss();
    chosen_(fitting_[row].second);
}

void QuickPick::dismiss() {
    line_->removeEventFilter(this);
    if (earlierFocus_ && line_->hasFocus()) {
        earlierFocus_->setFocus();
    }
    hide();
    deleteLater();
}

bool QuickPick::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        dismiss();
    }
    switch (event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0) {
    case Qt::Key_Escape: dismiss(); return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
    case Qt::Key_Return:
    case Qt::Key_Enter: QCoreApplication::sendEvent(list_, event); return true;
    default: return false;
    }
}

} // namespace assayer::views
