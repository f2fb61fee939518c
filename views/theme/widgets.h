#pragma once

#include "views/theme/icons.h"

#include <QFrame>
#include <QLabel>

class QHBoxLayout;
class QLineEdit;
class QPushButton;
class QScrollArea;
class QToolButton;
class QVBoxLayout;

namespace assayer::views {

enum class TextRole { Body, Muted, Small, Strong, Section, Heading, Title, Code, Error };
enum class FrameRole { Surface, Card, Box, Bar, Footer, Notice, Warning, Failure };
enum class ButtonRole { Normal, Primary, Link };

/// One line of plain text: never markup, whatever it is given later.
QLabel* makeLabel(const QString& text = {}, TextRole role = TextRole::Body);
/// The same, wrapped and selectable. A long word never widens its parent.
QLabel* makeParagraph(const QString& text = {}, TextRole role = TextRole::Body);
QFrame* makeFrame(FrameRole role);
void setRole(QFrame* frame, FrameRole role);
QPushButton* makeButton(const QString& text, const QString& objectName, ButtonRole role = ButtonRole::Normal);
/// An icon whose tooltip and accessible name are the text.
QToolButton* makeToolButton(const QString& iconName, const QString& text, const QString& objectName);
/// A line to search or filter with.
QLineEdit* makeSearchLine(const QString& objectName, const QString& placeholder);
/// A link with a bundle's text, which is shortened to fit.
QPushButton* makeLink(const QString& text, const QString& objectName, Qt::TextElideMode mode = Qt::ElideMiddle);
/// Scrolls the content up and down only. Tab stops at it while there is something to scroll.
QScrollArea* makeScrollArea(QWidget* content, const QString& accessibleName);
/// The same for a page, whose content stands in the middle of a wide window.
QScrollArea* makeScrollPage(QWidget* content, const QString& accessibleName, int widest = 1400);

/// Layouts on the spacing scale. The parent may be null.
QVBoxLayout* makeColumn(QWidget* parent, int margin = 0, int spacing = 0);
QHBoxLayout* makeRow(QWidget* parent, int margin = 0, int spacing = 0);
/// Hides the layout's widgets now and deletes them later, so one of them may be the caller.
void clearLayout(QLayout* layout);

/// Gives a widget its name for tests and its name for screen readers.
template <typename Widget>
Widget* named(Widget* widget, const QString& objectName, const QString& accessibleName) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// One line of plain text that is shortened to fit, with the whole as its tooltip.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(TextRole role = TextRole::Body, Qt::TextElideMode mode = Qt::ElideRight);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode mode_;
};

class BadgeLabel : public QWidget {
    Q_OBJECT

public:
    explicit BadgeLabel(QWidget* parent = nullptr);

    /// A severity, a state or an outcome.
    template <typename Value>
    void setValue(Value value) {
        setBadge([value] { return Badge::of(value); });
    }
    /// The function is called for each painting, so that its colour follows the theme.
    void setBadge(std::function<Badge()> badge);
    QString text() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<Badge()> badge_;
};

/// What a view shows when it has nothing to show: why, and what to do next.
class EmptyState : public QFrame {
    Q_OBJECT

public:
    EmptyState(const QString& iconName, const QString& heading, const QString& advice, QWidget* parent = nullptr);

    void setText(const QString& heading, const QString& advice);
    QPushButton* addButton(const QString& text, const QString& objectName);

private:
    QLabel* heading_;
    QLabel* advice_;
    QHBoxLayout* buttons_;
};

/// Keeps a view up to date without working for it while it is hidden. It belongs to the view.
class Refresher : public QObject {
    Q_OBJECT

public:
    /// The first refresh happens when the view is first shown.
    Refresher(QWidget* view, std::function<void()> refresh);

    /// Refreshes now if the view is visible, and otherwise when it is next shown.
    void request();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* view_;
    std::function<void()> refresh_;
    bool stale_ = true;
};

} // namespace assayer::views
