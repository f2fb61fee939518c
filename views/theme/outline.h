#pragma once

#include <QPointer>
#include <QWidget>

namespace assayer::views {

/// A line in the accent colour along the edges of a widget. It lets the mouse through.
class Outline : public QWidget {
public:
    Outline(QWidget* target, int thickness);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    int thickness_;
};

/// Once the keyboard has been used to move the focus, outlines the list, editor, graph or page that has it. Controls
/// show their focus themselves.
class FocusOutline : public QObject {
public:
    explicit FocusOutline(QObject* parent);

private:
    QPointer<Outline> outline_;
};

} // namespace assayer::views
