#pragma once

#include "core/model/location.h"

#include <QFrame>
#include <QPointer>

class QLabel;

namespace assayer::views {

class FileView;
class SearchField;

/// Finds text in the file that the editor shows.
class FindBar : public QFrame {
    Q_OBJECT

public:
    FindBar();

    /// The view may be null.
    void setView(FileView* view);
    void open();
    void step(bool forward);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void goToMatch(std::size_t from, bool forward);
    void dismiss();

    SearchField* field_;
    QLabel* count_;
    QPointer<FileView> view_;
    std::vector<Span> matches_;
};

} // namespace assayer::views
