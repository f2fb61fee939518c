#include "views/theme/text_box.h"

#include "views/theme/theme.h"
#include "views/theme/words.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

#include <cmath>

namespace assayer::views {

TextBox::TextBox(int leastLines) : leastLines_(leastLines) {
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(2);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextBox::updateGeometry);
    connect(document(), &QTextDocument::contentsChanged, this, &TextBox::updateGeometry);
}

std::string TextBox::text() const {
    // `toPlainText` would turn no-break spaces into ordinary ones.
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n')
        .toStdString();
}

void TextBox::showText(const std::string& text) {
    if (text != this->text()) {
        const QSignalBlocker quiet(this);
        setPlainText(toQString(text));
    }
}

void TextBox::replaceText(const std::string& text) {
    if (text != this->text()) {
        const QSignalBlocker quiet(this);
        QTextCursor all(document());
        all.beginEditBlock();
        all.select(QTextCursor::Document);
        all.insertText(toQString(text));
        all.endEditBlock();
    }
}

QSize TextBox::sizeHint() const {
    ensurePolished();
    // A plain text document measures itself in lines, but those of a fallback font, such as Chinese, are taller.
    double height = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        height += document()->documentLayout()->blockBoundingRect(block).height();
    }
    const int least = leastLines_ * (fontMetrics().lineSpacing() + 1);
    const QMargins margins = contentsMargins();
    return {4 * space::xl,
            std::max(least, static_cast<int>(std::ceil(height))) + margins.top() + margins.bottom() + space::xs + 1};
}

} // namespace assayer::views
