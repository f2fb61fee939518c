#include "app/gui/manual_window.h"

#include "core/model/resources.h"
#include "views/theme/rows.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace assayer::gui {

using namespace views;

namespace {

constexpr auto firstManualPage = "reviewing.md";

QString manualPage(const QString& name) {
    return toQString(resource("manual/" + name.toStdString()));
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt's reader of Markdown takes no style sheet.
void styleManual(QTextDocument& document) {
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(space::l);
            format.setBottomMargin(space::s);
            QTextCursor(block).setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(colours().border);
            format.setCellPadding(5);
            format.setTopMargin(space::s);
            format.setBottomMargin(space::s);
            table->setFormat(format);
        }
    }
    cursor.endEditBlock();
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), pages_(QDir(":/manual").entryList()),
      list_(named(new RowList(1), "manualPages", tr("Pages of the manual"))),
      text_(named(new QTextBrowser, "manualText", tr("Manual"))) {
    setObjectName("manualWindow");
    setWindowTitle(tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1040, 760).boundedTo(parent->size() * 0.9));
    pages_.move(pages_.indexOf(firstManualPage), 0);
    list_->setRows(pages_.size(), [this](std::size_t row) {
        return Row{.title = manualPage(pages_[row]).section('\n', 0, 0).mid(2)};
    });
    list_->setFixedWidth(240);
    text_->setOpenLinks(false);
    // Tab would otherwise stop at every link on its way to the list, which leads to the same pages.
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse);
    text_->document()->setDocumentMargin(space::l);
    QHBoxLayout* row = makeRow(this, 0, 1);
    row->addWidget(list_);
    row->addWidget(text_, 1);
    connect(list_, &RowList::picked, this, [this](std::size_t page) { follow(QUrl(pages_[page])); });
    connect(text_, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    follow(QUrl(firstManualPage));
    text_->setFocus();
}

void ManualWindow::follow(const QUrl& link) {
    static const QRegularExpression picture(R"(!\[[^\]]*\]\([^)]*\))");
    if (const qsizetype page = link.isRelative() ? pages_.indexOf(link.path()) : -1; page >= 0) {
        list_->setCurrentRow(static_cast<int>(page));
        text_->setMarkdown(manualPage(pages_[page]).remove(picture));
        styleManual(*text_->document());
    }
    for (QTextBlock block = text_->document()->begin(); link.hasFragment() && block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.fragment()) {
            text_->moveCursor(QTextCursor::End);
            text_->setTextCursor(QTextCursor(block));
            break;
        }
    }
}

} // namespace assayer::gui
