#include "views/queue/left_out_dialog.h"

#include "views/queue/queue_page.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>

namespace assayer::views {

void showLeftOut(QWidget* parent, const QString& folder, const std::vector<bundle::LeftOut>& leftOut) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("leftOutDialog");
    dialog->setWindowTitle(QueuePage::tr("Left out of the queue"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(640, 440);
    auto* list = named(new RowList(2), "leftOutList", dialog->windowTitle());
    list->setRows(leftOut.size(), [leftOut, root = folder.toStdString()](std::size_t row) {
        return Row{.title = shown(leftOut[row].path.lexically_relative(root).native()),
                   .detail = shown(leftOut[row].reason)};
    });
    QPushButton* close = makeButton(QueuePage::tr("Close"), "closeLeftOut");
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QVBoxLayout* column = makeColumn(dialog, space::l, space::s);
    column->addWidget(
        makeParagraph(QueuePage::tr("These belong to no bundle, so only an audit of the whole folder reads them.")));
    column->addWidget(list, 1);
    column->addWidget(close, 0, Qt::AlignRight);
    dialog->open();
}

} // namespace assayer::views
