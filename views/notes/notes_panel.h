#pragma once

#include "core/model/location.h"

#include <QFrame>

#include <optional>

namespace assayer::views {

class EmptyState;
class NoteComposer;
class NoteList;
class ElidedLabel;
class Session;

/// Every note of the audit, and the place to write one on a span, a file or the audit.
class NotesPanel : public QFrame {
    Q_OBJECT

public:
    explicit NotesPanel(Session& session);

    NoteComposer& composer() const { return *composer_; }
    /// Without a location, the note is on the audit.
    void write(const std::optional<Location>& location);

private:
    void aim(const std::optional<Location>& location);
    void refresh();

    Session& session_;
    ElidedLabel* target_;
    NoteComposer* composer_;
    NoteList* list_;
    EmptyState* empty_;
};

} // namespace assayer::views
