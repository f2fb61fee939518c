#pragma once

#include <QDialog>

class QTextBrowser;

namespace assayer::views {
class RowList;
}

namespace assayer::gui {

/// The pages of docs/, which are compiled in. Links lead only among them.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

private:
    /// `link` is a page's file name, a heading's anchor after `#`, or both.
    void follow(const QUrl& link);

    QStringList pages_;
    views::RowList* list_;
    QTextBrowser* text_;
};

} // namespace assayer::gui
