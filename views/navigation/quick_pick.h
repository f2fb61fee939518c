#pragma once

#include "views/theme/rows.h"

#include <QFrame>
#include <QPointer>

class QLabel;
class QLineEdit;

namespace assayer::views {

/// How well typed letters fit a name, in any case and with gaps. Lower is better.
std::optional<int> fitOf(const QString& typed, const QString& name);

/// A list over the window that narrows as one types. It deletes itself when it is left.
class QuickPick : public QFrame {
    Q_OBJECT

public:
    /// Letters are matched against `names`. `rowAt` and `chosen` get a position in them.
    QuickPick(QWidget* window, const QString& placeholder, QStringList names, std::function<Row(std::size_t)> rowAt,
              std::function<void(std::size_t)> chosen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow();
    void choose(std::size_t row);
    void dismiss();

    QStringList names_;
    std::function<Row(std::size_t)> rowAt_;
    std::function<void(std::size_t)> chosen_;
    std::vector<std::pair<int, std::size_t>> fitting_;
    QPointer<QWidget> earlierFocus_;
    QLineEdit* line_;
    RowList* list_;
    QLabel* nothing_;
};

} // namespace assayer::views
