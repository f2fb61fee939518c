#include "views/editor/code_view.h"

#include "core/model/strings.h"
#include "core/model/visible_text.h"
#include "views/editor/code_styles.h"
#include "views/editor/highlighter.h"
#include "views/theme/icons.h"
#include "views/theme/theme.h"
#include "views/theme/words.h"

#include <QAccessible>
#include <QContextMenuEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>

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

/// The theme keeps a lane at its left free of the thumb, for the ticks.
class TickedScrollBar : public QScrollBar {
public:
    explicit TickedScrollBar(std::function<void(QPainter&, const QRect&)> paintTicks)
        : QScrollBar(Qt::Vertical), paintTicks_(std::move(paintTicks)) {
        setObjectName("tickedScrollBar");
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QScrollBar::paintEvent(event);
        QPainter painter(this);
        paintTicks_(painter, QRect(0, 0, width() / 2, height()));
    }

private:
    std::function<void(QPainter&, const QRect&)> paintTicks_;
};

constexpr int markerOfBand(Band::Kind kind) {
    return code::firstBandMarker + static_cast<int>(kind);
}

QColor colourOfBand(Band::Kind kind) {
    const Colours& theme = colours();
    return std::array{theme.good, theme.danger, theme.accent, theme.border}.at(static_cast<std::size_t>(kind));
}

bool isDismissed(const Mark& mark) {
    return mark.state == DecisionState::Expected || mark.state == DecisionState::FalsePositive;
}

} // namespace

CodeView::CodeView(QWidget* parent) : QsciScintillaBase(parent), resized_(new QTimer(this)) {
    replaceVerticalScrollBar(
        new TickedScrollBar([this](QPainter& painter, const QRect& track) { paintTicks(painter, track); }));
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
    send(SCI_SETMARGINMASKN, code::markerMargin,
         ((1 << code::firstBandMarker) - 1) | (1 << markerOfBand(Band::Kind::ToRead)) |
             (1 << markerOfBand(Band::Kind::Cleared)));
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
    bands_.clear();
    effects_.clear();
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
    for (const auto& [character, count] : display_.folds()) {
        std::string encoded;
        appendCodePoint(encoded, character);
        SendScintilla(SCI_SETREPRESENTATION, encoded.c_str(),
                      tr("%n invisible character(s)", nullptr, count).toUtf8().constData());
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
    for (int marker = 0; marker < code::firstBandMarker; ++marker) {
        send(SCI_MARKERDELETEALL, marker);
    }
    std::map<long, int> markers;
    for (const Mark& mark : marks_) {
        fill(isDismissed(mark) ? code::decidedIndicator
                               : code::firstSeverityIndicator + static_cast<int>(mark.severity),
             mark.span);
        int& marker = markers[rowAt(mark.span.begin)];
        marker = std::max(marker, mark.state == DecisionState::Unreviewed ? code::markerOf(mark.severity)
                                                                          : code::markerOf(mark.state));
    }
    for (const auto& [row, marker] : markers) {
        send(SCI_MARKERADD, row, marker);
    }
    verticalScrollBar()->update();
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

void CodeView::setBands(std::vector<Band> bands) {
    if (bands == bands_) {
        return;
    }
    bands_ = std::move(bands);
    for (int kind = 0; kind < code::bandMarkers; ++kind) {
        send(SCI_MARKERDELETEALL, code::firstBandMarker + kind);
    }
    for (const Band& band : bands_) {
        for (long row = rowAt(band.span.begin), last = rowAt(band.span.end); row <= last; ++row) {
            send(SCI_MARKERADD, row, markerOfBand(band.kind));
        }
    }
    viewport()->update();
    verticalScrollBar()->update();
}

void CodeView::setEffects(const std::vector<LineEffect>& effects) {
    constexpr qsizetype longestTip = 600;
    effects_.clear();
    for (const LineEffect& effect : effects) {
        const auto [known, added] = effects_.try_emplace(rowAt(effect.offset), effect);
        if (QString& tip = known->second.tip; !added && tip.size() < longestTip && !tip.contains(effect.tip)) {
            tip += '\n' + effect.tip;
        }
    }
    viewport()->update();
    verticalScrollBar()->update();
}

QString CodeView::effectsAt(int line) const {
    const auto found = effects_.find(line - 1);
    return found == effects_.end() ? QString() : found->second.tip;
}

void CodeView::setChangedWords(const std::vector<Span>& added, const std::vector<Span>& removed) {
    for (const auto& [indicator, spans] :
         {std::pair(code::addedIndicator, &added), {code::removedIndicator, &removed}}) {
        clear(indicator);
        for (const Span span : *spans) {
            fill(indicator, span);
        }
    }
}

void CodeView::setHidden(const std::vector<Span>& spans) {
    send(SCI_SHOWLINES, 0, send(SCI_GETLINECOUNT) - 1);
    for (const Span span : spans) {
        send(SCI_HIDELINES, rowAt(span.begin), rowAt(span.end));
    }
    scrollToAnchor();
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
    const auto heightOf = [this](long line) {
        return send(SCI_GETLINEVISIBLE, line) == 0 ? 0 : send(SCI_WRAPCOUNT, line) + send(SCI_ANNOTATIONGETLINES, line);
    };
    const long screen = viewport()->height() / rowHeight;
    const long top = send(SCI_DOCLINEFROMVISIBLE, send(SCI_GETFIRSTVISIBLELINE));
    long needed = 0;
    for (long line = top; line <= rowAt(anchor_->end) && needed <= screen; ++line) {
        needed += heightOf(line);
    }
    if ((row <= top && top > 0) || needed >= screen) {
        long height = 0;
        for (long line = row; line <= rowAt(anchor_->end) && height <= screen; ++line) {
            height += heightOf(line);
        }
        // A tall span gets less above it, so that more of it shows.
        const long above = within > 0 ? screen / 3 : std::clamp(screen - height, std::min(1L, screen / 3), screen / 3);
        long first = row;
        for (long room = above - within; first > 0 && (room -= heightOf(first - 1)) >= 0;) {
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

std::size_t CodeView::top() const {
    return display_.toSource(send(SCI_POSITIONFROMLINE, send(SCI_DOCLINEFROMVISIBLE, send(SCI_GETFIRSTVISIBLELINE))));
}

std::size_t CodeView::caret() const {
    return display_.toSource(send(SCI_GETCURRENTPOS));
}

std::vector<std::pair<long, int>> CodeView::visibleRows() const {
    const long first = send(SCI_GETFIRSTVISIBLELINE);
    const long rowHeight = send(SCI_TEXTHEIGHT);
    std::vector<std::pair<long, int>> rows;
    for (long line = first; line <= first + send(SCI_LINESONSCREEN) + 1; ++line) {
        const long row = send(SCI_DOCLINEFROMVISIBLE, line);
        if (row < send(SCI_GETLINECOUNT) && (rows.empty() || rows.back().first != row)) {
            rows.emplace_back(row, static_cast<int>((send(SCI_VISIBLEFROMDOCLINE, row) - first) * rowHeight));
        }
    }
    return rows;
}

void CodeView::numberVisibleRows() {
    for (const auto& [row, top] : visibleRows()) {
        if (row < std::ssize(numbered_) && !numbered_[row] && display_.numbers()[row] > 0) {
            numbered_[row] = true;
            SendScintilla(SCI_MARGINSETTEXT, row, std::to_string(display_.numbers()[row]).c_str());
            send(SCI_MARGINSETSTYLE, row, STYLE_LINENUMBER);
        }
    }
}

void CodeView::paintMargin() {
    constexpr int size = 14;
    constexpr int barWidth = 3;
    constexpr int firstSeverity = code::markerOf(Severity::Info);
    const auto left = static_cast<int>(send(SCI_GETMARGINWIDTHN, code::numberMargin));
    const auto rowHeight = static_cast<int>(send(SCI_TEXTHEIGHT));
    QPainter painter(viewport());
    for (const auto& [row, top] : visibleRows()) {
        const auto markers = static_cast<unsigned>(send(SCI_MARKERGET, row));
        const auto has = [markers](Band::Kind kind) { return (markers & (1U << markerOfBand(kind))) != 0; };
        if (has(Band::Kind::ToRead) || has(Band::Kind::Cleared)) {
            painter.fillRect(left + space::xl - barWidth - 1, top, barWidth,
                             static_cast<int>(send(SCI_WRAPCOUNT, row)) * rowHeight,
                             colourOfBand(has(Band::Kind::ToRead) ? Band::Kind::ToRead : Band::Kind::Cleared));
        }
        QIcon picture;
        if (const int marker = static_cast<int>(std::bit_width(markers & ((1U << code::firstBandMarker) - 1))) - 1;
            marker >= 0) {
            picture = marker < firstSeverity ? iconOf(static_cast<DecisionState>(marker))
                                             : iconOf(static_cast<Severity>(marker - firstSeverity));
        } else if (const auto effect = effects_.find(row); effect != effects_.end()) {
            picture = icon(effect->second.icon);
        } else if (has(Band::Kind::Added) || has(Band::Kind::Removed)) {
            picture = has(Band::Kind::Added) ? icon("plus", &Colours::good) : icon("minus", &Colours::danger);
        }
        picture.paint(&painter, left + 3, top + ((rowHeight - size) / 2), size, size);
    }
}

void CodeView::paintTicks(QPainter& painter, const QRect& track) const {
    constexpr int thinnest = 2;
    const long total = std::max(1L, send(SCI_VISIBLEFROMDOCLINE, send(SCI_GETLINECOUNT)));
    const auto heightAt = [&](long row) {
        return static_cast<int>(send(SCI_VISIBLEFROMDOCLINE, row) * (track.height() - thinnest) / total);
    };
    const int half = track.width() / 2;
    for (const Band& band : bands_) {
        if (band.kind != Band::Kind::Cleared) {
            const int top = heightAt(rowAt(band.span.begin));
            painter.fillRect(1, top, half - 1, std::max(thinnest, heightAt(rowAt(band.span.end) + 1) - top),
                             colourOfBand(band.kind));
        }
    }
    QColor muted = colours().muted;
    muted.setAlphaF(0.45F);
    for (const auto& [row, effect] : effects_) {
        painter.fillRect(half, heightAt(row), half - 1, thinnest, muted);
    }
    std::map<int, Severity> worst;
    for (const Mark& mark : marks_) {
        if (!isDismissed(mark)) {
            Severity& severity = worst[heightAt(rowAt(mark.span.begin))];
            severity = std::max(severity, mark.severity);
        }
    }
    for (const auto& [top, severity] : worst) {
        painter.fillRect(half, top, half, thinnest + 1, colourOf(severity));
    }
}

bool CodeView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QsciScintillaBase::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const long row =
        send(SCI_DOCLINEFROMVISIBLE, send(SCI_GETFIRSTVISIBLELINE) + (help->pos().y() / send(SCI_TEXTHEIGHT)));
    const bool inMargin = help->pos().x() < send(SCI_GETMARGINWIDTHN, code::numberMargin) + space::xl;
    QToolTip::showText(help->globalPos(), inMargin ? plainTip(effectsAt(static_cast<int>(row) + 1)) : QString(), this);
    return true;
}

void CodeView::paintEvent(QPaintEvent* event) {
    if (display_.text().size() > largestWrapped && !QAccessible::isActive()) {
        // Once it has an accessible interface, QScintilla counts the characters up to the caret at each painting.
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(QAccessible::queryAccessibleInterface(this)));
    }
    numberVisibleRows();
    QsciScintillaBase::paintEvent(event);
    paintMargin();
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
        if (event->modifiers().testFlag(Qt::ControlModifier)) {
            send(SCI_SETEMPTYSELECTION, position);
            emit followWanted();
        } else {
            emit clicked(display_.toSource(position));
        }
    }
}

void CodeView::contextMenuEvent(QContextMenuEvent* event) {
    event->ignore();
}

} // namespace assayer::views
