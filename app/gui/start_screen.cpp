#include "app/gui/start_screen.h"

#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace assayer::gui {

using namespace views;

namespace {

class EntryButton : public QAbstractButton {
public:
    explicit EntryButton(const StartEntry& entry) {
        named(this, entry.name, entry.title);
        setAccessibleDescription(entry.description);
        setIcon(views::icon(entry.icon, &Colours::accent));
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setToolTip(plainTip(entry.description));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        setFocusPolicy(Qt::TabFocus);
        connect(this, &QAbstractButton::clicked, this, entry.open);
    }

    QSize sizeHint() const override { return {260, (2 * fontMetrics().height()) + (2 * space::m)}; }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? click()
                                                                        : QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override {
        const Colours& theme = colours();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() || underMouse() ? theme.accent : theme.border);
        painter.setBrush(isDown() ? theme.selection : theme.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), space::s, space::s);
        constexpr int picture = 20;
        icon().paint(&painter, space::l, (height() - picture) / 2, picture, picture);

        QRect line(picture + space::l + space::m, space::m - 1, 0, fontMetrics().height());
        line.setRight(width() - space::m);
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height() + 2);
        };
        QFont strong = font();
        strong.setWeight(QFont::DemiBold);
        write(accessibleName(), strong, theme.text);
        write(accessibleDescription(), smallFont(), theme.muted);
    }
};

} // namespace

StartScreen::StartScreen()
    : first_(makeColumn(nullptr, 0, space::xl)), others_(makeColumn(nullptr, 0, space::xl)),
      recent_(makeColumn(nullptr, 0, space::s)) {
    setObjectName("startScreen");
    auto* logo = new QLabel;
    logo->setPixmap(icon("assayer").pixmap(56));
    QVBoxLayout* words = makeColumn(nullptr, 0, 2);
    words->addWidget(makeLabel(QStringLiteral("Assayer"), TextRole::Title));
    words->addWidget(makeParagraph(
        tr("Read an agent skill, see where its secrets go, decide, and publish the audit. Nothing in it is run."),
        TextRole::Muted));
    QHBoxLayout* head = makeRow(nullptr, 0, space::l);
    head->addWidget(logo);
    head->addLayout(words, 1);

    QHBoxLayout* columns = makeRow(nullptr, 0, space::xl);
    for (QVBoxLayout* column : {first_, recent_, others_}) {
        column->setAlignment(Qt::AlignTop);
        columns->addLayout(column, 1);
    }
    auto* middle = new QWidget;
    middle->setMaximumWidth(1200);
    QVBoxLayout* body = makeColumn(middle, space::xl, 0);
    body->addStretch(2);
    body->addLayout(head);
    body->addSpacing(space::xl + space::s);
    body->addLayout(columns);
    body->addStretch(3);

    auto* content = new QWidget;
    QHBoxLayout* row = makeRow(content);
    row->addStretch();
    row->addWidget(middle, 100);
    row->addStretch();
    setWidgetResizable(true);
    setWidget(content);
}

void StartScreen::addEntry(const StartEntry& entry) {
    QVBoxLayout*& section = sections_[entry.section];
    if (!section) {
        section = makeColumn(nullptr, 0, space::s);
        (sections_.size() == 1 ? first_ : others_)->addLayout(section);
        section->addWidget(makeLabel(entry.section, TextRole::Section));
    }
    auto* button = new EntryButton(entry);
    section->addWidget(button);
    if (!focusProxy()) {
        setFocusProxy(button);
    }
}

void StartScreen::setRecent(const std::vector<StartEntry>& entries) {
    constexpr std::size_t mostShown = 6;
    clearLayout(recent_);
    recent_->addWidget(makeLabel(tr("Recent"), TextRole::Section));
    for (std::size_t index = 0; index < std::min(entries.size(), mostShown); ++index) {
        recent_->addWidget(new EntryButton(entries[index]));
    }
    if (entries.empty()) {
        auto* empty = new EmptyState("history", tr("Nothing yet"),
                                     tr("Drop a folder or an archive on this window, or try an example. Every "
                                        "decision is saved as you make it, and the audit waits here."));
        setRole(empty, FrameRole::Card);
        empty->setMinimumHeight(184);
        recent_->addWidget(empty);
    }
    recent_->addStretch();
}

} // namespace assayer::gui
