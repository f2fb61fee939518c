#include "views/airq/sheet.h"

#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QGridLayout>
#include <QScrollArea>

namespace assayer::views {

namespace {

constexpr int titleWidth = 200;
constexpr int allColumns = -1;

} // namespace

Sheet::Sheet(const QString& hint, QStringList headings)
    : page_(makeFrame(FrameRole::Surface)), grid_(new QGridLayout), headings_(std::move(headings)) {
    page_->setAccessibleName(hint);
    QVBoxLayout* column = makeColumn(page_, space::l, space::m);
    column->addWidget(makeParagraph(hint, TextRole::Muted));
    column->addLayout(grid_);
    column->addStretch();
    grid_->setSpacing(space::m);
    grid_->setColumnMinimumWidth(0, titleWidth);
    grid_->setColumnStretch(std::max(1, static_cast<int>(headings_.size())), 1);
}

void Sheet::addWide(QWidget* widget, int column) const {
    grid_->addWidget(widget, grid_->rowCount(), column, 1, allColumns);
}

void Sheet::addRow(const QString& title, const QString& question, std::initializer_list<QWidget*> fields) {
    for (int column = 0, row = grid_->rowCount(); const QString& heading : std::exchange(headings_, {})) {
        grid_->addWidget(makeLabel(heading, TextRole::Section), row, ++column);
    }
    auto* titles = new QWidget;
    titles->setFixedWidth(titleWidth);
    QVBoxLayout* lines = makeColumn(titles);
    lines->addWidget(makeParagraph(title, TextRole::Strong));
    if (!question.isEmpty()) {
        lines->addWidget(makeParagraph(question, TextRole::Small));
    }
    lines->addStretch();
    const int row = grid_->rowCount();
    grid_->addWidget(titles, row, 0);
    for (int column = 0; QWidget* field : fields) {
        grid_->addWidget(field, row, ++column, Qt::AlignTop);
    }
}

void Sheet::addRow(const airq::Criterion& criterion, std::initializer_list<QWidget*> fields) {
    addRow(toQString(criterion.title), toQString(criterion.question), fields);
}

QWidget* Sheet::finish() const {
    return makeScrollArea(page_, page_->accessibleName());
}

QString nameFor(const airq::Criterion& criterion, const char* field) {
    return toQString(criterion.key) + '-' + field;
}

} // namespace assayer::views
