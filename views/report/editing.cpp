#include "views/report/editing.h"

#include "core/model/error.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QSaveFile>

namespace assayer::views {
namespace {

constexpr std::chrono::milliseconds pause(1200);
constexpr int widestLink = 380;

} // namespace

TextBox::TextBox(int leastLines) : leastLines_(leastLines) {
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(2);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextBox::updateGeometry);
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

QSize TextBox::sizeHint() const {
    ensurePolished();
    // A plain text document measures its height in lines.
    const int lines = std::max(leastLines_, static_cast<int>(document()->size().height()));
    const QMargins margins = contentsMargins();
    return {4 * space::xl,
            lines * (fontMetrics().lineSpacing() + 1) + margins.top() + margins.bottom() + space::xs + 1};
}

Autosave::Autosave(QWidget* widget, std::function<bool()> save) : QObject(widget), save_(std::move(save)) {
    timer_.setSingleShot(true);
    timer_.setInterval(pause);
    widget->installEventFilter(this);
    connect(&timer_, &QTimer::timeout, this, &Autosave::flush);
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (timer_.isActive()) {
            flush();
        }
    });
    connect(qApp, &QApplication::aboutToQuit, this, &Autosave::flush);
}

void Autosave::edited() {
    pending_ = true;
    timer_.start();
}

void Autosave::flush() {
    timer_.stop();
    if (std::exchange(pending_, false)) {
        pending_ = !save_();
    }
}

void Autosave::discard() {
    timer_.stop();
    pending_ = false;
}

bool Autosave::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Hide && timer_.isActive()) {
        flush();
    }
    return false;
}

QFrame* makeCard(const QString& heading, QWidget* corner) {
    QFrame* card = makeFrame(FrameRole::Card);
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    makeColumn(card, space::l, space::m)->addLayout(row);
    row->addWidget(makeLabel(heading, TextRole::Heading), 1);
    if (corner) {
        row->addWidget(corner);
    }
    return card;
}

QPushButton* makeEvidenceLink(Session& session, const QString& text, const std::string& finding,
                              const std::optional<Location>& location) {
    QPushButton* link = makeButton({}, "evidenceLink", ButtonRole::Link);
    link->setText(plainCaption(link->fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, widestLink)));
    link->setToolTip(plainTip(location ? placeOf(*location) : text));
    link->setMinimumWidth(space::xl);
    QObject::connect(link, &QPushButton::clicked, &session, [&session, finding, location] {
        if (!finding.empty()) {
            session.revealFinding(finding);
        } else if (location) {
            session.reveal(*location);
        }
    });
    return link;
}

void writeFile(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) || !file.commit()) {
        throw Error(TextBox::tr("%1 cannot be written: %2.").arg(path, file.errorString()).toStdString());
    }
}

} // namespace assayer::views
