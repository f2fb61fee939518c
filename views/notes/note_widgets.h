#pragma once

#include "core/audit/state.h"

#include <QWidget>

class QCheckBox;
class QPlainTextEdit;
class QVBoxLayout;

namespace assayer::views {

class Session;

/// Writes a note. Text that is left in it when the target changes or the audit closes is saved, not dropped.
class NoteComposer : public QWidget {
    Q_OBJECT

public:
    NoteComposer(Session& session, const QString& name);

    void setTarget(const audit::NoteTarget& target);
    void setPlaceholder(const QString& text);
    bool isEmpty() const;

signals:
    /// The reviewer saved the note, or turned away from it.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool save();
    void fit();

    Session& session_;
    audit::NoteTarget target_;
    QPlainTextEdit* text_;
    QWidget* controls_;
    QCheckBox* published_;
};

/// Notes, each with the means to edit, publish and remove it.
class NoteList : public QWidget {
    Q_OBJECT

public:
    NoteList(Session& session, bool showsTargets);

    void setNotes(const std::vector<audit::Note>& notes);

private:
    QWidget* makeCard(const audit::Note& note);
    QWidget* makeTarget(const audit::Note& note);
    void edit(const audit::Note& note);

    Session& session_;
    bool showsTargets_;
    QVBoxLayout* column_;
    std::vector<audit::Note> notes_;
};

} // namespace assayer::views
