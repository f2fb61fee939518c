#include "views/airq/references_table.h"

#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace assayer::views {
namespace {

constexpr std::array columns{&airq::Reference::title, &airq::Reference::group, &airq::Reference::url,
                             &airq::Reference::note};

} // namespace

ReferencesTable::ReferencesTable(airq::Profile& profile, QWidget* introduction)
    : profile_(profile), table_(named(new QTableWidget(0, columns.size()), "references", tr("References"))) {
    table_->setHorizontalHeaderLabels({tr("Title"), tr("Kind of source"), tr("Address"), tr("What it shows")});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    QPushButton* addButton = makeButton(tr("Add a reference"), "addReference");
    QPushButton* removeButton = makeButton(tr("Remove"), "removeReference");
    removeButton->setEnabled(false);

    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    row->addWidget(makeParagraph(tr("Cite a reference in any comment by its number, as in [2]."), TextRole::Muted), 1);
    row->addWidget(removeButton);
    row->addWidget(addButton);
    QVBoxLayout* column = makeColumn(this, space::l, space::m);
    column->addLayout(row);
    column->addWidget(introduction);
    column->addWidget(table_);

    connect(addButton, &QPushButton::clicked, this, &ReferencesTable::add);
    connect(removeButton, &QPushButton::clicked, this, &ReferencesTable::remove);
    connect(table_, &QTableWidget::currentCellChanged, removeButton,
            [removeButton](int current) { removeButton->setEnabled(current >= 0); });
    connect(table_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        profile_.references.at(item->row()).*columns.at(item->column()) = item->text().toStdString();
        emit edited();
    });
}

void ReferencesTable::load() {
    const QSignalBlocker quiet(table_);
    table_->setRowCount(static_cast<int>(profile_.references.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        for (int column = 0; column < table_->columnCount(); ++column) {
            table_->setItem(row, column, new QTableWidgetItem(toQString(profile_.references[row].*columns.at(column))));
        }
    }
}

void ReferencesTable::add() {
    profile_.references.push_back({.group = profile_.references.empty() ? "" : profile_.references.back().group});
    load();
    emit edited();
    table_->setCurrentCell(table_->rowCount() - 1, 0);
    table_->editItem(table_->currentItem());
}

void ReferencesTable::remove() {
    if (table_->currentRow() >= 0) {
        airq::removeReference(profile_, table_->currentRow());
        emit renumbered();
    }
}

} // namespace assayer::views
