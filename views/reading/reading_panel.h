#pragma once

#include "core/audit/reading.h"
#include "views/theme/rows.h"

#include <QFrame>

class QLabel;

namespace assayer::views {

class Session;

Row rowOfReading(const audit::State& state, const audit::Reading& reading);

/// The reading list, with what can be done to its current entry.
class ReadingPanel : public QFrame {
    Q_OBJECT

public:
    explicit ReadingPanel(Session& session);

    /// Goes to the next entry that is still open. Where there is none, none stays current.
    void advance();
    void step(int distance);
    /// Both move on afterwards.
    void clear();
    void markHarmful();
    void reopen();

private:
    void refresh();
    /// Of the current entry, or -1.
    int currentRow() const;
    void setCleared(bool cleared);

    Session& session_;
    QLabel* progress_;
    RowList* list_;
};

} // namespace assayer::views
