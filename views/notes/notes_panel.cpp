#include "views/notes/notes_panel.h"

#include "views/notes/note_widgets.h"
#include "views/session/session.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace assayer::views {

NotesPanel::NotesPanel(Session& session)
    : session_(session), target_(new ElidedLabel(TextRole::Section, Qt::ElideMiddle)),
      composer_(new NoteComposer(session, "noteText")), list_(new NoteList(session, true)),
      empty_(new EmptyState("note", tr("No notes yet"),
                            tr("N writes a note on the selected text, or else on the current finding. A note is "
                               "private unless you mark it for the page."))) {
    setObjectName("notesPanel");
    QFrame* content = makeFrame(FrameRole::Surface);
    QVBoxLayout* column = makeColumn(content, space::s, space::s);
    column->addWidget(target_);
    column->addWidget(composer_);
    column->addWidget(list_);
    column->addWidget(empty_, 100);
    column->addStretch(1);
    makeColumn(this)->addWidget(makeScrollArea(content, tr("Notes")));
    setFocusProxy(composer_);
    composer_->setPlaceholder(tr("Write a note"));
    aim(std::nullopt);

    connect(composer_, &NoteComposer::left, this, [this] {
        if (composer_->isEmpty()) {
            aim(std::nullopt);
        }
    });
    connect(&session, &Session::switched, this, [this] { aim(std::nullopt); });
    connect(&session, &Session::changed, new Refresher(this, [this] { refresh(); }), &Refresher::request);
}

void NotesPanel::write(const std::optional<Location>& location) {
    aim(location);
    composer_->setFocus();
}

void NotesPanel::aim(const std::optional<Location>& location) {
    composer_->setTarget({.location = location});
    target_->setText(location ? tr("On %1").arg(placeOf(*location)) : tr("On the whole audit"));
}

void NotesPanel::refresh() {
    std::vector<audit::Note> notes = session_.isOpen() ? session_.state()->notes : std::vector<audit::Note>();
    std::ranges::reverse(notes);
    list_->setNotes(notes);
    empty_->setVisible(notes.empty());
}

} // namespace assayer::views
