#include "views/editor/code_view.h"

#include "core/model/strings.h"
#include "core/model/visible_text.h"
#include "views/editor/code_styles.h"
#include "views/editor/highlighter.h"
#include "views/theme/icons.h"
#include "views/theme/theme.h"

#include <QAccessible>
#include <QContextMenuEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>

#include <bit>

namespace assayer::views {
namespace {

constexpr std::size_t largestWrapped = 200'000;
constexpr qsizetype mostRowsOfRemark = 200;

/// Counts characters rather than measuring them, which is what keeps thousands of remarks quick.
QStringList wrapped(const QString& text, qsizetype columns) {
    QStringList rows;
    for (QStringView rest : QStringView(text).split(u'\n')) {
        while (rest.size() > columns && rows.size() < mostRowsOfRemark) {
            const qsizetype blank = rest.left(columns).lastIndexOf(u' ');
            const qsizetype length = blank > columns / 2 ? blank + 1 : columns;
            rows << rest.left(length).toString();
            rest = rest.mid(length);
        }
        if (rows.size() >= mostRowsOfRemark) {
            return rows << QStringLiteral("…");
        }
        rows << rest.toString();
    }
    return rows;
}

} // namespace

CodeView::CodeView(QWidget* parent) : QsciScintillaBase(parent), resized_(new QTimer(this)) {
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    for (const auto& [message, value] :
         std::initializer_list<std::pair<unsigned int, std::size_t>>{{SCI_SETCODEPAGE, SC_CP_UTF8},
                                                                     {SCI_SETUNDOCOLLECTION, 0},
                                                                     {SCI_SETMODEVENTMASK, 0},
                                                                     {SCI_SETREADONLY, 1},
                                                                     {SCI_SETTABWIDTH, 4},
                                                                     {SCI_SETEXTRAASCENT, 2},
                                                                     {SCI_SETEXTRADESCENT, 2},
                                                                     {SCI_SETMULTIPLESELECTION, 1},
                                                                     {SCI_SETSCROLLWIDTH, 1},
                                                                     {SCI_SETSCROLLWIDTHTRACKING, 1},
                                                                     {SCI_SETBUFFEREDDRAW, 0},
                                                                     {SCI_SETLAYOUTCACHE, SC_CACHE_PAGE},
                                                                     {SCI_SETINDENT, 2},
                                                                     {SCI_SETWRAPINDENTMODE, SC_WRAPINDENT_INDENT},
                                                                     {SCI_ANNOTATIONSETVISIBLE, ANNOTATION_INDENTED}}) {
        send(message, value);
    }
    send(SCI_SETMARGINWIDTHN, code::markerMargin, space::xl);
    send(SCI_SETMARGINMASKN, code::markerMargin, (1 << code::firstShadeMarker) - 1);
    send(SCI_SETMARGINSENSITIVEN, code::markerMargin, 1);
    send(SCI_SETMARGINRIGHT, 0, space::s);
    onThemeChange(this, [this] {
        restyle();
        resized_->start();
    });

    resized_->setSingleShot(true);
    resized_->setInterval(60);
    connect(resized_, &QTimer::timeout, this, [this] {
        layOutRemarks();
        scrollToAnchor();
    });
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { anchor_.reset(); });
    connect(this, &QsciScintillaBase::SCN_MARGINCLICK, this,
            [this](int position) { emit markerClicked(display_.toSource(position)); });
}

long CodeView::send(unsigned int message, std::size_t first, long second) const {
    return SendScintilla(message, first, second);
}

long CodeView::rowAt(std::size_t offset) const {
    return send(SCI_LINEFROMPOSITION, display_.fromSource(offset));
}

void CodeView::restyle() {
    code::applyStyles(*this);
    const int digits = std::max(3, static_cast<int>(std::to_string(display_.numbers().size()).size()));
    send(SCI_SETMARGINWIDTHN, code::numberMargin,
         QFontMetrics(codeFont()).horizontalAdvance(QString(digits, '9')) + space::m);
    layOutRemarks();
}

void CodeView::setSource(std::string_view source, Language language, bool mayParse, const std::vector<int>& numbers) {
    display_ = DisplayText(source, numbers);
    const std::string& text = display_.text();
    marks_.clear();
    remarks_.clear();
    annotations_.clear();
    anchor_.reset();
    const bool ownNumbers = display_.isCut() || !numbers.empty();
    numbered_.assign(ownNumbers ? display_.numbers().size() : 0, false);

    send(SCI_SETREADONLY, 0);
    send(SCI_CLEARALL);
    send(SCI_MARKERDELETEALL, static_cast<std::size_t>(-1));
    // Text that arrives while wrapping is on is laid out whole and at once.
    send(SCI_SETWRAPMODE, SC_WRAP_NONE);

    SendScintilla(SCI_APPENDTEXT, text.size(), text.data());
    setWrapped(wrapped_);
    send(SCI_SETREADONLY, 1);
    send(SCI_SETSCROLLWIDTH, 1);
    send(SCI_SETMARGINTYPEN, code::numberMargin, ownNumbers ? SC_MARGIN_RTEXT : SC_MARGIN_NUMBER);
    for (const char32_t character : invisibleCharactersOf(text)) {
        std::string encoded;
        appendCodePoint(encoded, character);
        SendScintilla(SCI_SETREPRESENTATION, encoded.c_str(), invisibleLabel(character).c_str());
    }
    restyle();

    highlighting_ = Task::start(
        this,
        [kept = display_.sharedText(), language, parse = mayParse && !display_.isCut()] {
            return highlight(language, *kept, parse);
        },
        [this](std::string styles) { applyHighlights(std::make_shared<const std::string>(std::move(styles)), 0); });
}

void CodeView::applyHighlights(const std::shared_ptr<const std::string>& styles, std::size_t from) {
    constexpr std::size_t slice = 1 << 20;
    const std::size_t size = std::min(slice, styles->size() - from);
    send(SCI_STARTSTYLING, from);
    SendScintilla(SCI_SETSTYLINGEX, size, styles->data() + from);
    viewport()->update();
    if (from + size < styles->size()) {
        highlighting_ = Task::start(
            this, [next = from + size] { return next; },
            [this, styles](std::size_t next) { applyHighlights(styles, next); });
    }
}

void CodeView::setWrapped(bool wrapped) {
    wrapped_ = wrapped;
    const bool wraps = wrapped && display_.text().size() <= largestWrapped;
    send(SCI_SETWRAPMODE, wraps ? SC_WRAP_WORD : SC_WRAP_NONE);
    send(SCI_SETHSCROLLBAR, wraps ? 0 : 1);
}

void CodeView::fill(int indicator, Span span) {
    const Span shown = display_.fromSource(span);
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORFILLRANGE, shown.begin, static_cast<long>(shown.size()));
}

void CodeView::clear(int indicator) {
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORCLEARRANGE, 0, send(SCI_GETLENGTH));
}

void CodeView::setMarks(std::vector<Mark> marks) {
    std::ranges::stable_sort(marks, {}, &Mark::span);
    if (marks == marks_) {
        return;
    }
    marks_ = std::move(marks);
    for (int indicator = code::firstSeverityIndicator; indicator <= code::decidedIndicator; ++indicator) {
        clear(indicator);
    }
    send(SCI_MARKERDELETEALL, static_cast<std::size_t>(-1));
    std::map<long, int> markers;
    for (const Mark& mark : marks_) {
        const bool dismissed = mark.state == DecisionState::Expected || mark.state == DecisionState::FalsePositive;
        fill(dismissed ? code::decidedIndicator : code::firstSeverityIndicator + static_cast<int>(mark.severity),
             mark.span);
        int& marker = markers[rowAt(mark.span.begin)];
        marker = std::max(marker, mark.state == DecisionState::Unreviewed ? code::markerOf(mark.severity)
                                                                          : code::markerOf(mark.state));
    }
    for (const auto& [row, marker] : markers) {
        send(SCI_MARKERADD, row, marker);
    }
}

void CodeView::setRemarks(std::vector<Remark> remarks) {
    if (remarks != remarks_) {
        remarks_ = std::move(remarks);
        layOutRemarks();
    }
}

void CodeView::layOutRemarks() {
    const QString sample = QStringLiteral("High · Runs a Script from https://get.example/install.sh, 12 times");
    const double columnWidth = QFontMetricsF(smallFont()).horizontalAdvance(sample) * 1.08 / sample.size();
    const long textWidth = viewport()->width() - send(SCI_GETMARGINWIDTHN, code::numberMargin) - (2 * space::xl);
    const long indentWidth = QFontMetrics(codeFont()).horizontalAdvance(' ');

    std::map<long, Annotation> wanted;
    for (const Remark& remark : remarks_) {
        const long row = rowAt(remark.offset);
        const auto columns = (textWidth - (send(SCI_GETLINEINDENTATION, row) * indentWidth)) /
                             (remark.tone == Remark::Tone::Decoded ? indentWidth + 0.5 : columnWidth);
        Annotation& annotation = wanted[row];
        for (const QString& line : wrapped(remark.text, std::max<qsizetype>(24, std::lround(columns)))) {
            annotation.text += (annotation.text.empty() ? "  " : "\n  ") + line.toStdString() + "  ";
            annotation.styles.resize(annotation.text.size(),
                                     static_cast<char>(code::firstRemarkStyle + static_cast<int>(remark.tone)));
        }
    }
    for (const auto& [row, annotation] : annotations_) {
        if (!wanted.contains(row)) {
            send(SCI_ANNOTATIONSETTEXT, row);
        }
    }
    for (const auto& [row, annotation] : wanted) {
        if (const auto old = annotations_.find(row); old == annotations_.end() || old->second != annotation) {
            SendScintilla(SCI_ANNOTATIONSETTEXT, row, annotation.text.c_str());
            SendScintilla(SCI_ANNOTATIONSETSTYLES, row, annotation.styles.c_str());
        }
    }
    annotations_ = std::move(wanted);
    viewport()->update();
}

QString CodeView::remarksAt(int line) const {
    std::string text(send(SCI_ANNOTATIONGETTEXT, line - 1), '\0');
    SendScintilla(SCI_ANNOTATIONGETTEXT, line - 1, static_cast<void*>(text.data()));
    return QString::fromStdString(text).simplified();
}

void CodeView::setMatches(const std::vector<Span>& matches) {
    clear(code::matchIndicator);
    for (const Span match : matches) {
        fill(code::matchIndicator, match);
    }
}

void CodeView::shadeLine(std::size_t offset, Shade shade) {
    auto row = static_cast<std::size_t>(rowAt(offset));
    const bool continues = shade != Shade::Absent && display_.isCut();
    do {
        send(SCI_MARKERADD, row++, code::firstShadeMarker + static_cast<int>(shade));
    } while (continues && row < display_.numbers().size() && display_.numbers()[row] == 0);
}

void CodeView::reveal(Span span) {
    clear(code::focusIndicator);
    fill(code::focusIndicator, span);
    send(SCI_SETEMPTYSELECTION, display_.fromSource(span.begin));
    anchor_ = span;
    scrollToAnchor();
}

void CodeView::select(Span span) {
    const Span shown = display_.fromSource(span);
    send(SCI_SETSELECTION, shown.end, static_cast<long>(shown.begin));
    anchor_ = span;
    scrollToAnchor();
    viewport()->update();
}

void CodeView::scrollToAnchor() {
    if (!anchor_ || !isVisible()) {
        return;
    }
    const auto position = static_cast<long>(display_.fromSource(anchor_->begin));
    const long row = rowAt(anchor_->begin);
    const long rowHeight = send(SCI_TEXTHEIGHT);
    const long within = (send(SCI_POINTYFROMPOSITION, 0, position) / rowHeight) + send(SCI_GETFIRSTVISIBLELINE) -
                        send(SCI_VISIBLEFROMDOCLINE, row);
    // Rows that were never on screen are not wrapped yet, so heights are measured here rather than looked up.
    const auto heightOf = [this](long line) { return send(SCI_WRAPCOUNT, line) + send(SCI_ANNOTATIONGETLINES, line); };
    const long screen = viewport()->height() / rowHeight;
    const long top = send(SCI_DOCLINEFROMVISIBLE, send(SCI_GETFIRSTVISIBLELINE));
    long needed = 0;
    for (long line = top; line <= rowAt(anchor_->end) && needed <= screen; ++line) {
        needed += heightOf(line);
    }
    if ((row <= top && top > 0) || needed >= screen) {
        long first = row;
        for (long room = (screen / 3) - within; first > 0 && (room -= heightOf(first - 1)) >= 0;) {
            --first;
        }
        send(SCI_SETFIRSTVISIBLELINE, send(SCI_VISIBLEFROMDOCLINE, first) + std::max(0L, within - (screen / 3)));
    }
    if (send(SCI_GETWRAPMODE) == SC_WRAP_NONE) {
        const long left = send(SCI_POINTXFROMPOSITION, 0, position) + send(SCI_GETXOFFSET);
        send(SCI_SETXOFFSET, left < viewport()->width() * 3 / 4 ? 0 : left - (viewport()->width() / 3));
    }
}

std::vector<Span> CodeView::selections() const {
    std::vector<Span> spans;
    for (long index = 0; index < send(SCI_GETSELECTIONS); ++index) {
        const Span span{display_.toSource(send(SCI_GETSELECTIONNSTART, index)),
                        display_.toSource(send(SCI_GETSELECTIONNEND, index))};
        if (span.size() > 0) {
            spans.push_back(span);
        }
    }
    std::ranges::sort(spans);
    return spans;
}

std::size_t CodeView::caret() const {
    return display_.toSource(send(SCI_GETCURRENTPOS));
}

void CodeView::numberVisibleRows() {
    const auto first = static_cast<std::size_t>(send(SCI_DOCLINEFROMVISIBLE, send(SCI_GETFIRSTVISIBLELINE)));
    const std::size_t end = std::min(numbered_.size(), first + send(SCI_LINESONSCREEN) + 2);
    for (std::size_t row = first; row < end; ++row) {
        if (!numbered_[row] && display_.numbers()[row] > 0) {
            numbered_[row] = true;
            SendScintilla(SCI_MARGINSETTEXT, row, std::to_string(display_.numbers()[row]).c_str());
            send(SCI_MARGINSETSTYLE, row, STYLE_LINENUMBER);
        }
    }
}

void CodeView::paintMarkers() {
    constexpr int size = 14;
    constexpr int firstSeverity = code::markerOf(Severity::Info);
    const auto left = static_cast<int>(send(SCI_GETMARGINWIDTHN, code::numberMargin)) + ((space::xl - size) / 2);
    const long firstVisible = send(SCI_GETFIRSTVISIBLELINE);
    const long rowHeight = send(SCI_TEXTHEIGHT);
    const long last = send(SCI_DOCLINEFROMVISIBLE, firstVisible + send(SCI_LINESONSCREEN) + 1);
    QPainter painter(viewport());
    for (long row = send(SCI_DOCLINEFROMVISIBLE, firstVisible); row <= last; ++row) {
        const auto markers = static_cast<unsigned>(send(SCI_MARKERGET, row)) & ((1U << code::firstShadeMarker) - 1);
        if (markers != 0) {
            const int marker = static_cast<int>(std::bit_width(markers)) - 1;
            const long top =
                ((send(SCI_VISIBLEFROMDOCLINE, row) - firstVisible) * rowHeight) + ((rowHeight - size) / 2);
            const QIcon picture = marker < firstSeverity ? iconOf(static_cast<DecisionState>(marker))
                                                         : iconOf(static_cast<Severity>(marker - firstSeverity));
            picture.paint(&painter, left, static_cast<int>(top), size, size);
        }
    }
}

void CodeView::paintEvent(QPaintEvent* event) {
    if (display_.text().size() > largestWrapped && !QAccessible::isActive()) {
        // Once it has an accessible interface, QScintilla counts the characters up to the caret at each painting.
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(QAccessible::queryAccessibleInterface(this)));
    }
    numberVisibleRows();
    QsciScintillaBase::paintEvent(event);
    paintMarkers();
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QsciScintillaBase::resizeEvent(event);
    resized_->start(event->oldSize().isValid() ? 60 : 0);
}

void CodeView::keyPressEvent(QKeyEvent* event) {
    anchor_.reset();
    if (event->key() == Qt::Key_Escape) {
        event->ignore();
    } else {
        QsciScintillaBase::keyPressEvent(event);
    }
}

void CodeView::mouseReleaseEvent(QMouseEvent* event) {
    QsciScintillaBase::mouseReleaseEvent(event);
    anchor_.reset();
    const long position = send(SCI_CHARPOSITIONFROMPOINTCLOSE, event->pos().x(), event->pos().y());
    if (event->button() == Qt::LeftButton && position >= 0 && selections().empty()) {
        emit clicked(display_.toSource(position));
    }
}

void CodeView::contextMenuEvent(QContextMenuEvent* event) {
    event->ignore();
}

} // namespace assayer::views
