#include "views/theme/widgets.h"

#include "views/theme/words.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QHelpEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QToolButton>
#include <QToolTip>

namespace assayer::views {
namespace {

void styleLabel(QLabel* label, TextRole role) {
    constexpr std::array names{"body", "muted", "small", "strong", "section", "heading", "title", "code", "error"};
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", names.at(static_cast<std::size_t>(role)));
}

class ElidedLink : public QPushButton {
public:
    explicit ElidedLink(Qt::TextElideMode mode) : mode_(mode) {
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        setProperty("elided", true);
    }

    QSize minimumSizeHint() const override { return {space::xl, QPushButton::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QStyleOptionButton option;
        initStyleOption(&option);
        if (width() < sizeHint().width()) {
            option.text = fontMetrics().elidedText(text(), mode_, width() - 2, Qt::TextShowMnemonic);
        }
        QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
    }

private:
    Qt::TextElideMode mode_;
};

QPushButton* styleButton(QPushButton* button, const QString& objectName, ButtonRole role) {
    constexpr std::array names{"normal", "primary", "link"};
    button->setObjectName(objectName);
    button->setProperty("role", names.at(static_cast<std::size_t>(role)));
    button->setFocusPolicy(Qt::TabFocus);
    // Outside a dialog, this is what lets Enter press the button that has the focus.
    button->setAutoDefault(role != ButtonRole::Link);
    if (role == ButtonRole::Link) {
        button->setCursor(Qt::PointingHandCursor);
    }
    return button;
}

template <typename Layout>
Layout* makeLayout(QWidget* parent, int margin, int spacing) {
    auto* layout = new Layout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

QLabel* makeLabel(const QString& text, TextRole role) {
    auto* label = new QLabel;
    styleLabel(label, role);
    label->setText(text);
    return label;
}

QLabel* makeParagraph(const QString& text, TextRole role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setMinimumWidth(1);
    return label;
}

QFrame* makeFrame(FrameRole role) {
    auto* frame = new QFrame;
    setRole(frame, role);
    return frame;
}

void setRole(QFrame* frame, FrameRole role) {
    constexpr std::array names{"surface", "card", "box", "bar", "footer", "notice", "warning", "failure"};
    frame->setProperty("role", names.at(static_cast<std::size_t>(role)));
    if (frame->testAttribute(Qt::WA_WState_Polished)) {
        frame->style()->unpolish(frame);
        frame->style()->polish(frame);
    }
}

QPushButton* makeButton(const QString& text, const QString& objectName, ButtonRole role) {
    return styleButton(new QPushButton(text), objectName, role);
}

QPushButton* makeLink(const QString& text, const QString& objectName, Qt::TextElideMode mode) {
    constexpr qsizetype longestText = 300;
    QPushButton* link = styleButton(new ElidedLink(mode), objectName, ButtonRole::Link);
    link->setText(plainCaption(text.simplified().left(longestText)));
    link->setToolTip(plainTip(text));
    return link;
}

QToolButton* makeToolButton(const QString& iconName, const QString& text, const QString& objectName) {
    auto* button = named(new QToolButton, objectName, text);
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolTip(text);
    return button;
}

QLineEdit* makeSearchLine(const QString& objectName, const QString& placeholder) {
    auto* line = named(new QLineEdit, objectName, placeholder);
    line->setPlaceholderText(placeholder);
    line->addAction(icon("search"), QLineEdit::LeadingPosition);
    QAction* clear = line->addAction(icon("close"), QLineEdit::TrailingPosition);
    clear->setText(QCoreApplication::translate("Words", "Clear"));
    clear->setVisible(false);
    QObject::connect(clear, &QAction::triggered, line, &QLineEdit::clear);
    QObject::connect(line, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    return line;
}

QScrollArea* makeScrollArea(QWidget* content, const QString& accessibleName) {
    auto* area = new QScrollArea;
    area->setAccessibleName(accessibleName);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setProperty("role", content->property("role"));
    area->setWidget(content);
    QObject::connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, area,
                     [area](int, int most) { area->setFocusPolicy(most > 0 ? Qt::TabFocus : Qt::NoFocus); });
    return area;
}

QScrollArea* makeScrollPage(QWidget* content, const QString& accessibleName, int widest) {
    content->setMaximumWidth(widest);
    QScrollArea* area = makeScrollArea(content, accessibleName);
    area->setAlignment(Qt::AlignHCenter);
    return area;
}

QVBoxLayout* makeColumn(QWidget* parent, int margin, int spacing) {
    return makeLayout<QVBoxLayout>(parent, margin, spacing);
}

QHBoxLayout* makeRow(QWidget* parent, int margin, int spacing) {
    return makeLayout<QHBoxLayout>(parent, margin, spacing);
}

void clearLayout(QLayout* layout) {
    while (const auto item = std::unique_ptr<QLayoutItem>(layout->takeAt(0))) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            clearLayout(inner);
        }
    }
}

ElidedLabel::ElidedLabel(TextRole role, Qt::TextElideMode mode) : mode_(mode) {
    styleLabel(this, role);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {space::xl, QLabel::minimumSizeHint().height()};
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), mode_, contentsRect().width() + 1));
}

BadgeLabel::BadgeLabel(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void BadgeLabel::setBadge(std::function<Badge()> badge) {
    badge_ = std::move(badge);
    setAccessibleName(text());
    updateGeometry();
    update();
}

QString BadgeLabel::text() const {
    return badge_ ? badge_().text : QString();
}

QSize BadgeLabel::sizeHint() const {
    return badge_ ? badge_().size() : QSize(0, 0);
}

void BadgeLabel::paintEvent(QPaintEvent*) {
    if (badge_) {
        QPainter painter(this);
        badge_().paint(painter, rect());
    }
}

EmptyState::EmptyState(const QString& iconName, const QString& heading, const QString& advice, QWidget* parent)
    : QFrame(parent), heading_(makeParagraph(heading, TextRole::Strong)),
      advice_(makeParagraph(advice, TextRole::Muted)), buttons_(makeRow(nullptr, 0, space::s)) {
    setRole(this, FrameRole::Surface);
    auto* picture = new QLabel;
    onThemeChange(picture, [picture, iconName] {
        picture->setPixmap(icon(iconName, &Colours::outline).pixmap(2 * space::icon));
    });

    auto* middle = new QWidget;
    middle->setMaximumWidth(420);
    QVBoxLayout* column = makeColumn(middle, 0, space::s);
    column->addStretch(2);
    for (QLabel* label : {picture, heading_, advice_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    buttons_->setAlignment(Qt::AlignCenter);
    column->addSpacing(space::xs);
    column->addLayout(buttons_);
    column->addStretch(3);

    QHBoxLayout* row = makeRow(this, space::l);
    row->addStretch();
    row->addWidget(middle, 100);
    row->addStretch();
}

void EmptyState::setText(const QString& heading, const QString& advice) {
    heading_->setText(heading);
    advice_->setText(advice);
}

QPushButton* EmptyState::addButton(const QString& text, const QString& objectName) {
    QPushButton* button = makeButton(text, objectName);
    buttons_->addWidget(button);
    return button;
}

Refresher::Refresher(QWidget* view, std::function<void()> refresh)
    : QObject(view), view_(view), refresh_(std::move(refresh)) {
    view->installEventFilter(this);
}

void Refresher::request() {
    stale_ = !view_->isVisible();
    if (!stale_) {
        refresh_();
    }
}

bool Refresher::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show && stale_) {
        stale_ = false;
        refresh_();
    }
    return false;
}

} // namespace assayer::views
