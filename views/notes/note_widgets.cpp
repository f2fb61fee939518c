#include "views/notes/note_widgets.h"

#include "core/model/strings.h"
#include "views/session/session.h"
#include "views/theme/form_dialog.h"
#include "views/theme/widgets.h"
#include "views/theme/words.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace assayer::views {

NoteComposer::NoteComposer(Session& session, const QString& name)
    : session_(session), text_(named(new QPlainTextEdit, name, tr("Note"))), controls_(new QWidget),
      published_(new QCheckBox(tr("Show on the page"))) {
    text_->setTabChangesFocus(true);
    text_->document()->setDocumentMargin(1);
    text_->setToolTip(tr("Enter saves the note, and Shift+Enter starts a new line."));
    text_->installEventFilter(this);
    published_->setObjectName(name + "Published");
    QPushButton* add = makeButton(tr("Add note"), name + "Add");
    QHBoxLayout* row = makeRow(controls_);
    row->addWidget(published_, 1);
    row->addWidget(add);
    QVBoxLayout* column = makeColumn(this, 0, space::xs);
    column->addWidget(text_);
    column->addWidget(controls_);
    setFocusProxy(text_);

    onThemeChange(this, [this] { fit(); });
    connect(text_, &QPlainTextEdit::textChanged, this, &NoteComposer::fit);
    connect(add, &QPushButton::clicked, this, [this] {
        if (save()) {
            emit left();
        }
    });
    connect(&session, &Session::aboutToClose, this, [this] {
        save();
        text_->clear();
    });
}

bool NoteComposer::isEmpty() const {
    return text_->toPlainText().trimmed().isEmpty();
}

void NoteComposer::fit() {
    text_->setFixedHeight(((isEmpty() ? 1 : 4) * QFontMetrics(QGuiApplication::font()).lineSpacing()) + 14);
    controls_->setVisible(!isEmpty());
}

void NoteComposer::setTarget(const audit::NoteTarget& target) {
    if (target != target_) {
        save();
        target_ = target;
    }
}

void NoteComposer::setPlaceholder(const QString& text) {
    text_->setPlaceholderText(text);
}

bool NoteComposer::save() {
    if (isEmpty()) {
        return true;
    }
    // Emptied first, because saving refreshes the views and one of them may set the target again.
    const QString text = text_->toPlainText();
    text_->clear();
    if (!session_.change([&](audit::Audit& audit) {
            audit.addNote(target_, text.trimmed().toStdString(), published_->isChecked());
        })) {
        text_->setPlainText(text);
        return false;
    }
    published_->setChecked(false);
    return true;
}

bool NoteComposer::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool saves =
        (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && !key->modifiers().testFlag(Qt::ShiftModifier);
    if ((saves && save()) || key->key() == Qt::Key_Escape) {
        emit left();
    }
    return saves || key->key() == Qt::Key_Escape;
}

NoteList::NoteList(Session& session, bool showsTargets)
    : session_(session), showsTargets_(showsTargets), column_(makeColumn(this, 0, space::s)) {
    hide();
}

void NoteList::setNotes(const std::vector<audit::Note>& notes) {
    if (notes != notes_) {
        notes_ = notes;
        clearLayout(column_);
        for (const audit::Note& note : notes_) {
            column_->addWidget(makeCard(note));
        }
    }
    setVisible(!notes_.empty());
}

QWidget* NoteList::makeCard(const audit::Note& note) {
    QFrame* card = makeFrame(note.detached ? FrameRole::Warning : FrameRole::Box);
    QVBoxLayout* column = makeColumn(card, space::s, space::xs);
    if (showsTargets_) {
        column->addWidget(makeTarget(note));
        if (!note.quote.empty() && (note.target.finding.empty() || note.detached)) {
            auto* quote = new ElidedLabel(TextRole::Code);
            quote->setText(shown(oneLine(note.quote, 200)));
            column->addWidget(quote);
        }
    }
    column->addWidget(makeParagraph(breakable(shown(note.text))));

    auto* stamp = new ElidedLabel(TextRole::Small);
    stamp->setText((note.published ? tr("On the page · %1 · %2") : tr("Private · %1 · %2"))
                       .arg(shown(note.written.reviewer), dateTimeText(note.written.time)));
    QToolButton* change = makeToolButton("edit", tr("Edit the note"), "editNote");
    QToolButton* remove = makeToolButton("delete", tr("Remove the note"), "removeNote");
    connect(change, &QToolButton::clicked, this, [this, note] { edit(note); });
    connect(remove, &QToolButton::clicked, this,
            [this, id = note.id] { session_.change([&](audit::Audit& audit) { audit.removeNote(id); }); });
    QHBoxLayout* row = makeRow(nullptr);
    row->addWidget(stamp, 1);
    row->addWidget(change);
    row->addWidget(remove);
    column->addLayout(row);
    return card;
}

QWidget* NoteList::makeTarget(const audit::Note& note) {
    const audit::NoteTarget& target = note.target;
    if (note.detached) {
        return makeParagraph(target.location ? tr("Detached. It was on %1").arg(placeOf(*target.location))
                                             : tr("Detached. Its finding is gone."),
                             TextRole::Section);
    }
    if (target.finding.empty() && !target.location) {
        return makeLabel(tr("On the audit"), TextRole::Section);
    }
    const QString name = target.finding.empty() ? placeOf(*target.location) : shown(oneLine(note.quote, 120));
    QPushButton* link = makeLink(name, "noteTarget");
    connect(link, &QPushButton::clicked, this, [this, target] {
        target.finding.empty() ? session_.goTo(*target.location) : session_.selectFinding(target.finding);
    });
    return link;
}

void NoteList::edit(const audit::Note& note) {
    auto* dialog = new FormDialog(window(), "noteDialog", tr("Edit note"), tr("Save"));
    QPlainTextEdit* text = dialog->addText(tr("Note"), "editedNote", toQString(note.text));
    auto* published = new QCheckBox(tr("Show on the page"));
    published->setObjectName("editedNotePublished");
    published->setChecked(note.published);
    dialog->form().addRow(published);
    dialog->onAccept([this, text, published, id = note.id] {
        session_.apply([&](audit::Audit& audit) {
            audit.editNote(id, text->toPlainText().trimmed().toStdString(), published->isChecked());
        });
    });
    dialog->open();
}

} // namespace assayer::views
