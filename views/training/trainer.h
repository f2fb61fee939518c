#pragma once

#include "core/training/attempt.h"
#include "views/session/background.h"

class QSettings;
class QTemporaryDir;

namespace assayer::views {

class Session;

/// Runs lessons in the session. Each has an audit in a temporary folder, so none reaches the library or the recent
/// list.
class Trainer : public QObject {
    Q_OBJECT

public:
    Trainer(Session& session, QSettings& settings, QObject* parent);

    Session& session() const { return session_; }
    const std::vector<training::Lesson>& course();
    training::Progress progress() const;
    void resetProgress();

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
    void begin(training::Lesson lesson);
    void open(std::function<training::Lesson()> load, std::function<void(training::Lesson)> opened);

    Session& session_;
    QSettings& settings_;
    std::vector<training::Lesson> course_;
    std::shared_ptr<QTemporaryDir> folder_;
    std::optional<training::Attempt> attempt_;
    std::optional<training::Result> result_;
    LatestTask opening_;
};

} // namespace assayer::views
