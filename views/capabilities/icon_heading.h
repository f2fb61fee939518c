#pragma once

#include "views/theme/widgets.h"

#include <QBoxLayout>

namespace assayer::views {

/// The first line of a card: an icon and a title, and after them a badge if there is one.
inline QLayout* makeIconHeading(const QString& iconName, const QString& title, QWidget* badge = nullptr) {
    QLabel* picture = makeLabel();
    onThemeChange(picture, [=] { picture->setPixmap(icon(iconName, &Colours::accent).pixmap(space::icon)); });
    QHBoxLayout* row = makeRow(nullptr, 0, space::s);
    row->addWidget(picture);
    row->addWidget(makeLabel(title, TextRole::Strong));
    if (badge) {
        row->addWidget(badge);
    }
    row->addStretch();
    return row;
}

} // namespace assayer::views
