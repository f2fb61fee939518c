#pragma once

#include "views/findings/arrangement.h"

#include <QFrame>

class QComboBox;
class QLineEdit;
class QMenu;

namespace assayer::views {

class ElidedLabel;
class Session;

/// Chooses how findings are grouped, and which are shown.
class FilterBar : public QFrame {
    Q_OBJECT

public:
    explicit FilterBar(Session& session);

    Facet grouping() const;
    const Filter& filter() const { return filter_; }
    void setFilter(Filter filter);
    void setShownCount(std::size_t count);

signals:
    void changed();
    /// The reviewer is done typing.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fillMenu(QMenu& menu, Facet facet);
    void toggle(Facet facet, const std::string& value, bool allowed);

    Session& session_;
    Filter filter_;
    QLineEdit* text_;
    QComboBox* grouping_;
    QWidget* summaryRow_;
    ElidedLabel* summary_;
};

} // namespace assayer::views
