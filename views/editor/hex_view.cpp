#include "views/editor/hex_view.h"

#include "views/theme/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace assayer::views {
namespace {

constexpr int bytesInRow = 16;
constexpr int offsetDigits = 8;

int rowHeight() {
    return QFontMetrics(codeFont()).height() + space::xs;
}

} // namespace

HexView::HexView(std::string_view bytes, QWidget* parent) : QAbstractScrollArea(parent), bytes_(bytes) {
    setFrameShape(QFrame::NoFrame);
    onThemeChange(this, [this] { updateRanges(); });
}

int HexView::rowCount() const {
    return static_cast<int>((bytes_.size() + bytesInRow - 1) / bytesInRow);
}

QString HexView::rowText(int row) const {
    const std::size_t offset = std::min(bytes_.size(), static_cast<std::size_t>(row) * bytesInRow);
    const std::string_view part = bytes_.substr(offset, bytesInRow);
    QString printable;
    for (const char byte : part) {
        printable += byte >= ' ' && byte <= '~' ? QChar(byte) : QChar('.');
    }
    const QString digits = QString::fromLatin1(QByteArray(part.data(), static_cast<qsizetype>(part.size())).toHex(' '));
    return QString::number(offset, 16).rightJustified(offsetDigits, '0') + "  " + digits.leftJustified(3 * bytesInRow) +
           ' ' + printable;
}

void HexView::updateRanges() {
    const int visible = std::max(1, viewport()->height() / rowHeight());
    verticalScrollBar()->setRange(0, std::max(0, rowCount() - visible + 1));
    verticalScrollBar()->setPageStep(visible);
    const int width = QFontMetrics(codeFont()).horizontalAdvance(rowText(0)) + (2 * space::m);
    horizontalScrollBar()->setRange(0, std::max(0, width - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(space::l);
}

void HexView::resizeEvent(QResizeEvent*) {
    updateRanges();
}

void HexView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours().surface);
    painter.setFont(codeFont());
    const int left = space::m - horizontalScrollBar()->value();
    const int offsetWidth = painter.fontMetrics().horizontalAdvance(QString(offsetDigits, '0'));
    int baseline = space::s + painter.fontMetrics().ascent();
    for (int row = verticalScrollBar()->value(); row < rowCount() && baseline < height() + rowHeight(); ++row) {
        const QString text = rowText(row);
        painter.setPen(colours().muted);
        painter.drawText(left, baseline, text.left(offsetDigits));
        painter.setPen(colours().text);
        painter.drawText(left + offsetWidth, baseline, text.mid(offsetDigits));
        baseline += rowHeight();
    }
}

} // namespace assayer::views
