#pragma once

#include "core/training/attempt.h"
#include "views/session/background.h"
#include "views/training/unfinished_lessons.h"

class QSettings;

namespace assayer::views {

class Session;

/// Runs lessons in the session. Each has an audit in a folder of its own, so none reaches the library or the recent
/// list. It is kept from the trainee's first step until the lesson is finished.
class Trainer : public QObject {
    Q_OBJECT

public:
    Trainer(Session& session, QSettings& settings, QString folder, QObject* parent);

    Session& session() const { return session_; }
    const std::vector<training::Lesson>& course();
    training::Progress progress() const;
    void resetProgress();

    bool isUnfinished(const training::Lesson& lesson) const { return unfinished_.find(lesson).has_value(); }
    /// Drops the work on it, so that it starts afresh.
    void forget(const training::Lesson& lesson) { unfinished_.forget(lesson, folder_); }
    /// Starts a lesson of the course or of a file. One that was left unfinished goes on where it was left.
    void start(const training::Lesson& lesson);
    void startFile(const QString& path);
    /// Opens the files in a temporary audit too, but grades nothing. `opened` is called once they are in the window.
    void show(std::vector<bundle::Entry> files, std::function<void()> opened);
    void finish(Outcome outcome);

    /// Null while no lesson is open.
    const training::Attempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }
    /// Absent until the lesson is finished.
    const std::optional<training::Result>& result() const { return result_; }

signals:
    /// Another lesson, or none, is open.
    void switched();
    void graded(const assayer::training::Grade& grade);
    void finished();
    void progressChanged();

private:
    void begin(training::Lesson lesson, training::Attempt::Given given);
    /// In the folder of an unfinished lesson, or with an empty one in a new audit.
    void open(const training::Lesson& lesson, const QString& keptFolder, std::function<void(training::Lesson)> opened);
    void observe();

    Session& session_;
    QSettings& settings_;
    std::vector<training::Lesson> course_;
    UnfinishedLessons unfinished_;
    QString folder_; ///< Of the open audit, where that is ours.
    std::optional<training::Attempt> attempt_;
    std::optional<training::Result> result_;
    LatestTask opening_;
};

} // namespace assayer::views
